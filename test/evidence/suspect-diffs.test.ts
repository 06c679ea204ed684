import { expect, test } from 'vitest';
import { renderSuspectDiffs } from '../../src/evidence/suspect-diffs.js';
import { openRepository } from '../../src/git/repository.js';
import { makeSandbox } from '../support/sandbox.js';

const block = (name, count) => Array.from({ length: count }, (_, index) => `${name}(${index});\n`).join('');

test('a large commit is narrowed to the file or the hunk of its suspect, or else left out', async () => {
  const box = makeSandbox({ 'a.js': `rate = 1;\n${block('kept', 20)}`, 'b.js': 'size = 1;\n' });
  box.write({ 'a.js': `rate = 2;\n${block('kept', 20)}${block('added', 300)}`, 'b.js': 'size = 2;\n' });
  box.commit('Rework');
  const repository = await openRepository(box.context);
  const commit = box.git('rev-parse', 'HEAD');
  const changedLines = async (file, line) => {
    const suspect = { kind: 'blame', file, line, commit, subject: 'Rework' };
    return (await renderSuspectDiffs(repository, commit, [suspect])).match(/^[+-]\w.*/gm);
  };
  expect(await changedLines('b.js', 1)).toEqual(['-size = 1;', '+size = 2;']);
  expect(await changedLines('a.js', 1)).toEqual(['-rate = 1;', '+rate = 2;']);
  expect(await changedLines('a.js', 100)).toBeNull();
});
