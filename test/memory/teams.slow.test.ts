import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { explainIncident } from '../../src/memory/explain.js';
import { loadAllIncidents } from '../../src/memory/load.js';
import { openMemory } from '../../src/memory/location.js';
import { mine } from '../../src/mining/mine.js';
import { forgetRecords } from '../../src/recall/forget.js';
import { withIndex } from '../../src/recall/index/open.js';
import { reportOutcome } from '../../src/recall/outcome.js';
import { extractPatterns, listPatterns } from '../../src/recall/patterns/extract.js';
import { search } from '../../src/recall/search.js';
import { listIncidents } from '../../src/recall/views/list.js';
import { renderReport } from '../../src/report/report.js';
import { CART, distinct, makeMemory } from '../support/incidents.js';

const RECORD = '.claude/memory/incidents/INC_a.json';

test("explain and store keep a teammate's fields that they cannot read", async () => {
  const { memory, write, read, store } = await makeMemory();
  const theirs = { ruled_out: [{ text: 'the cache' }], proof: { kind: 'theirs' }, ticket: 7 };
  write({ [RECORD]: { ...CART, incident_id: 'INC_a', ...theirs } });
  await explainIncident(memory, 'INC_a', { cause: 'Better words' });
  expect(JSON.parse(read(RECORD))).toMatchObject({ ...theirs, root_cause: { description: 'Better words' } });
  await store({ ...CART, incident_id: 'INC_a', symptom: 'Another title' });
  expect(JSON.parse(read(RECORD))).toMatchObject({ ...theirs, symptom: 'Another title' });
});

test('a record in a newer format is not overwritten', async () => {
  const { write, read, store } = await makeMemory();
  write({ [RECORD]: { incident_id: 'INC_a', format_version: 2 } });
  await expect(store({ ...CART, incident_id: 'INC_a' })).rejects.toThrow('needs a newer dejabug');
  expect(JSON.parse(read(RECORD)).format_version).toBe(2);
});

test('forget in a linked worktree hides the record there, and leaves the main checkout alone', async () => {
  const box = await makeMemory([CART]);
  box.commit();
  const cwd = path.join(box.root, 'other');
  box.git('worktree', 'add', '-q', '-b', 'other', cwd);
  const linked = openMemory({ ...box.context, cwd });
  await forgetRecords(linked, box.ids);
  expect(box.git('status', '--porcelain')).toBe('');
  expect(box.warnings.join()).toContain('The main checkout still has');
  expect((await search(linked, CART.symptom)).matches).toEqual([]);
  expect((await search(box.memory, CART.symptom)).matches).toHaveLength(1);
});

test('a forgotten fix is not mined again after everything that git ignores is deleted', async () => {
  const box = await makeMemory([], { 'route.js': 'use(x.name);\n' });
  box.write({ 'route.js': 'use(x?.name);\n' });
  box.commit('Fix crash when a route is missing');
  const { incidents } = await mine(box.memory, { sources: ['git'], store: true });
  await forgetRecords(box.memory, [incidents[0].incident_id]);
  box.commit();
  box.git('clean', '-fdxq');
  expect(await mine(box.memory, { sources: ['git'] })).toMatchObject({ incidents: [], known: 1 });
});

test('a pattern that two branches extracted merges, and is listed once with all its members', async () => {
  const box = await makeMemory([1, 2, 3].map((page) => ({ ...CART, symptom: `Cart crashes on page ${page}` })));
  box.commit();
  box.git('branch', 'other');
  await extractPatterns(box.memory, { store: true });
  box.commit();
  box.git('checkout', '-q', 'other');
  await box.store({ ...CART, symptom: 'Cart crashes on page 4' });
  await extractPatterns(box.memory, { store: true });
  box.commit();
  box.git('merge', '--no-edit', 'main');
  expect((await listPatterns(box.memory)).map(({ incident_ids }) => incident_ids.length)).toEqual([4]);
});

test('an outcome dated in the future does not override a later one', async () => {
  const { memory, write, ids } = await makeMemory([CART]);
  const early = { incident_id: ids[0], outcome: 'worked', recorded_at: Date.now() + 1e11 };
  write({ '.claude/memory/outcomes.jsonl': `${JSON.stringify(early)}\n` });
  await reportOutcome(memory, { incident_id: ids[0], outcome: 'failed' });
  expect(await withIndex(memory, (index) => index.history(ids[0]))).toMatchObject({ latest: 'failed', worked: 1 });
});

test('a record too large or too deep to read is not stored, and one found on disk costs only itself', async () => {
  const { memory, store, write, warnings } = await makeMemory([CART]);
  const deep = `{"symptom":"deep","extra":${'['.repeat(20_000)}${']'.repeat(20_000)}}`;
  await expect(store(JSON.parse(deep))).rejects.toThrow('limit of 100 levels');
  await expect(store({ ...CART, root_cause: ' '.repeat(33 * 2 ** 20).concat('x') })).rejects.toThrow('limit of 32 MB');
  write({ [RECORD]: deep });
  expect(await renderReport(memory, undefined, 'html')).toContain('Checkout crashes');
  expect(warnings.join()).toContain('limit of 100 levels');
  fs.rmSync(path.join(memory.root, 'incidents/INC_a.json'));
  expect(loadAllIncidents(memory)).toHaveLength(1);
});

test('categories ignore case and spaces', async () => {
  const spellings = ['API', ' api', 'api'];
  const { memory } = await makeMemory(distinct(3).map((it, at) => ({ ...it, category: spellings[at] })));
  const { incidents } = await listIncidents(memory, { category: 'Api ' });
  expect(incidents.map(({ category }) => category)).toEqual(['api', 'api', 'api']);
});

test('config names a misspelt or invalid setting', async () => {
  const { cli, write } = await makeMemory();
  expect((await cli(['config'], { env: { DEJABUG_HOOKS_OFF: 'captur' } })).stderr).toContain('"captur"');
  for (const [settings, name] of [
    [{ worktree: { setpu: 'make' } }, 'setpu'],
    [{ agents: { max_cost_usd: 'lots' } }, 'max_cost_usd'],
  ]) {
    write({ '.claude/dejabug.json': settings });
    expect(await cli(['config'])).toMatchObject({ code: 1, stderr: expect.stringContaining(name) });
  }
});
