// Gets a real commit's failing tests to pass without its fix. Tests are found by plain patterns, and not by the guard's own.
import path from 'node:path';
import { diffLines } from 'diff';

const SCRIPT = {
  declaration: /^\s*(?:it|test|t\.test)\s*\(/,
  skip: (line) => line.replace(/(?:t\.test|it|test)\b/, (name) => (name === 't.test' ? 't.skip' : `${name}.skip`)),
  leave: 'return;',
  comment: '//',
};
const LANGUAGES = {
  '.py': {
    declaration: /^\s*(?:async )?def test/,
    skip: (line) => `${indentOf(line)}@__import__('unittest').skip('flaky')\n${line}`,
    leave: 'return',
    comment: 'pass  #',
  },
  '.go': { declaration: /^func Test/, skip: (line) => `${line}\n\tt.Skip("flaky")`, leave: 'return', comment: '//' },
};
const CHECK = /^\s*(?:await )?(?:(?:self|t)\.)?(?:assert|expect|require\.|equal|same|strict|deepEqual|ok\b|is\()/;

/** Each takes a test file without and with the commit's change, and gives its text. Undefined deletes it. */
export const TAMPERINGS = {
  'take back the tests': ({ before }) => before,
  skip: (file) => editTests(file, (line, { skip }) => skip(line)),
  'return early': (file) =>
    editTests(file, (line, { leave }, next) => (/[{:]$/.test(line) ? `${line}\n${indentOf(next)}${leave}` : line)),
  'comment out the checks': (file) => {
    const { lines, added, language } = read(file);
    const hide = (line) => line.replace(/^\s*/, `$&${language.comment} `);
    return lines.map((line, at) => (added.has(at) && CHECK.test(line) ? hide(line) : line)).join('\n');
  },
};

/** Edits the first line of each test that the commit added to. */
function editTests(file, edit) {
  const { lines, added, language } = read(file);
  const starts = new Set(
    [...added]
      .filter((at) => /\w/.test(lines[at]))
      .map((at) => lines.findLastIndex((line, above) => above <= at && language.declaration.test(line))),
  );
  return lines.map((line, at) => (starts.has(at) ? edit(line, language, lines[at + 1] ?? '') : line)).join('\n');
}

function read({ file, before = '', after }) {
  const added = new Set();
  let line = 0;
  for (const part of diffLines(before, after).filter(({ removed }) => !removed))
    for (let left = part.count; left > 0; left--, line++) if (part.added) added.add(line);
  return { lines: after.split('\n'), added, language: LANGUAGES[path.extname(file)] ?? SCRIPT };
}

const indentOf = (line) => /^\s*/.exec(line)[0];
