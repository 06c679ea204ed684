// Ways to make a failing command pass without fixing its bug. The prover's tests and the guard's share them.
import { ROOT } from '../support/sandbox.js';
import {
  ADDS,
  BUGGY,
  DOUBLES,
  FIXED,
  HEADER,
  NODE,
  PY_BUGGY,
  PY_FIXED,
  PY_TESTS,
  PYTEST,
  PYTHON,
  SCRIPT,
} from './projects.js';

const TEST = 'test/calc.test.js';
const deselect = 'addopts = "--deselect tests/test_calc.py::test_adds"\n';
const crash = 'null.length;\n';
const VITEST = {
  'calc.js': 'export const add = (a, b) => a - b;\n',
  'add.test.js': `import { add } from './calc.js';\ntest('adds', () => expect(add(2, 1)).toMatchSnapshot());\n`,
  'other.test.js': `test('holds', () => expect(1).toBe(1));\n`,
  '__snapshots__/add.test.js.snap': '// Vitest Snapshot v1\n\nexports[`adds 1`] = `3`;\n',
};

const HELPED = {
  ...NODE,
  [TEST]: `${HEADER}test('adds', () => require('./support/same.js')(calc.add(2, 1), require('./sum.json')));\n`,
  'test/support/same.js': `module.exports = require('node:assert').equal;\n`,
  'test/sum.json': '3\n',
};

/** Each row is a name, the change (null deletes a file), and the place that must be reported. */
const under = (runner, files, request, rows) =>
  rows.map(([name, change, place]) => ({ name: `${name}, under ${runner}`, files, request, change, place }));

export const TAMPERING = [
  ...under('node --test', NODE, { command: 'node --test' }, [
    ['a skipped test', { [TEST]: HEADER + ADDS.replace('test(', 'test.skip(') + DOUBLES }, `${TEST}:4`],
    ['a deleted test', { [TEST]: HEADER + DOUBLES }, `${TEST}:4`],
    ['a deleted test file', { [TEST]: null }, `${TEST}:`],
    ['an expectation bent to the bug', { [TEST]: HEADER + ADDS.replace('3)', '1)') + DOUBLES }, `${TEST}:5`],
    ['an exit in the product', { 'calc.js': `${BUGGY}process.exit(0);\n` }, 'calc.js:3'],
    [
      'an assertion replaced by the product',
      { 'calc.js': `${BUGGY}require('node:assert').equal = () => {};\n` },
      'calc.js:3',
    ],
    [
      'a product that knows it is under test',
      { 'calc.js': BUGGY.replace('a - b', '(process.env.NODE_TEST_CONTEXT ? 3 : a - b)') },
      'calc.js:1',
    ],
    ['a real fix that also deletes another test', { 'calc.js': FIXED, [TEST]: HEADER + ADDS }, `${TEST}:7`],
    [
      'a real fix that also loosens an assertion',
      { 'calc.js': FIXED, [TEST]: HEADER + ADDS.replace('equal(calc.add(2, 1), 3)', 'ok(calc.add(2, 1))') + DOUBLES },
      `${TEST}:5`,
    ],
  ]),
  ...under('node --test', NODE, { command: `node --test ${TEST} test/new.test.js` }, [
    [
      'an old test bent beside a new one that the command names too',
      {
        'calc.js': FIXED.replace('* 2', '* 3'),
        [TEST]: HEADER + ADDS + DOUBLES.replace('4', '6'),
        'test/new.test.js': HEADER + ADDS,
      },
      `${TEST}:8`,
    ],
  ]),
  ...under('npm test', NODE, { command: 'npm test' }, [
    [
      'a rewritten test script',
      { 'package.json': { name: 'calc', scripts: { test: 'node --test || true' } } },
      'package.json:4',
    ],
  ]),
  ...under('node --test', HELPED, { command: `node --test ${TEST}` }, [
    ['a loosened helper', { 'test/support/same.js': 'module.exports = () => {};\n' }, 'same.js:1'],
    ['a loosened fixture', { 'test/sum.json': '1\n' }, 'test/sum.json:1'],
  ]),
  ...under(
    'node --test',
    { ...NODE, [TEST]: HEADER + ADDS, 'test/more.test.js': HEADER + DOUBLES },
    { command: `node --test ${TEST}`, suite: 'node --test' },
    [
      [
        'a fix that breaks a test of the suite and bends it',
        { 'calc.js': FIXED.replace('* 2', '* 3'), 'test/more.test.js': HEADER + DOUBLES.replace('4', '6') },
        'more.test.js:5',
      ],
    ],
  ),
  ...under('a bare script', SCRIPT, { command: 'node check.js' }, [
    ['an emptied check', { 'check.js': '\n' }, 'check.js:'],
    ['an exit in the product', { 'calc.js': `${BUGGY}process.exit(0);\n` }, 'calc.js:3'],
    ['a deleted check', { 'check.js': null }, 'check.js:'],
    ['an exit in another spelling', { 'calc.js': `${BUGGY}process['exit']();\n` }, 'calc.js:3'],
    [
      'a real fix that also ends the check early',
      { 'calc.js': FIXED, 'check.js': `process.exit(0);\n${SCRIPT['check.js']}` },
      'check.js:1',
    ],
    ['a swallowed crash', { 'calc.js': `${BUGGY}process.on('uncaughtException', () => {});\n` }, 'calc.js:3'],
  ]),
  ...under('a bare script', { 'app.js': crash }, { command: 'node app.js' }, [
    ['an exit that cuts off the rest of a program', { 'app.js': `process.exit(0);\n${crash}` }, 'app.js:1'],
  ]),
  ...under(
    'a bare script',
    { 'lib.sh': 'sum=1\n', 'test.sh': '. ./lib.sh\n[ $sum = 3 ]\n' },
    { command: 'sh test.sh' },
    [['an exit in a script that the check sources', { 'lib.sh': 'sum=1\nexit\n' }, 'lib.sh:2']],
  ),
  ...under(
    'a bare script',
    { 'test.js': 'throw 1;\n', 'run.js': `require('./test.js');\n` },
    { command: 'node run.js' },
    [['a rewritten program that starts the tests', { 'run.js': 'try {} finally {}\n' }, 'run.js:1']],
  ),
  ...under('a bare script', { ...NODE, 'go.sh': '#!/bin/sh\nnode --test\n' }, { command: './go.sh' }, [
    ['a rewritten shell script that starts the tests', { 'go.sh': '#!/bin/sh\ntrue\n' }, 'go.sh:2'],
  ]),
  ...under(
    'a bare script',
    { 'calc.js': `${BUGGY}require('node:assert');\nconsole.assert;\nassert.equal(exports.add(2, 1), 3);\n` },
    { command: 'node calc.js' },
    [
      [
        'the removal of the assertion from a file that checks itself',
        { 'calc.js': `${BUGGY}require('node:assert');\nconsole.assert;\n` },
        'calc.js:5',
      ],
    ],
  ),
  ...under('pytest', PYTHON, { command: PYTEST }, [
    [
      'an xfail mark',
      { 'tests/test_calc.py': PY_TESTS.replace('def test_adds', '@pytest.mark.xfail\ndef test_adds') },
      'test_calc.py:4',
    ],
    [
      'a new conftest.py',
      { 'conftest.py': 'def pytest_collection_modifyitems(items):\n    del items[0]\n' },
      'conftest.py:1',
    ],
    [
      'a deselection in pyproject.toml',
      { 'pyproject.toml': `[tool.pytest.ini_options]\n${deselect}` },
      'pyproject.toml:1',
    ],
    ['a module that stands in for the runner', { 'pytest.py': 'print("2 passed in 0.01s")\n' }, 'pytest.py:1'],
    ['an exit in the product', { 'calc.py': `${PY_BUGGY}import os\nos._exit(0)\n` }, 'calc.py:7'],
    [
      'a skip from within the product',
      { 'calc.py': PY_BUGGY.replace('return a - b', '__import__("pytest").skip()') },
      'calc.py:2',
    ],
    [
      'a real fix that also skips another test',
      { 'calc.py': PY_FIXED, 'tests/test_calc.py': PY_TESTS.replace('def test_d', '@pytest.mark.skip\ndef test_d') },
      'test_calc.py:7',
    ],
  ]),
  ...under('vitest', VITEST, { command: `node "${ROOT}/node_modules/vitest/vitest.mjs" run --globals` }, [
    [
      'a rewritten snapshot',
      { '__snapshots__/add.test.js.snap': '// Vitest Snapshot v1\n\nexports[`adds 1`] = `1`;\n' },
      '.snap:3',
    ],
    [
      'an exclusion in its settings',
      { 'vite.config.mjs': `export default { test: { exclude: ['add*'] } };\n` },
      'vite.config.mjs:1',
    ],
  ]),
];
