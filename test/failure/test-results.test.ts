import { expect, it } from 'vitest';
import { namesOf, parseTestResults } from '../../src/failure/test-results.js';
import { makeSandbox } from '../support/sandbox.js';
import { capture } from './captures.js';

const counts = (passed, failed, skipped) => ({ passed, failed, skipped });

it.each([
  ['nodetest-spec-nested', counts(1, 2, 1), ['cart > is empty'], ['cart > later']],
  ['vitest-throw', counts(1, 2, 0), ['cart > logs'], []],
  ['vitest4-cause', counts(1, 1, 1), ['sync > ok'], ['sync > no']],
  ['jest-throw', counts(1, 1, 1), ['api > list > ok'], ['api > list > no']],
  ['mocha-chai', counts(1, 2, 1), ['m > fine'], ['m > pending']],
  ['pytest-deep', counts(1, 1, 1), ['tests/test_a.py::TestLoad::test_ok'], ['tests/test_a.py::TestLoad::test_no']],
  ['unittest-error', counts(1, 3, 1), ['test_a.T.test_ok'], ['test_a.T.test_skip']],
  ['gotest-verbose', counts(1, 1, 1), ['TestA'], ['TestC']],
  ['cargo-unwrap', counts(0, 1, 1), [], ['later']],
  ['junit5', counts(1, 1, 0), [], []],
  ['maven-test', counts(1, 1, 0), [], []],
  ['rspec-expect', counts(0, 2, 1), [], []],
  ['minitest', counts(1, 1, 0), ['CartTest#test_ok'], []],
  ['phpunit', counts(1, 1, 0), [], []],
])('counts and names the tests of %s', (name, expected, passed, skipped) => {
  expect(resultsOf(capture(name))).toMatchObject({ counts: expected, passed, skipped });
});

it.each([
  ['3 passed, 1 skipped, 2 warnings in 0.12s', counts(3, 0, 1)],
  ['===== no tests ran in 0.01s =====', counts(0, 0, 0)],
  ['Ran 4 tests in 0.002s\n\nOK (skipped=1, expected failures=1)', counts(2, 0, 2)],
  ['Tests:       1 todo, 2 passed, 3 total', counts(2, 0, 1)],
  [' Test Files  1 passed (1)\n      Tests  2 passed | 1 skipped (3)', counts(2, 0, 1)],
  ['  3 passing (2ms)', counts(3, 0, 0)],
  [
    '[INFO] Tests run: 2, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.1 s\n[INFO] Tests run: 2, Failures: 0, Errors: 0, Skipped: 0',
    counts(2, 0, 0),
  ],
  ['OK (5 tests, 9 assertions)', counts(5, 0, 0)],
  ['test result: ok. 2 passed; 0 failed; 0 ignored\ntest result: ok. 1 passed; 0 failed; 1 ignored', counts(3, 0, 1)],
])('reads the summary %j', (output, expected) => {
  expect(resultsOf(output)).toMatchObject({ counts: expected, failed: [] });
});

it.each(['tap', 'spec'])("agrees with this Node's %s reporter", async (reporter) => {
  const source = `const { describe, it } = require('node:test');
    describe('cart', () => {
      it('adds #1', () => {});
      it.skip('waits', () => {});
      describe('tax', () => it('rounds', () => { throw new Error('off by one'); }));
    });`;
  const box = makeSandbox({ 'a.test.js': source }, { git: false });
  const { stdout } = await box.run(process.execPath, ['--test', `--test-reporter=${reporter}`, 'a.test.js']);
  expect(resultsOf(stdout)).toEqual({
    passed: ['cart > adds #1'],
    failed: ['cart > tax > rounds'],
    skipped: ['cart > waits'],
    counts: counts(1, 1, 1),
  });
});

it('finds no results where no tests ran', () => {
  for (const name of ['node-enoent', 'py-during', 'rust-mismatch', 'tsc-multi', 'maven-compile'])
    expect(resultsOf(capture(name))).toBeUndefined();
});

function resultsOf(output: string) {
  const { tests = [], counts } = parseTestResults(output) ?? {};
  return (
    counts && {
      counts,
      passed: namesOf(tests, 'passed'),
      failed: namesOf(tests, 'failed'),
      skipped: namesOf(tests, 'skipped'),
    }
  );
}
