import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readProbeLog, startCollector } from '../../src/evidence/probes/collector.js';
import { findAddedProbes } from '../../src/evidence/probes/real-code.js';
import { findProbes, removeProbes } from '../../src/evidence/probes/text.js';
import { makeSandbox } from '../support/sandbox.js';

const PROBES = [
  ['console.log("[DEBUG_AGENT] start", x);'],
  ['print(x, ")")  # [DEBUG_AGENT] H1 :)'],
  ['log(x) -- [DEBUG_AGENT]'],
  ['log("[DEBUG_AGENT]", {', '  x,', '});'],
  ['log(', '  "[DEBUG_AGENT] x",', '  x,', ');'],
  ['// [DEBUG_AGENT] BEGIN H1', 'log(x);', '// [DEBUG_AGENT] END'],
  ['<!-- [DEBUG_AGENT] start -->', '<b>x</b>', '<!-- [DEBUG_AGENT] end -->'],
  ['/* [DEBUG_AGENT:BEGIN] is the cart empty? */', 'log(x); // [DEBUG_AGENT]', '/* [/DEBUG_AGENT] */'],
  ['// #region [DEBUG_AGENT]', 'log(x);', '// #endregion'],
  ['<!-- [DEBUG_AGENT] -->', '<b>x</b>', '<!-- [/DEBUG_AGENT] -->'],
  ['# >>> [DEBUG_AGENT]', 'log(x)', '# <<< [DEBUG_AGENT]'],
  ['// [DEBUG_AGENT]'],
  ['REM [DEBUG_AGENT] BEGIN', 'echo %x%', 'REM [DEBUG_AGENT] END'],
];

test('stripping restores the exact bytes, wherever probes of any syntax were put', () => {
  const code = fc.constantFrom('a();', '', '  if (b) {', '}', 'caf\xe9', '// DEBUG_AGENT is no marker');
  const pieces = fc.array(fc.oneof(code, fc.constantFrom(...PROBES)));
  const property = fc.property(
    pieces,
    fc.constantFrom('\n', '\r\n'),
    fc.boolean(),
    fc.constantFrom('', '\xef\xbb\xbf'),
    (all, end, isClosed, bom) => {
      const original = all.filter((piece) => typeof piece === 'string');
      fc.pre(original.length > 0 && (isClosed || original.at(-1) !== ''));
      const file = (lines) => bom + lines.join(end) + (isClosed ? end : '');
      const probed = file(all.flat());
      expect(removeProbes(probed, findProbes(probed))).toBe(file(original));
      expect(findAddedProbes(probed, file(original))).toEqual(findProbes(probed));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ['a block with no end', '// [DEBUG_AGENT] BEGIN\na();\n// [DEBUG_AGENT] BEGIN\nlog();\n// [DEBUG_AGENT] END\n'],
  ['an end with no block', '# [DEBUG_AGENT] END\n'],
  ['the tail of a call', '  x); // [DEBUG_AGENT]\n'],
])('%s is a problem', (_, text) => {
  expect(findProbes(text)[0]).toMatchObject({ line: 1, lastLine: 1, problem: expect.any(String) });
});

test('the command lists and strips probes, and leaves prose and a broken file alone', async () => {
  const broken = '# [DEBUG_AGENT] BEGIN\nkeep()\n';
  const box = makeSandbox({ 'a.js': 'a();\n', 'README.md': 'Mark probes with [DEBUG_AGENT].\n' });
  box.write({ 'a.js': 'a();\nlog(); // [DEBUG_AGENT]\n', 'b.py': broken });
  expect((await box.json(['probes', 'list'])).probes).toMatchObject([
    { file: 'a.js', line: 2 },
    { file: 'b.py', line: 1 },
  ]);
  expect(await box.cli(['probes', 'strip'])).toMatchObject({ code: 1, stdout: expect.stringContaining('b.py:1') });
  expect([box.git('diff'), box.read('b.py')]).toEqual(['', broken]);
});

const BASE = 'function add(a, b) {\n  const sum = a - b;\n  return sum;\n}\n';
const problemsWith = (from, to) => findAddedProbes(BASE.replace(from, to), BASE).map(({ problem }) => problem);

test.each([
  ['a marker after a committed line', 'return sum;', 'return sum; // [DEBUG_AGENT]'],
  ['a marker after the fix', 'a - b;', 'a + b; // [DEBUG_AGENT]'],
  ['a log call before a committed line', 'return sum;', 'console.log("[DEBUG_AGENT]"); return sum;'],
  ['a fence around a committed line', 'return sum;', '// [DEBUG_AGENT] BEGIN\nreturn sum;\n// [DEBUG_AGENT] END'],
  ['a log call beside a new statement', 'return', 'cache.clear(); console.log("[DEBUG_AGENT]");\nreturn'],
  ['a log call in a new guard', 'return', 'if (!a) { console.log("[DEBUG_AGENT]"); return 0; }\nreturn'],
  ['a variable that other code uses', 'return sum', 'const all = sum; log(all); // [DEBUG_AGENT]\nreturn all'],
  ['the opening of a block', 'return sum;', 'if (a) { // [DEBUG_AGENT]\nreturn sum;\n}'],
])('%s is a problem, since real code would go with it', (_, from, to) => {
  expect(problemsWith(from, to)).toEqual([expect.any(String)]);
});

test.each([
  ['beside the fix', 'const sum = a - b;', 'console.log("[DEBUG_AGENT]", a - b);\nconst sum = a + b;'],
  ['with an import', 'return', 'import sys; print("[DEBUG_AGENT]", file=sys.stderr)\nreturn'],
  ['with a variable of its own', 'return', 'const now = Date.now(); console.log(now); // [DEBUG_AGENT]\nreturn'],
  ['in a loop', 'return', 'for (let i = 0; i < a; i++) console.log("[DEBUG_AGENT]; x", i);\nreturn'],
  ['in place of a deleted line', 'const sum = a - b;', 'console.log("[DEBUG_AGENT] no const sum = a - b");'],
])('a probe %s can be stripped', (_, from, to) => {
  expect(problemsWith(from, to)).toEqual([undefined]);
});

test('committed lines are no probes, even when edited or moved, unless the user says so', async () => {
  const guard = "if git diff --cached | grep -F '[DEBUG_AGENT]'\nthen exit 1\nfi\n";
  const box = makeSandbox({ 'edited.sh': guard, 'old.sh': guard, 'a.js': 'a();\nlog(); // [DEBUG_AGENT]\n' });
  box.git('mv', 'old.sh', 'moved.sh');
  box.write({ 'edited.sh': `${guard.replace('-F', '-q -F')}echo "[DEBUG_AGENT] here"\n` });
  expect((await box.json(['probes', 'strip'])).removed).toMatchObject([{ file: 'edited.sh', line: 4 }]);
  expect(box.read('moved.sh')).toBe(guard);
  expect((await box.json(['probes', 'list', '--committed'])).probes).toHaveLength(3);
});

describe('the collector', () => {
  const start = async (options) => {
    const file = path.join(makeSandbox({}, { git: false }).root, 'probes.jsonl');
    const collector = await startCollector({ file, ...options });
    onTestFinished(() => collector.close());
    return { file, ...collector };
  };
  const post = async (url, body) => (await fetch(url, { method: 'POST', body })).status;

  test('appends redacted entries, on the loopback address', async () => {
    const { url, file, close } = await start();
    expect(new URL(url).hostname).toBe('127.0.0.1');
    await post(url, JSON.stringify([{ hypothesis: 'H1', data: { password: 'hunter2' } }, { hypothesis: 'H2' }]));
    expect(await close()).toBe(2);
    expect(readProbeLog(file)).toMatchObject([
      { hypothesis: 'H1', data: { password: '[REDACTED]' } },
      { hypothesis: 'H2' },
    ]);
  });

  test('refuses a wrong token, a read, a large body and junk', async () => {
    const { url, file } = await start();
    expect(await post(new URL('/guess', url), '{}')).toBe(403);
    expect((await fetch(url)).status).toBe(405);
    expect(await post(url, JSON.stringify({ data: 'x'.repeat(70_000) }))).toBe(413);
    expect(await post(url, 'junk')).toBe(400);
    expect(readProbeLog(file)).toEqual([]);
  });

  test('ends by itself when idle', async () => {
    expect(await (await start({ idleMs: 10 })).done).toBe(0);
  });
});
