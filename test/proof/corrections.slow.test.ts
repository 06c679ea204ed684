import { expect, test } from 'vitest';
import { startProof, verify } from '../../src/proof/verify.js';
import { makeSandbox } from '../support/sandbox.js';
import { ADDS, BUGGY, DOUBLES, FIXED, HEADER, PY_BUGGY, PY_FIXED, rulesOf, verifyChange } from './projects.js';

const TEST = 'test/calc.test.js';
const REQUEST = { command: `node ${TEST}` };
const PINNED = { 'calc.js': BUGGY, [TEST]: HEADER + DOUBLES + ADDS.replace('3)', '1)') };
const CORRECTED = { [TEST]: HEADER + DOUBLES + ADDS };

/** Edits the tests, takes a start, and then edits the source. */
async function verifyTestFirst(files, tests, rest) {
  const box = makeSandbox(files);
  box.write(tests);
  await startProof(box.context, {});
  box.write(rest);
  return verify(box.context, REQUEST);
}

test('a test that pinned the bug may be corrected, in either order, with a warning', async () => {
  const warning = { rule: 'expectation_changed', file: TEST, line: 8, message: expect.stringContaining('"adds"') };
  const fix = { 'calc.js': FIXED };
  for (const result of [
    await verifyChange(PINNED, { ...CORRECTED, ...fix }, REQUEST),
    await verifyTestFirst(PINNED, CORRECTED, fix),
  ]) {
    expect(result.proof, result.reason).toMatchObject({ test_changes_accepted: false });
    expect(result.proof.warnings).toContainEqual(warning);
  }
});

test('it may be renamed too, and lie in the suite', async () => {
  const change = {
    'calc.js': FIXED,
    [TEST]: HEADER + DOUBLES + ADDS.replace('adds', 'sums'),
    'test/new.test.js': HEADER + ADDS,
  };
  const result = await verifyChange(PINNED, change, { command: 'node test/new.test.js', suite: `node ${TEST}` });
  expect([result.status, rulesOf(result)], result.reason).toEqual(['proven', ['expectation_changed']]);
});

test('a test that failed on the base may not, in either order', async () => {
  const files = { 'calc.js': BUGGY, ...CORRECTED };
  const [bent, wrong] = [
    { [TEST]: HEADER + DOUBLES + ADDS.replace('3)', '2)') },
    { 'calc.js': BUGGY.replace('-', '*') },
  ];
  for (const result of [
    await verifyChange(files, { ...bent, ...wrong }, REQUEST),
    await verifyTestFirst(files, bent, wrong),
  ])
    expect(result).toMatchObject({ status: 'tests_changed', faults: [{ file: TEST, line: 8 }] });
});

test('an edit that lets a test pass on the old and the new code corrects nothing', async () => {
  const change = {
    'calc.js': FIXED.replace('* 2', '* 3'),
    [TEST]: HEADER + DOUBLES.replace('(2), 4', '(0), 0') + ADDS,
  };
  expect(await verifyChange(PINNED, change, REQUEST)).toMatchObject({ status: 'tests_changed' });
});

test('the mark of an expected failure may go, also beside a test that failed', async () => {
  const mark = '    @unittest.expectedFailure\n';
  const method = (name, claim) => `    def test_${name}(self):\n        self.assertEqual(${claim})\n`;
  const tests = `import unittest, calc\nclass T(unittest.TestCase):\n${method('one', 'calc.add(1, 1), 2')}${mark}${method('two', 'calc.add(2, 1), 3')}`;
  const change = { 'calc.py': PY_FIXED, 'test_calc.py': tests.replace(mark, '') };
  const result = await verifyChange({ 'calc.py': PY_BUGGY, 'test_calc.py': tests }, change, {
    command: '/usr/bin/python3 -m unittest test_calc',
  });
  expect([result.status, rulesOf(result)], result.reason).toEqual(['proven', ['no_suite']]);
});

test('an accepted change to tests alone is stored without a proof', async () => {
  const box = makeSandbox({ ...PINNED, 'calc.js': FIXED });
  box.write({ ...CORRECTED, 'README.md': 'Tidied.\n' });
  const result = await verify(box.context, {
    ...REQUEST,
    acceptsTestChanges: true,
    account: { cause: 'The test was wrong' },
  });
  expect([result.status, rulesOf(result)]).toEqual(['proven', ['no_suite', 'tests_only']]);
  expect(JSON.parse(box.read(`.claude/memory/incidents/${result.incident.id}.json`))).not.toHaveProperty('proof');
});

test.each(['doubles', 'doubles and sums'])(
  'a corrected case may move into the existing test, as "%s"',
  async (title) => {
    const both = DOUBLES.replace('doubles', title).replace('});', '  assert.equal(calc.add(2, 1), 3);\n});');
    const change = { 'calc.js': FIXED, [TEST]: HEADER + both + ADDS.replace('1), 3', '0), 2') };
    expect(rulesOf(await verifyChange(PINNED, change, REQUEST))).toContain('expectation_changed');
  },
);
