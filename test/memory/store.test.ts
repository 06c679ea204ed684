import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { loadAllIncidents, loadIncident } from '../../src/memory/load.js';
import { parseRecords } from '../../src/memory/parse-records.js';
import { storeIncidents } from '../../src/memory/store.js';
import { forgetRecords } from '../../src/recall/forget.js';
import { withIndex } from '../../src/recall/index/open.js';
import { reportOutcome } from '../../src/recall/outcome.js';
import { search } from '../../src/recall/search.js';
import { readStatus } from '../../src/recall/views/status.js';
import { CART, distinct, makeMemory } from '../support/incidents.js';

const allText = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .map((name) => path.join(folder, name))
    .filter((file) => fs.statSync(file).isFile())
    .map((file) => fs.readFileSync(file, 'latin1'))
    .join('\n');

test('the short form becomes a full, versioned record with its failure and a quality score', async () => {
  const { memory, ids } = await makeMemory([{ ...CART, ticket: { id: 7 } }]);
  expect(ids[0]).toMatch(/^INC_LOGIC_\d{8}_\d{6}_\w{4}$/);
  expect(loadIncident(memory, ids[0])).toMatchObject({
    format_version: 1,
    root_cause: { description: CART.root_cause, category: 'logic', confidence: 0.8 },
    fix: { approach: CART.fix, changes: [{ file: 'src/cart.js' }] },
    verification: { status: 'verified' },
    quality_gates: { security_reviewed: false },
    completeness: { quality_score: 0.65 },
    failure: { error_type: 'TypeError' },
    ticket: { id: 7 },
  });
});

test('one invalid incident stores none, and the error names it', async () => {
  const { memory, store } = await makeMemory();
  await expect(store(CART, { symptom: 'x', tags: 5 })).rejects.toThrow(/Incident 2 is not valid: tags/);
  await expect(store({ fix: 'x' })).rejects.toThrow('has no symptom');
  expect(loadAllIncidents(memory)).toEqual([]);
});

test('a proof that the input claims is dropped', async () => {
  const { memory, ids, warnings } = await makeMemory([{ ...CART, proof: { command: 'true' } }]);
  expect(loadIncident(memory, ids[0]).proof).toBeUndefined();
  expect(warnings[0]).toContain('its proof was left out');
});

test.each(['../../outside', '/etc/passwd', 'a/b', '..', 'a\\b', ''])('the id "%s" reaches nothing', async (id) => {
  const { memory, store } = await makeMemory([CART]);
  await expect(store({ ...CART, incident_id: id })).rejects.toThrow('incident_id');
  expect(() => loadIncident(memory, id)).toThrow('is not an id');
  await expect(forgetRecords(memory, [id])).rejects.toThrow('is not an id');
});

test('a secret reaches no file of the store', async () => {
  const secret = 'Zx81kQpLm402VbnTr77YwAc9';
  const { memory, ids } = await makeMemory([
    {
      symptom: `Error: cannot reach postgres://app:${secret}@db/shop`,
      root_cause: `API_KEY=${secret} expired`,
      fix: 'Rotate it',
    },
  ]);
  await reportOutcome(memory, { incident_id: ids[0], outcome: 'worked', notes: `Bearer ${secret}` });
  await withIndex(memory, readStatus);
  expect(allText(memory.root).toLowerCase()).not.toContain(secret.toLowerCase());
});

test('forgetting leaves no trace in any file or view', async () => {
  const { memory, ids } = await makeMemory([CART, ...distinct(2)]);
  await reportOutcome(memory, { incident_id: ids[0], outcome: 'worked' });
  await forgetRecords(memory, [ids[0]]);
  expect((await search(memory, CART.symptom)).matches).toEqual([]);
  expect((await withIndex(memory, readStatus)).total_incidents).toBe(2);
  expect(allText(memory.root)).not.toMatch(new RegExp(`${ids[0]}|saved carts`));
});

test('records written by hand, in any usual encoding, read like clean ones', async () => {
  const record = (name) =>
    JSON.stringify(
      {
        incident_id: `INC_${name}`,
        timestamp: '2026-03-01T10:00:00Z',
        symptom: `Café ${name} fails`,
        root_cause: 'A cause',
        fix: 'A fix',
        tags: 'one, two',
        quality_score: 0.7,
      },
      null,
      2,
    );
  const { memory, warnings } = await makeMemory([], {
    '.claude/memory/incidents/INC_bom.json': `\uFEFF${record('bom').replaceAll('\n', '\r\n')}`,
    '.claude/memory/incidents/INC_wide.json': Buffer.from(`\uFEFF${record('wide')}`, 'utf16le'),
    '.claude/memory/incidents/my notes.json': `// by hand\n${record('named').replace(/\n}$/, ',\n}')}`,
    '.claude/memory/archive/archive_1/INC_old.json': record('old'),
    '.claude/memory/archive/archive_1/manifest.json': { incident_count: 1 },
  });
  for (const name of ['bom', 'wide', 'named', 'old']) {
    expect((await search(memory, `cafe ${name}`)).matches[0].id).toBe(`INC_${name}`);
    expect(loadIncident(memory, `INC_${name}`)).toMatchObject({
      timestamp: Date.UTC(2026, 2, 1, 10),
      tags: ['one', 'two'],
      completeness: { quality_score: 0.7 },
    });
  }
  expect(warnings).toEqual([]);
});

test('a damaged or newer record is named, costs only itself, and is read once it is mended', async () => {
  const { memory, write, warnings } = await makeMemory([CART], {
    '.claude/memory/incidents/INC_cut.json': '{"symptom": "half',
    '.claude/memory/incidents/INC_next.json': { format_version: 99, symptom: 'later' },
  });
  expect((await withIndex(memory, readStatus)).total_incidents).toBe(1);
  expect(warnings.join('\n')).toMatch(/INC_cut\.json.*not valid JSON[\s\S]*INC_next\.json.*newer dejabug/);
  write({ '.claude/memory/incidents/INC_cut.json': '{"symptom": "half of it"}' });
  expect(await withIndex(memory, readStatus)).toMatchObject({
    total_incidents: 2,
    damaged: [{ problem: expect.stringContaining('newer') }],
  });
});

test('input may be an object, an array or JSON Lines, and a fault names its line', () => {
  for (const text of ['[{"a":1},\n{"a":2}]', '{"a":1}\r\n\r\n{"a":2}\r\n'])
    expect(parseRecords(text, 'f')).toEqual([{ a: 1 }, { a: 2 }]);
  expect(() => parseRecords('{"a":1}\n{"a":', 'f')).toThrow('f is not valid JSON on line 2');
  expect(() => parseRecords('[1]', 'f')).toThrow('item 1 is not a JSON object');
});

test("the project's root leaves a symptom's paths, but a folder of the same name stays", async () => {
  const { memory } = await makeMemory();
  const inContainer = { ...memory, project: { root: '/app' } };
  const symptom = 'No layout in /app/src/app/page.tsx or /apple/app/page.tsx';
  const [stored] = await storeIncidents(inContainer, [{ symptom }]);
  expect(stored.symptom).toBe('No layout in src/app/page.tsx or /apple/app/page.tsx');
});
