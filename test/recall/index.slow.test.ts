import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { forgetRecords } from '../../src/recall/forget.js';
import { SegmentBuilder } from '../../src/recall/index/build-segment.js';
import { mergeSegments } from '../../src/recall/index/merge-segments.js';
import { withIndex } from '../../src/recall/index/open.js';
import { RECORD_SHIFT } from '../../src/recall/index/segment.js';
import { openWritten } from '../../src/recall/index/write-segment.js';
import { search } from '../../src/recall/search.js';
import { readStatus } from '../../src/recall/views/status.js';
import { CART, distinct, makeMemory, wordFor } from '../support/incidents.js';

const indexFolder = (memory) => path.join(memory.root, '.cache/index');

test('after any run of stores, arrivals and deletions, the index agrees with the files', async () => {
  const step = fc.record({ action: fc.constantFrom('store', 'arrive', 'vanish', 'read'), number: fc.nat(7) });
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 16 }), async (steps) => {
    const { memory, store, write } = await makeMemory();
    const present = new Set();
    for (const { action, number } of [...steps, { action: 'read' }]) {
      const record = { ...distinct(1, number)[0], incident_id: `INC_${number}` };
      if (action === 'store') await store(record);
      if (action === 'arrive') write({ [`.claude/memory/incidents/INC_${number}.json`]: record });
      if (action === 'vanish') fs.rmSync(path.join(memory.root, `incidents/INC_${number}.json`), { force: true });
      if (action === 'vanish') present.delete(record.incident_id);
      else if (action !== 'read') present.add(record.incident_id);
      else
        expect(
          await withIndex(memory, (index) => [
            index.size,
            index
              .allCards()
              .map(({ id }) => id)
              .sort(),
          ]),
        ).toEqual([present.size, [...present].sort()]);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 10 });
});

test('records that arrive get a segment of their own, and the rest is not indexed again', async () => {
  const { memory, write, ids } = await makeMemory(distinct(260));
  const segments = () =>
    withIndex(memory, ({ manifest }) => manifest.segments.map(({ name, count }) => ({ name, count })));
  const [first] = await segments();
  for (const [at, record] of distinct(5, 1000).entries())
    write({ [`.claude/memory/incidents/INC_${at}.json`]: record });
  expect(await segments()).toEqual([first, { name: expect.any(String), count: 5 }]);
  expect((await search(memory, wordFor(1003))).matches[0].id).toBe('INC_3');
  expect((await search(memory, wordFor(200))).matches[0].id).toBe(ids[200]);
});

test.each([
  ['deleted', (file) => fs.rmSync(file)],
  ['cut short', (file) => fs.truncateSync(file, 1)],
  ['overwritten', (file) => fs.writeFileSync(file, Buffer.alloc(fs.statSync(file).size, 0xfe))],
  ['zeroed', (file) => fs.writeFileSync(file, Buffer.alloc(fs.statSync(file).size))],
])('an index file that is %s is rebuilt', async (_how, damage) => {
  const { memory, ids } = await makeMemory([CART]);
  for (const kind of ['.segment', 'manifest.json', 'history.json']) {
    await withIndex(memory, readStatus);
    damage(
      path.join(
        indexFolder(memory),
        fs.readdirSync(indexFolder(memory)).find((name) => name.endsWith(kind)),
      ),
    );
    expect((await search(memory, 'saved carts')).matches[0]?.id, kind).toBe(ids[0]);
  }
});

test('a store whose index cannot be written still answers', async () => {
  const { memory } = await makeMemory([], {
    '.claude/memory/incidents/INC_1.json': CART,
    '.claude/memory/.cache': 'in the way',
  });
  expect((await search(memory, CART.symptom)).verdict).toBe('KNOWN_FIX');
});

test('an edit in place is seen after a rebuild', async () => {
  const { memory, write } = await makeMemory([{ ...CART, incident_id: 'INC_1' }]);
  await withIndex(memory, readStatus);
  write({ '.claude/memory/incidents/INC_1.json': { ...CART, fix: 'Use the walrus' } });
  await withIndex(memory, readStatus, { isRebuild: true });
  expect((await search(memory, 'walrus')).matches[0].id).toBe('INC_1');
});

test('reading an empty memory writes nothing', async () => {
  const { memory, app } = await makeMemory();
  expect(await search(memory, 'anything')).toEqual({ verdict: 'NO_MATCH', matches: [], tokens_used: 0 });
  expect((await withIndex(memory, readStatus)).total_incidents).toBe(0);
  expect(fs.readdirSync(app)).toEqual(['.git']);
});

const indexText = (memory) =>
  fs
    .readdirSync(indexFolder(memory))
    .map((name) => fs.readFileSync(path.join(indexFolder(memory), name), 'latin1'))
    .join('\n');
const LEAKED = {
  symptom: 'Login fails',
  root_cause: 'The zanzibar phrase expired',
  fix: 'Rotate it',
  incident_id: 'INC_L',
};

test('a record that is forgotten, or deleted by git, leaves the index while the others are not read again', async () => {
  const { memory, ids, store } = await makeMemory([LEAKED, ...distinct(210)]);
  const file = (id) => path.join(memory.root, 'incidents', `${id}.json`);
  await withIndex(memory, () => {});
  // An earlier version of the record stays behind in the large segment.
  await store({ ...LEAKED, fix: 'Rotate the quokka' });
  await withIndex(memory, () => {});
  expect(indexText(memory)).toMatch(/zanzibar.*quokka|quokka.*zanzibar/s);
  // An edit in place changes no folder, so only a rebuild would see it.
  const edited = fs.readFileSync(file(ids[5]), 'utf8');
  fs.writeFileSync(file(ids[5]), edited.replaceAll(wordFor(4), 'walrus'));

  await forgetRecords(memory, ['INC_L']);
  expect(indexText(memory)).not.toMatch(/zanzibar|quokka|INC_L\b|walrus/);
  expect((await search(memory, wordFor(4))).matches[0].id).toBe(ids[5]);

  fs.rmSync(file(ids[200]));
  expect((await search(memory, wordFor(209))).matches[0].id).toBe(ids[210]);
  expect(indexText(memory)).not.toContain(ids[200]);
});

test("forgetting deletes an index of another release, which may hold the record's text", async () => {
  const { memory, write } = await makeMemory([LEAKED]);
  write({
    '.claude/memory/.cache/index/manifest.json': { version: 1 },
    '.claude/memory/.cache/index/a.segment': 'zanzibar',
  });
  await forgetRecords(memory, ['INC_L']);
  expect(fs.existsSync(indexFolder(memory))).toBe(false);
});

test('merged batches hold each live posting once, in order, across ranges of terms', async () => {
  const TERMS = Array.from({ length: 3000 }, (_, at) => Math.imul(at, 0x9e3779b1) & ~15);
  const has = (record, at) => (record + at) % 3 !== 0;
  const builder = new SegmentBuilder();
  const batches = [0, 100, 200].map((first) => {
    for (let record = first; record < first + 100; record++) {
      const terms = TERMS.flatMap((term, at) => (has(record, at) ? { term, weight: 1, impact: 1 } : []));
      builder.add({ card: { id: `INC_é${record}`, path: 'a', stamp: '1' }, terms, words: [] });
    }
    return openWritten(builder.flush());
  });
  batches[1].dead.add(0).add(1).add(99);
  const live = Array.from({ length: 300 }, (_, record) => record).filter((at) => ![100, 101, 199].includes(at));
  const merged = openWritten(await mergeSegments(batches, () => 1));
  expect(live.map((_, record) => merged.card(record).id)).toEqual(live.map((record) => `INC_é${record}`));
  const recordsOf = ({ first, count }) =>
    Array.from(merged.numbers('postings', first, count), (posting) => live[posting >>> RECORD_SHIFT]);
  const wrong = TERMS.filter((term, at) => `${recordsOf(merged.find(term))}` !== `${live.filter((it) => has(it, at))}`);
  expect(wrong).toEqual([]);
  expect(merged.norms(0)[0]).toBeCloseTo(Math.sqrt(2000));
});
