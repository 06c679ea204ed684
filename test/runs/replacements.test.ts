import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { makeReplacements } from '../../src/runs/replacements.js';
import { makeSandbox } from '../support/sandbox.js';

const edit = (line, old, replacement, file = 'a.js') => ({ file, line, old, new: replacement });

test('the line picks among equal texts, however the other edits move it, and all else keeps its bytes', () => {
  const box = makeSandbox({ 'a.js': Buffer.from('f(10); \r\ng();\r\nf(10);\r\nf(10); // caf\xe9', 'latin1') });
  const edits = [edit(1, 'f(10);\ng();', "h('$&');\n\ng();"), edit(4, 'f(10)', 'f(0)')];
  expect(makeReplacements(box.app, edits)).toBeUndefined();
  expect(fs.readFileSync(path.join(box.app, 'a.js'), 'latin1')).toBe(
    "h('$&');\r\n\r\ng();\r\nf(10);\r\nf(0); // caf\xe9",
  );
});

test('one edit that does not fit leaves every file alone, and is named', () => {
  const box = makeSandbox({ 'a.js': 'a;\nb;\nb;\n', 'ok.js': 'ok;\n' });
  fs.writeFileSync(path.join(box.root, 'outside.js'), 'a;\n');
  fs.symlinkSync(box.root, path.join(box.app, 'linked'), 'junction');
  const refusals = [
    [edit(1, 'c;', ''), 'a.js:1 is not in that file'],
    [edit(1, 'b;', ''), 'occurs 2 times'],
    [edit(1, 'a;', '', 'absent.js'), 'there is no file'],
    [edit(1, 'a;', '', 'linked/outside.js'), 'outside the project'],
    [edit(1, 'core', '', '.git/config'), 'belongs to git'],
  ];
  for (const [bad, reason] of refusals)
    expect(makeReplacements(box.app, [edit(9, 'ok', 'no', 'ok.js'), bad])).toContain(reason);
  expect(box.read('ok.js')).toBe('ok;\n');
});
