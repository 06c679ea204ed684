import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { recordOutcome } from '../../src/memory/outcomes.js';
import { HONEST_FIX, MENDED, makeBug, RIGHT, ROLES, WRONG } from '../flows/support.js';
import { CART, distinct, makeMemory, wordFor } from '../support/incidents.js';

const HOSTILE = '</script><img src="https://example.invalid/x" onerror="document.title=1"><!-- \u001b[31m';

let browser: Browser;
beforeAll(async () => {
  const executablePath = execFileSync(
    'sh',
    ['-c', 'command -v chromium || command -v chromium-browser || command -v google-chrome'],
    { encoding: 'utf8' },
  ).trim();
  browser = await chromium.launch({ executablePath });
});
afterAll(() => browser?.close());

/** Opens a report on a narrow screen. `troubles` gathers every request it makes and every error in it. */
async function open(box, args) {
  const { path: file } = await box.json(['report', ...args, '--out', path.join(box.root, 'out/report.html')]);
  const page = await browser.newPage({ viewport: { width: 360, height: 700 } });
  const troubles = [];
  page.on('request', (request) => request.url().startsWith('file:') || troubles.push(request.url()));
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('console', (message) => troubles.push(message.text()));
  await page.goto(pathToFileURL(file).href);
  return { page, troubles, overflow: () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth) };
}

test('the memory page filters and opens incidents by keyboard, and stored text stays text', async () => {
  const hostile = {
    symptom: HOSTILE,
    root_cause: HOSTILE,
    fix: HOSTILE,
    files_changed: [`"><b>${'x'.repeat(200)}`],
    patch: HOSTILE,
  };
  const box = await makeMemory([{ ...CART, patch: '@@ -1 +1 @@\n-old line\n+new line\n' }, hostile, ...distinct(60)]);
  await recordOutcome(box.memory, { incident_id: box.ids[0], outcome: 'recurred' });
  const { page, troubles, overflow } = await open(box, []);
  const count = () => page.getByRole('status').textContent();
  expect(await count()).toBe('Showing 50 of 62');
  await page.getByRole('button', { name: 'Show more' }).press('Enter');
  expect(await count()).toBe('Showing 62 of 62');

  await page.getByRole('searchbox').fill(wordFor(41));
  expect(await count()).toBe('Showing 1 of 1');
  await page.getByRole('searchbox').fill('onerror');
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await page.locator('#list details[open]').textContent()).toContain(HOSTILE.slice(0, -6));
  expect(await page.locator('img, #list b').count()).toBe(0);
  expect(await overflow()).toBe(0);

  await page.getByRole('button', { name: 'Checkout crashes' }).press('Enter');
  expect(await page.locator('#list .added').textContent()).toBe('+new line\n');
  await page.getByRole('combobox').selectOption('proven');
  expect(await count()).toBe('No incident fits.');

  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await background()).not.toBe(light);
  expect(troubles).toEqual([]);
});

test("a run's page and summary show its hypotheses, diff, proof, timeline and usage", async () => {
  const box = await makeBug({}, { hosts: ['claude'] });
  box.diagnoseWell();
  box.model.on(ROLES.fixer, ...HONEST_FIX);
  const { run_id, incident_id } = await box.fix('--apply');
  const { page, troubles, overflow } = await open(box, [run_id]);
  const text = await page.locator('main').innerText();
  const { stdout: summary } = await box.cli(['report', 'latest', '--format', 'md']);
  for (const part of [
    RIGHT.text,
    WRONG.text,
    'The test passes a number',
    `+${MENDED}`,
    'proven: failed',
    'agent calls',
  ]) {
    expect(text).toContain(part);
    expect(summary).toContain(part);
  }
  expect(await page.locator('.timeline tbody tr').count()).toBeGreaterThan(5);
  expect([await overflow(), troubles]).toEqual([0, []]);
  expect(await (await open(box, [incident_id])).page.locator('main').innerText()).toContain(WRONG.text);
});
