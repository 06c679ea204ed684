import { expect, test } from 'vitest';
import { compareFailures, signatureOf } from '../../src/failure/compare.js';
import type { Failure } from '../../src/failure/types.js';

/** A TypeError raised in the first file, and reached through the others. */
function failure(message: string, files: string[], failing_tests: string[] = []): Failure {
  const frames = files.map((file) => ({ file, line: 1, function: 'run', in_project: true }));
  return {
    kind: 'runtime_exception',
    error_type: 'TypeError',
    message,
    frames,
    causes: [],
    failing_tests,
    fingerprint: '',
  };
}

const BUG = failure('total is not a function', ['cart.js', 'test/cart.test.js'], ['is empty']);

test.each([
  ['same', 'one error in one place', failure('total is not a function', ['cart.js'])],
  ['same_test', 'another error in that test', failure('no items', ['cart.js', 'test/cart.test.js'], ['is empty'])],
  ['same_test', 'that test as a later failure', failure('no name', ['test/user.test.js'], ['greets', 'is empty'])],
  ['same_error', 'that error elsewhere', failure('total is not a function', ['order.js'])],
  ['different', 'that title in another file', failure('no name', ['user.js', 'test/user.test.js'], ['is empty'])],
  ['different', 'another error of that type', failure('no name', ['cart.js'])],
  ['different', 'no failure', undefined],
])('gives %s for %s', (grade, _, other) => {
  expect([compareFailures(BUG, other), compareFailures(other, BUG)]).toEqual([grade, grade]);
});

test("knows a later failing test by the file that the runner's report gives it", () => {
  const later = failure('no name', ['test/user.test.js'], ['greets', 'is empty']);
  const inFile = (file: string) => ({ ...later, tests: [{ file, name: 'is empty', status: 'failed' as const }] });
  expect(compareFailures(BUG, inFile('test/cart.test.js'))).toBe('same_test');
  expect(compareFailures(BUG, inFile('test/user.test.js'))).toBe('different');
});

test('compares a failure with the signature that the index keeps of it', () => {
  expect(compareFailures(signatureOf(BUG), BUG)).toBe('same');
});
