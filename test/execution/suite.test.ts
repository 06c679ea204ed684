import path from 'node:path';
import { expect, test } from 'vitest';
import { findSuite } from '../../src/execution/suite/find.js';
import { rankTests } from '../../src/execution/suite/nearest.js';
import { findSelector, withTests } from '../../src/execution/suite/selection.js';
import { openRepository } from '../../src/git/repository.js';
import { makeSandbox } from '../support/sandbox.js';

test.each([
  ['npx vitest run tests/doc/a.ts -t "two words"', 'npx vitest run {tests}'],
  [
    'eslint . && TZ=UTC jest --coverage --config test/jest.config.js',
    'TZ=UTC jest --config test/jest.config.js {tests}',
  ],
  [
    'mocha --require test/support/env --reporter spec test/ test/acceptance/',
    'mocha --require test/support/env --reporter spec {tests}',
  ],
  ['node --import tsx --test "test/**/*.ts"', 'node --import tsx --test {tests}'],
  [
    'PYTHONPATH="a b" python3 -m pytest -q tests/test_a.py::T::test_b -k slow',
    'PYTHONPATH="a b" python3 -m pytest -q {tests}',
  ],
  ['python -m unittest -v tests.test_a.T.test_b', 'python -m unittest -v {tests}'],
  ['go test -race -run TestSum ./...', 'go test -race {tests}'],
  ['node test/a.test.js', undefined],
  ['go run .', undefined],
  ['pytest $FLAGS', undefined],
])('%s selects files as %s', (line, template) => expect(findSelector(line)?.template).toBe(template));

test('file names stay one word each, and Go gets packages', () => {
  expect(withTests('run {tests}', ['a b.js', "$(x)'.js", '-rf.js'])).toBe(`run "a b.js" '$(x)'\\''.js' ./-rf.js`);
  expect(withTests('go test {tests}', ['a/x_test.go', 'a/y_test.go'])).toBe('go test ./a');
});

const scripts = (scripts) => ({ 'package.json': { scripts } });
test.each([
  [
    'the settings first',
    { ...scripts({ test: 'jest' }), '.claude/dejabug.json': { suite: { command: 'tool {tests}' } } },
    {},
    'tool',
    'tool t/a.test.js',
  ],
  [
    'the test script',
    scripts({ test: 'npm run unit', unit: 'jest' }),
    {},
    'npm test',
    'npx --no-install jest t/a.test.js',
  ],
  [
    'a script that ends',
    scripts({ test: 'jest --watch', 'test:ci': 'node --test' }),
    {},
    'npm run test:ci',
    'node --test t/a.test.js',
  ],
  ["no placeholder of npm's", scripts({ test: 'echo "Error: no test specified" && exit 1' }), {}, undefined, undefined],
  ['a make target', { Makefile: 'check: all\n\t./t\n' }, {}, 'make check', undefined],
  ['a convention', { 'Cargo.toml': '' }, {}, 'cargo test', undefined],
  [
    "Python's for a Python command",
    { ...scripts({ test: 'jest' }), 'setup.py': '' },
    { command: 'uv run pytest x_test.py' },
    'uv run pytest',
    'uv run pytest t/a.test.js',
  ],
  [
    'a package above the command',
    { ...scripts({ test: 'ava' }), 't/a': '' },
    { cwd: 't' },
    'cd .. && npm test',
    'cd .. && npx --no-install ava t/a.test.js',
  ],
  [
    'a package around the change',
    { 'api/package.json': { scripts: { test: './t' } } },
    {},
    'cd api && npm test',
    undefined,
  ],
])('auto finds %s', async (_, files, request, whole, some) => {
  const box = makeSandbox(files);
  const reproduction = { command: './check', ...request, cwd: path.join(box.app, request.cwd ?? ''), suite: 'auto' };
  const suite = await findSuite(await openRepository(box.context), box.git('rev-parse', 'HEAD'), reproduction, [
    'api/a.js',
  ]);
  expect([suite?.command, suite?.some?.command(['t/a.test.js'])]).toEqual([whole, some]);
});

test('tests are ranked by their nearness to the change, without their helpers', async () => {
  const far = ['test/a.test.js', 'test/helpers/cart.js', 'test/e2e/cart.test.js', 'test/shop/b.test.js'];
  const box = makeSandbox({
    ...Object.fromEntries([...far, 'test/cart.test.js', 'test/z.test.js'].map((file) => [file, ''])),
    'test/order.test.js': "require('../src/shop/cart')",
  });
  const change = { changed: ['src/shop/cart.js', 'test/z.test.js'], accepts: () => true };
  expect(await rankTests(await openRepository(box.context), box.git('rev-parse', 'HEAD'), change)).toEqual(
    ['z', 'cart', 'order', 'shop/b', 'a'].map((name) => `test/${name}.test.js`),
  );
});
