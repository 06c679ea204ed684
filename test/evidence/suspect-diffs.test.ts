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

test('a large change is no suspect for a name that it happens to set', async () => {
  const box = makeSandbox({ 'a.js': 'pay(rate);\n', 'b.js': 'rate = 1;\n' });
  box.write({ 'b.js': `rate = 2;\n${block('added', 300)}` });
  box.commit('Rework');
  const repository = await openRepository(box.context);
  const spans = [{ file: 'a.js', first: 1, last: 1 }];
  expect(await findSuspectChanges(repository, await takeSnapshot(repository), undefined, spans)).toEqual({
    changes: [],
    diffs: '',
  });
});

test('comments, deleted code and old blame are no suspects, and a large diff behind another is only named', async () => {
  const box = makeSandbox({ 'old.js': 'fail();\n' });
  const commit = (subject, files) => [box.write(files), box.commit(subject)];
  for (let count = 0; count < 10; count++) box.git('commit', '--allow-empty', '-qm', 'Wait');
  commit('Add', { 'a.py': `half = total // 1\n${block('large', 300)}`, 'gone.js': 'total = 1;\n' });
  commit('Halve', { 'a.py': `half = total // 2\n${block('large', 300)}` });
  box.git('rm', '-q', 'gone.js');
  commit('Tidy', { 'a.py': `half = total // 2  # rounds down\n\n${block('large', 300)}` });
  const repository = await openRepository(box.context);
  const failure = { causes: [], frames: [{ file: 'old.js', line: 1, in_project: true }] };
  const spans = [{ file: 'a.py', first: 1, last: 300 }];
  const { changes, diffs } = await findSuspectChanges(repository, await takeSnapshot(repository), failure, spans);
  expect(changes.map(({ subject }) => subject)).toEqual(['Halve', 'Add']);
  expect(diffs.match(/^[+-]\w.*/gm)).toEqual(['-half = total // 1', '+half = total // 2']);
});
