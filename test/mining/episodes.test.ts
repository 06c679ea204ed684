import { expect, test } from 'vitest';
import { checkKey } from '../../src/mining/episodes/commands.js';
import { describeEpisode } from '../../src/mining/episodes/describe.js';
import { followSteps } from '../../src/mining/episodes/follow.js';
import { netChange } from '../../src/mining/episodes/net-change.js';
import { replacement } from '../../src/mining/episodes/tool-edits.js';
import { readExplanation } from '../../src/mining/explanation.js';
import { hash32 } from '../../src/system/hash.js';

const WRONG = 'AssertionError: expected 5, got -1';
const fail = (failure = WRONG, command = 'npm test') => ({ type: 'run', command, folder: '', failure });
const pass = (command = 'npm test') => ({ type: 'run', command, folder: '' });
const edit = (file, before, after) => ({ type: 'edit', file, change: 'modify', hunks: [replacement(before, after)] });
const mend = edit('sum.js', 'return a - b;', 'return a + b;');
const writeTest = edit('test/sum.test.js', '', 'equal(sum(2, 3), 5);');

function fixesIn(steps) {
  const follow = followSteps();
  return steps.flatMap((step, time) => {
    const episode = follow({ ...step, time });
    return (episode && describeEpisode(episode, { kind: 'capture', ref: '' }, '/app')?.fix) ?? [];
  });
}

test.each([
  ['a failure, an edit and a pass', [fail(), mend, pass()]],
  ['the same command piped otherwise', [fail(WRONG, 'npm run test 2>&1 | tail -20'), mend, pass('CI=1 npm test')]],
  ['a pass of the whole suite', [fail(WRONG, 'python -m pytest -q test_sum.py::test_a'), mend, pass('pytest')]],
  ['two commands that one edit mends', [fail(), fail(WRONG, 'node t.js'), mend, pass('node t.js'), pass()]],
  ['a test that shows a reported bug', [{ type: 'prompt', text: 'Sums are wrong' }, writeTest, fail(), mend, pass()]],
  ['an attempt that was taken back', [fail(), edit('io.js', 'x', 'y'), fail(), edit('io.js', 'y', 'x'), mend, pass()]],
  ['a test from before the last pass', [writeTest, pass(), fail(), mend, pass()]],
])('finds one fix in %s', (_name, steps) => {
  expect(fixesIn(steps)).toEqual(['In sum.js, replaced `return a - b;` with `return a + b;`.']);
});

test.each([
  ['a pass with no edit', [fail(), pass()]],
  ['a pass of another command', [fail(), mend, pass('npm run build')]],
  ['a pass in another folder', [fail(), mend, pass('cd web && npm test')]],
  ['an edit to prose', [fail(), edit('README.md', 'a', 'b'), pass()]],
  ['a test written first', [writeTest, fail(), edit('sum.js', 'return 0;', 'return a + b;'), pass()]],
  [
    'a test of a function that is yet to be written',
    [{ type: 'prompt', text: 'Fix it' }, writeTest, fail('TypeError: sum is not a function'), mend, pass()],
  ],
  ['a misspelt name', [fail('ReferenceError: totla is not defined'), edit('a.js', 'totla', 'total'), pass()]],
  ['a slip in code just written', [edit('sum.js', '', 'return a - b;'), fail(), mend, pass()]],
  ['tests brought up to date', [mend, fail(), writeTest, pass()]],
  ['a linter', [fail('error: no-var', 'npm run lint'), mend, pass('npm run lint')]],
  ['a look at a missing file', [fail('No such file', 'cat sum.js'), mend, pass('cat sum.js')]],
  ['such a look in PowerShell', [fail('Cannot find', 'Get-Content sum.js'), mend, pass('Get-Content sum.js')]],
])('makes no noise about %s', (_name, steps) => expect(fixesIn(steps)).toEqual([]));

test('tells a check from the edit that is chained before it', () => {
  const chained =
    "cat > a.js <<'EOF'\nrun(); // a | b\nEOF\nsed -i 's/a;/b|c/' a.js && (cd web; timeout 60 npx jest); echo $?";
  expect(checkKey(chained, '')).toBe(checkKey('jest', 'web'));
});

test('the net change of any edits turns the first file into the last', () => {
  let seed = 0;
  const upTo = (most) => hash32(String(seed++)) % (most + 1);
  const some = (most, make) => Array.from({ length: upTo(most) }, make);
  for (let round = 0; round < 500; round++) {
    const splices = some(6, () => [upTo(12), upTo(3), some(3, () => 'abc'[upTo(2)])]);
    const first = [...'abcdefghijkl'];
    const last = [...first];
    const hunks = splices.map(([at, count, added]) => {
      const start = Math.min(at, last.length);
      const removed = last.splice(start, count, ...added);
      return { start: start + 1, lines: [...removed.map((line) => `-${line}`), ...added.map((line) => `+${line}`)] };
    });
    for (const { start, lines } of netChange([{ file: 'a', change: 'modify', hunks }])[0]?.hunks ?? []) {
      const without = (sign) => lines.filter((line) => line[0] !== sign).map((line) => line.slice(1));
      expect(first.splice(start - 1, without('+').length, ...without('-'))).toEqual(without('+'));
    }
    expect(first).toEqual(last);
  }
});

test.each([
  [
    'Root cause: sum() subtracted. I changed the sign; npm test now passes.',
    'sum() subtracted.',
    'I changed the sign.',
  ],
  [
    'All 9 tests pass.\n\n## Cause\nThe key has no locale.\n\n## Fix\n- Locale in the key.',
    'The key has no locale.',
    'Locale in the key.',
  ],
  [
    'Fixed. The loop was stopping one short. Replaced `<` with `<=`.',
    'The loop was stopping one short.',
    'Replaced `<` with `<=`.',
  ],
  ['## Summary\n\n**Root cause:** a stale cache.', 'a stale cache.', ''],
  ['I fixed the total: it summed strings.', 'it summed strings.', 'I fixed the total: it summed strings.'],
  ['Done! Let me know if you need more.', '', ''],
  [
    'It threw "Bad url. Received undefined" because the list was empty.',
    'It threw "Bad url. Received undefined" because the list was empty.',
    '',
  ],
])('reads cause and fix in %j', (prose, cause, fix) => expect(readExplanation(prose)).toMatchObject({ cause, fix }));

test("tells a check from PowerShell's commands around it", () => {
  const line = "Set-Location .\\web; $env:CI = '1'; npx jest 2>&1 | Select-Object -Last 40; Write-Output $LASTEXITCODE";
  expect(checkKey(line, '')).toBe(checkKey('jest', 'web'));
  expect(checkKey('Invoke-Pester', '')).toBeDefined();
});
