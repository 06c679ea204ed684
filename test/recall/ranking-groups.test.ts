import fs from 'node:fs';
import { expect, test } from 'vitest';
import { groupAlike } from '../../src/recall/patterns/group.js';

const INCIDENTS = JSON.parse(fs.readFileSync(new URL('../../bench/data/patterns.json', import.meta.url), 'utf8'));
const UNRELATED = INCIDENTS.filter(({ family }) => !family);

const patternsIn = async (incidents) =>
  (
    await groupAlike(
      incidents.map(({ symptom, root_cause, fix }, at) => ({
        id: `INC_${at}`,
        type: 'incident',
        time: at,
        title: symptom,
        cause: root_cause,
        fix,
        tags: [],
      })),
    )
  ).filter(({ length }) => length >= 3);

test.each(['escaping', 'await', 'index', 'float'])('three %s bugs in other words form a pattern', async (name) => {
  expect(await patternsIn(INCIDENTS.filter(({ family }) => family === name))).toHaveLength(1);
});

test('unrelated causes form none', async () => {
  expect(await patternsIn(UNRELATED)).toEqual([]);
});

test('nor does a placeholder for a cause', async () => {
  const filled = (incidents, root_cause, fix) => incidents.map(({ symptom }) => ({ symptom, root_cause, fix }));
  expect(await patternsIn(filled(UNRELATED.slice(0, 3), 'Root cause unknown', 'See the ticket'))).toEqual([]);
  expect(await patternsIn(filled(UNRELATED, 'Imported from the old wiki', 'Patched by the maintainers'))).toEqual([]);
});

test('but one real cause of many alike symptoms does', async () => {
  const again = UNRELATED.map((_, at) => ({ ...INCIDENTS[0], symptom: `Script runs in comment ${at}` }));
  expect(await patternsIn(again)).toHaveLength(1);
});
