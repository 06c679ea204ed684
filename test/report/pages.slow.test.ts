import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openMemory } from '../../src/memory/location.js';
import { recordOutcome } from '../../src/memory/outcomes.js';
import { readOverview } from '../../src/report/overview.js';
import { findRun } from '../../src/runs/log.js';
import {
  ASSERTION,
  BUGGY,
  CHANGED,
  COMMAND,
  HONEST_FIX,
  MENDED,
  makeBug,
  PROJECT,
  RIGHT,
  ROLES,
  SOURCE,
  TEST,
  WRONG,
} from '../flows/support.js';
import { CART, distinct, makeMemory, wordFor } from '../support/incidents.js';
import { answer, editFile } from '../support/model.js';

const HOSTILE = '</script><img src="https://example.invalid/x" onerror="document.title=1"><!-- \u001b[31m';

const HOME = fs.mkdtempSync(path.join(os.tmpdir(), 'dejabug-browser-'));
let browser: Browser;
beforeAll(async () => {
  const executablePath = execFileSync(
    'sh',
    ['-c', 'command -v chromium || command -v chromium-browser || command -v google-chrome'],
    { encoding: 'utf8' },
  ).trim();
  browser = await chromium.launch({ executablePath, env: { PATH: process.env.PATH, HOME } });
});
afterAll(async () => {
  await browser?.close();
  fs.rmSync(HOME, { recursive: true, force: true, maxRetries: 5 });
});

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
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await page.locator('#list details[open]').textContent()).toContain(HOSTILE.slice(0, -6));
  expect(await page.locator('img, #list b').count()).toBe(0);
  expect(await overflow()).toBe(0);

  await page.getByRole('link', { name: 'Show everything' }).press('Enter');
  await page.getByRole('link', { name: 'Checkout crashes' }).press('Enter');
  await page.getByText('Showing 1 of 1: Checkout').waitFor();
  await page.keyboard.press('Enter');
  expect(await page.locator('#list .added').textContent()).toBe('+new line\n');
  await page.getByRole('combobox').selectOption('proven');
  expect(await count()).toMatch(/^No incident fits/);

  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await background()).not.toBe(light);
  expect(troubles).toEqual([]);
});

test('the address holds the filter and the open incident, through a reload and Back', async () => {
  const others = distinct(70).map((incident, at) => ({
    ...incident,
    files_changed: [`src/${at < 3 ? '' : 'old/'}cart.js`],
  }));
  const box = await makeMemory([{ ...CART, timestamp: Date.now() - 60_000 }, ...others]);
  const { page, troubles } = await open(box, []);
  const status = (text) => page.getByRole('status').getByText(text).waitFor();
  await page.getByRole('searchbox').pressSequentially('removed product');
  await page.locator('#list summary').first().click();
  expect(page.url()).toContain(`#q=removed+product&open=${box.ids[0]}`);
  await page.reload();
  expect(await page.getByRole('searchbox').inputValue()).toBe('removed product');
  await page.locator('#list details[open]').getByText(box.ids[0]).waitFor();
  await page.goBack();
  await page.locator('#list details[open]').waitFor({ state: 'detached' });
  await page.goBack();
  await status('Showing 50 of 71');

  const row = page.getByRole('row').filter({ has: page.getByRole('link', { name: 'src/cart.js', exact: true }) });
  expect(await row.getByRole('cell').last().innerText()).toMatch(/\b4$/);
  await row.getByRole('link').click();
  await status('Showing 4 of 4: src/cart.js');
  await page.goto(`${page.url().split('#')[0]}#open=${box.ids[0]}`);
  await status('Showing 71 of 71');
  expect((await page.locator('#list details[open]').boundingBox()).y).toBeLessThan(700);
  expect(troubles).toEqual([]);
});

test('the filter finds what `search` finds, in its order', async () => {
  const bugs = [
    ['The onSend hook is running two times after an error', 'The reply was sent again', true],
    ['Duplicate hook calls in nested plugins', 'Hooks were copied to each child', true],
    ['A hook runs twice', 'It was registered in two places', false],
    ['Slow start with many routes', 'Each schema was compiled anew', true],
  ].map(([symptom, root_cause, verified]) => ({ symptom, root_cause, fix: 'Do it once', verified }));
  bugs[3].tests_added = ['test/start.js: validators are cached'];
  const box = await makeMemory([...bugs, ...distinct(120).map((incident) => ({ ...incident, verified: true }))]);
  const { page, troubles } = await open(box, []);
  const titles = () => page.locator('#list .title').allTextContents();
  for (const text of ['hook runs twice', 'sluggish routs', 'registering hooks', 'caching validator']) {
    const matches = (await box.json(['search', text])).matches.filter(({ type }) => type === 'incident');
    expect(matches.length).toBeGreaterThan(0);
    await page.getByRole('searchbox').fill(text);
    await expect.poll(titles, { timeout: 20_000 }).toEqual(matches.map(({ id }) => bugs[box.ids.indexOf(id)].symptom));
  }
  await page.getByRole('searchbox').fill('unverified');
  expect([await titles(), troubles]).toEqual([['A hook runs twice'], []]);
});

/** A subject as the terminal, the Markdown summary and the page show it, each as plain words. */
async function allViews(box, command, id) {
  const { page, troubles, overflow } = await open(box, [id]);
  const markdown = (await box.cli(['report', id, '--format', 'md'])).stdout.replaceAll('&gt;', '>');
  const texts = [(await box.cli([command, id])).stdout, markdown, await page.locator('main').innerText()];
  expect([await overflow(), troubles]).toEqual([0, []]);
  const words = (text) => text.replace(/[\\`*_:]/g, '').replace(/\s+/g, ' ');
  const expectInAll = (...parts) => {
    for (const text of texts) for (const part of parts) expect(words(text)).toContain(words(part));
  };
  return { page, expectInAll };
}

test('every view of an incident gives the doubts about its proof, and every view of a pattern its solution', async () => {
  const box = await makeMemory([], PROJECT);
  box.write({
    [SOURCE]: PROJECT[SOURCE].replace(BUGGY, `${BUGGY.replace(' - 1', '')}\n  if (process.env.VITEST) return [];`),
  });
  const { incident } = await box.json(['verify', '--cmd', COMMAND, '--cause', 'One short']);
  box.write(PROJECT);
  await box.json(['outcome', incident.id, 'failed']);
  const { expectInAll } = await allViews(box, 'detail', incident.id);
  expectInAll('This fix was reverted', 'This fix FAILED', `Warning: ${SOURCE}:5: This line behaves differently`);
  const { page } = await open(box, []);
  expect(await page.locator('#list .badge').allTextContents()).toEqual([
    'proven',
    'reverted or not applied',
    'failed when last tried',
    '1 warning',
  ]);
  expect(await page.locator('#list .badge.good').count()).toBe(0);

  await box.store(...['cart', 'wish list', 'order'].map((name) => ({ ...CART, symptom: `The ${name} crashes` })));
  const [pattern] = (await readOverview(box.memory)).patterns;
  (await allViews(box, 'detail', pattern.view.id)).expectInAll(CART.fix, pattern.ids[0]);
});

test('every view of a Codex run shows its rejected attempt, its chosen cause and what was observed', async () => {
  const box = await makeBug({}, { hosts: ['codex'] });
  box.model.always([ROLES.checker, WRONG.text], answer({ evidence: 'It might', verdict: 'supported' }));
  box.diagnoseWell();
  box.model.on(ROLES.fixer, editFile(TEST, ASSERTION, ASSERTION.replace(", 'c'", '')), CHANGED);
  box.model.on(ROLES.fixer, ...HONEST_FIX);
  const run = await box.fix('--apply');
  const { page, expectInAll } = await allViews(box, 'inspect', run.run_id);
  expectInAll(
    RIGHT.text,
    WRONG.text,
    'chosen as the cause',
    'tests changed',
    `+${MENDED}`,
    'proven: failed',
    'agent calls',
  );
  expect(await page.locator('article .badge.good').allTextContents()).toEqual(['chosen as the cause']);
  expectInAll('pageSize = 3) returned');
  const line = page.locator('.listing > div').filter({ hasText: 'return items.slice' }).last();
  expect(await line.innerText()).toMatch(/^5\s+return items.slice.*\nin failing test: .*returned \[ 'a', 'b' \]/);
  // The fix was applied, and the page still shows the code that failed.
  expect(await page.locator('.listing').last().innerText()).toContain(BUGGY);
  const marks = (await page.locator('.timeline td:first-child').allInnerTexts()).map((text) => text[0]);
  const { stdout } = await box.cli(['inspect', run.run_id]);
  expect(marks).toEqual(stdout.match(/(?<=^ +[\d.m]+s )\S/gm));
  expect(marks).toContain('✗');
});

test('every view of a waiting and of an interrupted run says what it needs', async () => {
  const box = await makeBug({}, { hosts: ['claude'] });
  const { run_id, waiting_for } = await box.fix('--in-host');
  (await allViews(box, 'inspect', run_id)).expectInAll('waiting', `Subagent task: ${waiting_for[0].title}`);

  // What a driver leaves behind when it is killed in its first step.
  const log = path.join(findRun(openMemory(box.context), run_id).folder, 'events.jsonl');
  const events = fs.readFileSync(log, 'utf8').split('\n');
  fs.writeFileSync(
    log,
    `${events.slice(0, events.findIndex((line) => line.includes('step_started')) + 1).join('\n')}\n`,
  );
  (await allViews(box, 'inspect', run_id)).expectInAll('interrupted', 'ended unexpectedly', `resume ${run_id}`);
});
