import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { type Context, quoteForShell } from '../../system/context.js';
import { installedBrowsers } from '../../system/platform/browsers.js';
import { findOnPath } from '../../system/platform/programs.js';

const PLAYWRIGHTS = ['playwright', '@playwright/test', 'playwright-core'];
const CHROMIUMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'microsoft-edge'];

/** The entry file of the project's own Playwright. */
export function findPlaywright({ cwd }: Context): string | undefined {
  const { resolve } = createRequire(path.join(cwd, 'index.js'));
  for (const name of PLAYWRIGHTS) {
    try {
      return resolve(name);
    } catch {}
  }
  return undefined;
}

export function findChromium(context: Context): string | undefined {
  const onPath = CHROMIUMS.map((name) => findOnPath(context, name));
  return [context.env.CHROME_PATH, ...onPath, ...installedBrowsers(context)].find(
    (file) => file && fs.existsSync(file),
  );
}

/** Tells the assessor what a browser script can use here. */
export function describeBrowser(context: Context): string {
  if (findPlaywright(context))
    return "For SEMI_AUTO, `page` is a whole Playwright page, from the project's own install.";
  if (findChromium(context)) return 'For SEMI_AUTO, `page` has only the basic methods.';
  return 'There is no browser on this machine, so SEMI_AUTO cannot work.';
}

export function browseCommand({ cli }: Context, script: string, serve: string): string {
  return `${cli} debug-mode browse ${script} --serve ${quoteForShell(serve)}`;
}
