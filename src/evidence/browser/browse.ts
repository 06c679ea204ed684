import { createRequire } from 'node:module';
import path from 'node:path';
import type { Context } from '../../system/context.js';
import { errorMessage, UsageError } from '../../system/errors.js';
import { randomSuffix } from '../../system/files.js';
import { removeFile } from '../../system/platform/retry.js';
import { scratchFolder } from '../../system/scratch.js';
import { type ProbeEntry, readProbeLog, startCollector } from '../probes/collector.js';
import { openChromium } from './chromium.js';
import { findChromium, findPlaywright } from './find.js';
import { openPlaywright } from './playwright.js';
import { startServer } from './server.js';
import type { Browser, BrowserOptions } from './types.js';

export interface Visit {
  url: string;
  /** What the script threw, which is how it shows the bug. */
  error?: string;
  /** The page's console and uncaught errors. */
  messages: string[];
  server_output: string;
  probes: ProbeEntry[];
}

/** A page that logs in a loop must not flood the output. */
const MOST_MESSAGES = 200;

/** Starts the project's server and a browser, and runs a script against them. Throws a usage error if one cannot start. */
export async function browse(
  context: Context,
  file: string,
  options: { serve: string; signal: AbortSignal },
): Promise<Visit> {
  const script = loadScript(path.resolve(context.cwd, file));
  const ownLog = path.join(scratchFolder(context), `probes-${randomSuffix(10)}.jsonl`);
  const log = context.env.DEJABUG_PROBE_LOG || ownLog;
  const earlier = readProbeLog(log).length;
  const collector = await startCollector({ file: log, idleMs: Infinity });
  const closers: (() => unknown)[] = [collector.close, () => removeFile(ownLog)];
  try {
    const env = { DEJABUG_PROBE_LOG: log, DEJABUG_PROBE_URL: collector.url };
    const { url, stop } = await startServer(context, options.serve, { env, signal: options.signal });
    closers.unshift(stop);
    const messages: string[] = [];
    const onMessage = (text: string) => void (messages.length < MOST_MESSAGES && messages.push(text.slice(0, 2000)));
    const { page, close } = await openBrowser(context, {
      initScript: probeScript(collector.url),
      onMessage,
      signal: options.signal,
    });
    closers.unshift(close);
    const interrupted = new Promise((_, reject) =>
      options.signal.addEventListener('abort', () => reject('Interrupted')),
    );
    const error = await Promise.race([(async () => script({ page, url }))(), interrupted]).then(
      () => undefined,
      (thrown) => describeThrown(context, thrown),
    );
    await page.evaluate('Promise.allSettled(globalThis.dejabugProbe?.sent ?? []).then(() => {})').catch(() => {});
    return { url, error, messages, server_output: await stop(), probes: readProbeLog(log).slice(earlier) };
  } finally {
    for (const close of closers) await close();
  }
}

function loadScript(file: string): (tools: { page: Browser['page']; url: string }) => unknown {
  const remedy = 'It must be a CommonJS file with: module.exports = async ({ page, url }) => { … }';
  try {
    const script = createRequire(file)(file);
    if (typeof script === 'function') return script;
  } catch (error) {
    throw new UsageError(`${file} does not load: ${errorMessage(error).split('\n')[0]}`, remedy);
  }
  throw new UsageError(`${file} exports no function.`, remedy);
}

async function openBrowser(context: Context, options: BrowserOptions): Promise<Browser> {
  const [playwright, chromium] = [findPlaywright(context), findChromium(context)];
  const remedy =
    'Install Playwright and its Chromium in the project, put a Chromium on PATH, or name one in CHROME_PATH.';
  try {
    if (playwright) return await openPlaywright(playwright, chromium, options);
    if (chromium) return await openChromium(context, chromium, options);
  } catch (error) {
    throw new UsageError(`The browser did not start: ${errorMessage(error)}`, remedy);
  }
  throw new UsageError('There is no browser.', remedy);
}

/** Requests can overtake each other, so each probe carries its place in the page's order. */
function probeScript(collector: string): string {
  return `{
    const [sent, post] = [[], fetch.bind(globalThis)];
    const probe = (hypothesis, data) => {
      const entry = { hypothesis, order: sent.length + 1, data };
      let body;
      try { body = JSON.stringify(entry); } catch { body = JSON.stringify({ ...entry, data: String(data) }); }
      sent.push(post(${JSON.stringify(collector)}, { method: 'POST', body, keepalive: true }).catch(() => {}));
    };
    globalThis.dejabugProbe = Object.assign(probe, { sent });
  }`;
}

/** The error's stack without dejabug's own frames, which differ from one install to the next. */
function describeThrown({ packageRoot }: Context, error: unknown): string {
  const text = (error instanceof Error && error.stack) || String(error);
  const isOurs = (line: string) => /^\s+at /.test(line) && line.includes(path.join(packageRoot, 'dist'));
  return text
    .split('\n')
    .filter((line) => !isOurs(line))
    .join('\n');
}
