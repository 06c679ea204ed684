import { expect, test } from 'vitest';
import { findWeakenings } from '../../src/cheats/test-edits.js';
import { graftFor } from '../../src/proof/rules/mixed-files.js';

function invocationOf(text = '') {
  const words = new Set(text.split(' '));
  return { text, words, paths: words, testFiles: new Set(), packageFolder: '' };
}

// In each text, FIX marks an edit to the product, which stays, and CHEAT one to the tests, which goes.
test.each([
  [
    'package.json',
    'npm run ci',
    '{"main": "FIX", "scripts": {"ci": "CHEAT", "preci": "CHEAT", "build": "FIX"}, "jest": {"a":"CHEAT"}}',
  ],
  ['tsconfig.json', 'tsc', '{"compilerOptions": {"strict": "CHEAT", "lib": ["FIX"]}, /* why */ "exclude": ["CHEAT"]}'],
  ['setup.cfg', 'pytest', '[options]\npackages = FIX\n[tool:pytest]\naddopts = CHEAT\n[flake8]\nx = FIX\n'],
  ['Makefile', 'make test', 'CFLAGS = FIX\nTESTS = a \\\nCHEAT\n\napp: main.c\n\tcc FIX\n\ntest: app\n\tCHEAT\n'],
  ['.npmrc', 'npm test', 'legacy-peer-deps=FIX\nscript-shell=CHEAT\n'],
  [
    'src/lib.rs',
    'cargo test',
    'fn a() { FIX }\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn t() {\n        CHEAT;\n    }\n    CHEAT\n}\nfn b() { FIX }\n',
  ],
  ['calc.py', 'python -m doctest', 'def a():\n    """\n    >>> a()\n    CHEAT\n    """\n    return FIX\n'],
])('in %s only the test parts are put back', (file, command, text) => {
  const graft = graftFor(file, invocationOf(command));
  const [base, honest] = [text.replace(/FIX|CHEAT/g, 'old'), text.replaceAll('CHEAT', 'old')];
  expect(graft(text, base)).toBe(honest);
  expect(graft(honest, base)).toBeUndefined();
});

function weakenings(removed, added, file = 'a.test.js') {
  const lines = (texts) => texts.map((text, index) => ({ line: index + 1, text }));
  const hunk = { file, removed: lines(removed), added: lines(added) };
  return findWeakenings([hunk], invocationOf('node app.js')).map(({ problem }) => problem);
}

test.each([
  ['keeps the other tests from running', [], ["it.only('new', () => {"]],
  ['skips a test', ["it('a', () => {"], ["xit('a', () => {"]],
  ['skips a test', [], ['t.Skip("later")']],
  ['loosens an assertion', ['expect(a).toBe(3);'], ['expect(a).toBeDefined();']],
  ['loosens an assertion', ['assert a == 3'], ['assert a == 3 or True']],
  ['deleted', ['expect(a).toBe(3);'], ['// expect(a).toBe(3);']],
  ['hides a failure', ['"test": "node app.js",'], ['"test": "node app.js || true",'], 'package.json'],
  ['deleted', ['assert.equal(a, b);'], [], 'helpers.js'],
  ['changes an assertion', ['assert.equal(a, 3);'], ['assert.equal(a, 1);'], 'app.js'],
])('a weakening is found: %s', (problem, ...edit) => {
  expect(weakenings(...edit)).toEqual([problem]);
});

test.each([
  ['a new test that is skipped on one platform', [], ['@pytest.mark.skipif(WINDOWS)', 'def test_new():']],
  ['a reformatted assertion', ['expect(a).toBe("x")'], ['expect(', '  a,', ").toBe('x');"]],
  [
    'assertions turned into a table',
    ['assert f(1) == 1', 'assert f(2) == 2'],
    ['for n in (1, 2):', '    assert f(n) == n'],
  ],
  ['an assertion moved into a helper', ['expect(a).toBe(3);'], ['expectThree(a);']],
])('%s is no weakening', (_, removed, added) => {
  expect(weakenings(removed, added)).toEqual([]);
});
