import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { forgetRecords } from '../../src/recall/forget.js';
import { withIndex } from '../../src/recall/index/open.js';
import { reportOutcome } from '../../src/recall/outcome.js';
import { extractPatterns, listPatterns } from '../../src/recall/patterns/extract.js';
import { search } from '../../src/recall/search.js';
import { readStatus } from '../../src/recall/views/status.js';
import { distinct, makeMemory } from '../support/incidents.js';

const leak = (job) => ({
  symptom: `The ${job} job exhausts the connection pool`,
  root_cause: `The ${job} job returns early and never releases its pooled connection`,
  fix: 'Release the connection in a finally block',
  category: 'database',
  verified: true,
});
const LEAKS = ['invoice', 'digest', 'sitemap'].map(leak);

test('three alike incidents form a pattern that is matched first, without hiding them or touching git', async () => {
  const box = await makeMemory(LEAKS.slice(0, 2));
  expect((await withIndex(box.memory, readStatus)).total_patterns).toBe(0);
  await box.store(LEAKS[2]);
  box.commit();
  const { matches } = await search(box.memory, 'the backup job exhausts the connection pool');
  expect(matches.map(({ type }) => type)).toEqual(['pattern', 'incident', 'incident', 'incident']);
  expect(matches[0].fix).toContain('finally block');
  expect(box.git('status', '--porcelain')).toBe('');
});

test('a shared category alone forms none', async () => {
  const { memory } = await makeMemory(distinct(5).map((incident) => ({ ...incident, category: 'database' })));
  expect(await listPatterns(memory)).toEqual([]);
});

test('an extracted pattern grows and follows outcomes, while its file stays as it is', async () => {
  const { memory, store, ids } = await makeMemory(LEAKS);
  const [{ pattern_id }] = await extractPatterns(memory, { store: true });
  const read = () => fs.readFileSync(path.join(memory.root, 'patterns', `${pattern_id}.json`), 'utf8');
  const written = read();
  const [fourth] = await store(leak('export'));
  await reportOutcome(memory, { incident_id: ids[0], outcome: 'failed' });

  const [pattern, ...others] = await listPatterns(memory);
  expect(others).toEqual([]);
  expect(pattern).toMatchObject({ pattern_id, success_rate: 0.8, usage_history: { total_uses: 5 } });
  expect(pattern.incident_ids).toContain(fourth);
  expect(read()).toBe(written);
  expect(await extractPatterns(memory)).toEqual([]);

  await forgetRecords(memory, [ids[1]]);
  expect(read() + JSON.stringify(await listPatterns(memory))).not.toContain(ids[1]);
});
