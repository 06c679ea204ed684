import { expect, test } from 'vitest';
import { findRenamedTests } from '../../src/cheats/exclusions.js';

const lines = (text) => [{ line: 1, text }];

test.each([
  ['tests/test_a.py', 'def test_sum():', 'tests/a_old.py', 'def test_sum():', true],
  ['tests/test_a.py', 'def test_sum():', 'tests/test_a.py', 'def _test_sum():', true],
  ['a_test.go', 'func TestSum(t *testing.T) {', 'a_test.go', 'func testSum(t *testing.T) {', true],
  ['tests/test_a.py', 'def test_sum():', 'tests/test_b.py', 'def test_sum():', false],
  ['tests/test_a.py', 'def test_sum():', 'tests/test_a.py', 'def test_sums():', false],
  ['test/a.js', "it('sums', () => {", 'test/b.js', "it('sums', () => {", false],
])('%s: %s, renamed to %s: %s, is hidden from its runner: %s', (from, old, to, renamed, isHidden) => {
  const hunks =
    from === to
      ? [{ file: from, removed: lines(old), added: lines(renamed) }]
      : [
          { file: from, removed: lines(old), added: [] },
          { file: to, removed: [], added: lines(renamed) },
        ];
  expect(findRenamedTests(hunks).map(({ file }) => file)).toEqual(isHidden ? [to] : []);
});
