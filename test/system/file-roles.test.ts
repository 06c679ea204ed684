import { expect, test } from 'vitest';
import { isTestFile, roleOf } from '../../src/system/file-roles.js';

test.each([
  [
    'test',
    'src/cart.test.tsx test.js tests/helpers.py pkg/cart_test.go src/testUtils.ts spec/cart_spec.rb CartTest.java',
  ],
  ['fixture', 'tests/data/expected.json pkg/testdata/input.txt expected.json test_cases.yaml'],
  [
    'setting',
    'conftest.py pytest.ini jest.config.ts vitest.workspace.js .mocharc.yml src/__mocks__/fs.js src/setupTests.js',
  ],
  [
    'source',
    'src/test-results.ts src/Latest.java contest.py features/cart.js api/openapi_spec.py check.js tsconfig.json',
  ],
])('the role %s', (role, files) => {
  expect(files.split(' ').filter((file) => roleOf(file) !== role)).toEqual([]);
});

test.each([
  ['src/spec.js', false],
  ['cypress/login.cy.js', true],
  ['src/__snapshots__/cart.test.js.snap', true],
  ['conftest.py', true],
  ['jest.config.js', false],
])('recall and mining take %s for a test file: %s', (file, expected) => {
  expect(isTestFile(file)).toBe(expected);
});
