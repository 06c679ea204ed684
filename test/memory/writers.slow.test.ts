import { expect, test } from 'vitest';
import { withIndex } from '../../src/recall/index/open.js';
import { search } from '../../src/recall/search.js';
import { readStatus } from '../../src/recall/views/status.js';
import { listFolder } from '../../src/system/files.js';
import { distinct, makeMemory, wordFor } from '../support/incidents.js';
import { CLI } from '../support/sandbox.js';

test('16 writers storing 10 incidents each, beside a reader, leave 160 findable', async () => {
  const box = await makeMemory();
  let isWriting = true;
  const reader = (async () => {
    while (isWriting) expect((await box.cli(['status'])).code).toBe(0);
  })();
  const write = async (writer) => {
    const ids = [];
    for (let pair = 0; pair < 5; pair++)
      ids.push(...(await box.json(['store', '-'], { input: JSON.stringify(distinct(2, writer * 10 + pair * 2)) })).ids);
    return ids;
  };
  const ids = (await Promise.all(Array.from({ length: 16 }, (_, writer) => write(writer)))).flat();
  isWriting = false;
  await reader;
  expect((await withIndex(box.memory, readStatus)).total_incidents).toBe(160);
  expect(box.read('.claude/memory/incidents.jsonl').trim().split('\n')).toHaveLength(160);
  for (const [number, id] of ids.entries()) expect((await search(box.memory, wordFor(number))).matches[0].id).toBe(id);
});

test('a writer killed while it holds the lock loses nothing acknowledged, and the next command works', async () => {
  const box = await makeMemory(distinct(3));
  const { child, done } = box.start(process.execPath, [CLI, 'store', '-'], {
    input: JSON.stringify(distinct(3000, 100)),
  });
  await expect
    .poll(() => listFolder(`${box.memory.root}/.cache/write-lock`).join(), { interval: 2, timeout: 60_000 })
    .toContain(`${child.pid}@`);
  child.kill('SIGKILL');
  await done;
  const { ids } = await box.json(['store', '-'], { input: JSON.stringify(distinct(1, 3)) });
  for (const [number, id] of [...box.ids, ...ids].entries())
    expect((await search(box.memory, wordFor(number))).matches[0].id).toBe(id);
  expect(box.warnings).toEqual([]);
});

test('an import that is indexed on several threads keeps every record, and names a damaged one', async () => {
  const box = await makeMemory(distinct(3200));
  box.write({ '.claude/memory/incidents/zz.json': '{' });
  expect(await withIndex(box.memory, readStatus)).toMatchObject({
    total_incidents: 3200,
    damaged: [{ file: expect.stringMatching(/zz\.json$/) }],
  });
  for (const number of [0, 1599, 1601, 3199])
    expect((await search(box.memory, wordFor(number))).matches[0].id).toBe(box.ids[number]);
});
