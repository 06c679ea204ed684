import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '../system/context.js';
import { dayOf } from '../system/text.js';
import type { ListData } from './browser/data.js';
import { type Content, html, Markup } from './html.js';
import { STYLE } from './style.js';

export interface Page {
  title: string;
  body: Content;
  /** Only the memory's page has a list. */
  data?: ListData;
}

/** One whole page. Its policy lets it run our one script and fetch nothing, whatever stored text it holds. */
export function renderPage({ packageRoot }: Context, { title, body, data }: Page): string {
  const script = fs.readFileSync(path.join(packageRoot, 'dist', 'page.js'), 'utf8');
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'; base-uri 'none'; form-action 'none'`;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>${title} · dejabug</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<main>${body}</main>
<footer>Written by dejabug on ${dayOf(Date.now())}. Dates are in UTC.</footer>
${data && html`<script type="application/json" id="records">${new Markup(JSON.stringify(data).replaceAll('<', '\\u003c'))}</script>`}
<script>${new Markup(script)}</script>
</body>
</html>
`.source;
}
