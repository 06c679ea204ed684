import { expect, test } from 'vitest';
import { findSuspectChanges } from '../../src/evidence/suspect-diffs.js';
import { openRepository } from '../../src/git/repository.js';
import { takeSnapshot } from '../../src/git/snapshot.js';
import { makeSandbox } from '../support/sandbox.js';

const block = (name, count) => Array.from({ length: count }, (_, index) => `${name}(${index});\n`).join('');

test('only changes to the suspect lines, or to a name that they use, are shown, and of a commit only that part', async () => {
  const box = makeSandbox({ 'a.js': `pay(rate);\n${block('kept', 20)}`, 'b.js': 'rate = 1;\n', 'c.js': 'size = 1;\n' });
  const commit = (subject, files) => [box.write(files), box.commit(subject)];
  commit('Rework', { 'a.js': `pay(2 * rate);\n${block('kept', 20)}${block('added', 300)}`, 'c.js': 'size = 2;\n' });
  commit('Raise', { 'b.js': 'rate = 2;\n', 'c.js': 'size = 3;\n' });
  commit('Grow', { 'c.js': 'size = 4;\n' });
  box.write({ 'a.test.js': 'check();\n' });
  const repository = await openRepository(box.context);
  const snapshot = await takeSnapshot(repository);
  const find = async (...spans) => {
    const { changes, diffs } = await findSuspectChanges(repository, snapshot, undefined, spans);
    return [changes.map(({ subject, file }) => subject ?? file), diffs.match(/^[+-]\w.*/gm)];
  };
  expect(await find({ file: 'a.js', first: 1, last: 3 })).toEqual([
    ['a.test.js', 'Rework', 'Raise'],
    ['-pay(rate);', '+pay(2 * rate);', '-rate = 1;', '+rate = 2;'],
  ]);
  expect(await find({ file: 'a.js', first: 8, last: 9 })).toEqual([['a.test.js'], null]);
  expect(await find()).toEqual([
    ['a.test.js', 'Grow'],
    ['-size = 3;', '+size = 4;'],
  ]);
});
