import fs from 'node:fs';
import { createRequire } from 'node:module';
import type * as Playwright from 'playwright-core';
import { type Browser, type BrowserOptions, WAIT_MS } from './types.js';

/** `chromium` stands in where this Playwright has not downloaded its own browser. */
export async function openPlaywright(
  entry: string,
  chromium: string | undefined,
  options: BrowserOptions,
): Promise<Browser> {
  const { chromium: launcher }: typeof Playwright = createRequire(entry)(entry);
  const browser = await launcher.launch({
    executablePath: fs.existsSync(launcher.executablePath()) ? undefined : chromium,
  });
  // A content security policy would keep the probes from reaching the collector.
  const page = await (await browser.newContext({ bypassCSP: true })).newPage();
  page.setDefaultTimeout(WAIT_MS);
  await page.addInitScript(options.initScript);
  page.on('console', (message) => options.onMessage(`console.${message.type()}: ${message.text()}`));
  page.on('pageerror', (error) => options.onMessage(`Uncaught ${error.stack ?? error.message}`));
  return { page, close: () => browser.close() };
}
