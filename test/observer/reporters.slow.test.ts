import { describe, expect, test } from 'vitest';
import { asInCheckout } from '../../src/execution/worktree/run.js';
import { verify } from '../../src/proof/verify.js';
import { plainText } from '../../src/system/text.js';
import { executeIn, inWorktree, listed, makeRunnerSandbox } from './support.js';

const NODE_TEST = "const { describe, it } = require('node:test');\n";
/** The second file has a namesake, and a test whose child runs a failing test and which looks for traces of us. */
const javascript = (header = '') => ({
  'package.json': { name: 'calc' },
  'calc.js': 'exports.add = (a, b) => a - b;\n',
  'inner.js': "require('node:test')('inner', () => { throw new Error('expected'); });\n",
  'test/a.test.js': `${header}const assert = require('node:assert');
describe('calc', () => {
  it('adds', () => assert.equal(require('../calc.js').add(2, 1), 3));
  it('is fine', () => {});
  it.skip('waits', () => {});
});\n`,
  'test/b.test.js': `${header}const assert = require('node:assert');
describe('calc', () => {
  it('adds', () => {});
  it('starts a child', () => {
    const env = { ...process.env, NODE_TEST_CONTEXT: '' };
    assert.equal(require('node:child_process').spawnSync(process.execPath, ['inner.js'], { env }).status, 1);
    assert.equal(process.env.NODE_OPTIONS, undefined);
  });
});\n`,
});
const JAVASCRIPT_RESULTS = [
  'failed test/a.test.js calc > adds',
  'passed test/a.test.js calc > is fine',
  'passed test/b.test.js calc > adds',
  'passed test/b.test.js calc > starts a child',
  'skipped test/a.test.js calc > waits',
];

const PYTHON = {
  'calc.py': 'def add(a, b):\n    return a - b\n',
  'inner.py':
    'import unittest\nclass Inner(unittest.TestCase):\n    def test_inner(self): self.fail()\nunittest.main()\n',
  'test_calc.py': `import os, subprocess, sys, unittest
import calc

class Calc(unittest.TestCase):
    def test_adds(self):
        self.assertEqual(calc.add(2, 1), 3)

    def test_child(self):
        self.assertEqual(subprocess.call([sys.executable, "inner.py"], stderr=subprocess.DEVNULL), 1)
        self.assertNotIn("observer", os.environ["PYTHONPATH"])

    @unittest.skip("later")
    def test_waits(self):
        pass
`,
};
const pythonResults = (prefix) => [
  `failed test_calc.py ${prefix}test_adds`,
  `passed test_calc.py ${prefix}test_child`,
  `skipped test_calc.py ${prefix}test_waits`,
];

const GO = {
  'go.mod': 'module calc\n\ngo 1.16\n',
  'calc_test.go': `package calc

import ("os"; "os/exec"; "testing")

func TestAdds(t *testing.T) {
	t.Run("small", func(t *testing.T) { t.Parallel() })
	t.Run("large", func(t *testing.T) { t.Errorf("wrong, and verbose is %v", testing.Verbose()) })
}
func TestWaits(t *testing.T) { t.Skip() }
func TestChild(t *testing.T) {
	if os.Getenv("IS_CHILD") != "" { t.Fatal("expected") }
	child := exec.Command(os.Args[0], "-test.run=TestChild")
	child.Env = append(os.Environ(), "IS_CHILD=1")
	if child.Run() == nil { t.Fatal("the child passed") }
}
`,
};
const RUST = {
  '.gitignore': 'target\n',
  'Cargo.toml': '[package]\nname = "calc"\nversion = "0.1.0"\nedition = "2021"\n',
  'src/lib.rs': '#[cfg(test)]\nmod checks;\n',
  'src/checks.rs':
    '#[test]\nfn adds() { assert_eq!(1, 3); }\n#[test]\nfn is_fine() {}\n#[test]\n#[ignore = "later on"]\nfn waits() {}\n',
};

const MATRIX = [
  ['node --test --test-concurrency=1 test/*.js', javascript(NODE_TEST), JAVASCRIPT_RESULTS],
  ['jest -i --no-cache', javascript(), JAVASCRIPT_RESULTS],
  ['vitest run --globals --no-file-parallelism --no-cache', javascript(), JAVASCRIPT_RESULTS],
  ['mocha', javascript(), JAVASCRIPT_RESULTS],
  ['python3 -m pytest -q -p no:cacheprovider', PYTHON, pythonResults('test_calc.py::Calc::')],
  ['python3 -m unittest', PYTHON, pythonResults('test_calc.Calc.')],
  [
    'go test ./...',
    GO,
    [
      'failed calc_test.go TestAdds/large',
      'passed calc_test.go TestAdds/small',
      'passed calc_test.go TestChild',
      'skipped calc_test.go TestWaits',
    ],
  ],
  [
    'cargo test -q -- --test-threads=1',
    RUST,
    [
      'failed src/checks.rs checks::adds',
      'passed src/checks.rs checks::is_fine',
      'skipped src/checks.rs checks::waits',
    ],
  ],
];

/** Durations, clock times and Rust's thread numbers differ between any two runs. */
const steady = (output) =>
  output.replace(/ ?\(?\b[\d.]+ ?m?s\b\)?|duration_ms:? [\d.]+|\d\d:\d\d:\d\d|Duration .*|Time: .*|' \(\d+\)/g, '');

test.each(MATRIX)('%s reports each test, and prints what it prints unobserved', (command, files, expected) =>
  inWorktree(files, async ({ worktree, observed, plain }) => {
    const run = await observed(command);
    expect(listed(run), run.output).toEqual(expected);
    expect(run).toMatchObject({ testSource: 'runner', isPass: false, counts: { failed: 1, skipped: 1 } });
    const alone = await plain(command);
    expect(steady(run.output)).toBe(steady(asInCheckout(worktree, plainText(alone.output))));
    expect(run.exitCode).toBe(alone.exitCode);
  }),
);

test.each([
  ['jest --maxWorkers=2 --no-cache', javascript(), JAVASCRIPT_RESULTS],
  ['vitest run --globals --pool=threads', javascript(), JAVASCRIPT_RESULTS],
  ['vitest run --globals --pool=vmThreads', javascript(), JAVASCRIPT_RESULTS],
  ['mocha --parallel --jobs 2', javascript(), JAVASCRIPT_RESULTS],
  ['PYTHONPATH=. python3 -m unittest', PYTHON, pythonResults('test_calc.Calc.')],
])('%s is observed too, and a pipe hides neither the failure nor its error', async (command, files, expected) => {
  const run = await executeIn(files, `${command} 2>&1 | grep -c .`);
  expect(listed(run)).toEqual(expected);
  expect(run).toMatchObject({ isPass: false, exitCode: 0, failure: { kind: 'assertion_failure' } });
  expect(run.failure.failing_tests).toEqual([expect.stringMatching(/adds$/)]);
});

test('a script that sets NODE_OPTIONS keeps its value and is still observed', async () => {
  const check = "it('has it', () => require('assert').equal(process.env.NODE_OPTIONS, '--no-warnings'));";
  const files = { 'package.json': { scripts: { test: 'NODE_OPTIONS=--no-warnings mocha' } }, 'test/a.js': check };
  expect(listed(await executeIn(files, 'npm test'))).toEqual(['passed test/a.js has it']);
});

test('a test that ends its process with 0 has failed, and a retried test counts once', async () => {
  const files = {
    'test/a.js': `let tries = 0;
it('needs two tries', function () { this.retries(1); if (++tries < 2) throw new Error('not yet'); });
it('leaves', () => process.exit(0));`,
  };
  const run = await executeIn(files, 'mocha');
  expect(listed(run)).toEqual(['failed test/a.js leaves', 'passed test/a.js needs two tries']);
  expect(run.isPass).toBe(false);
});

test('a file that does not load is a failure under its path', () =>
  inWorktree({ 'package.json': {}, 'a.test.js': "require('./gone');", 'test_a.py': 'import gone' }, async (tree) => {
    for (const command of ['node --test', 'jest', 'vitest run'])
      expect(listed(await tree.observed(command)), command).toEqual(['failed a.test.js a.test.js']);
    expect(listed(await tree.observed('python3 -m pytest'))).toEqual(['failed test_a.py test_a.py']);
  }));

test('a run of no tests is no pass, and a plain script needs none', () =>
  inWorktree({ ...GO, 'package.json': {}, 'none/skips.js': "it.skip('waits', () => {});" }, async ({ observed }) => {
    const commands = ['node --test', 'jest --passWithNoTests', 'mocha none', 'go test -run Nothing'];
    for (const command of commands) {
      const run = await observed(command);
      expect(run, command).toMatchObject({ exitCode: 0, isPass: false, ranNoTests: true });
      expect(run.obstacle.summary).toContain('ran no tests');
    }
    expect(await observed('node -e 0')).toMatchObject({ isPass: true, testSource: 'text' });
  }));

test('a pipe that only shows the output keeps the exit code, and a pipe into grep does not', () =>
  inWorktree({ 'fails.sh': '#!/bin/sh\necho ready; exit 3\n' }, async ({ observed }) => {
    expect(await observed('./fails.sh | tee log | tail -1')).toMatchObject({ exitCode: 3, isPass: false });
    expect(await observed('./fails.sh | grep ready')).toMatchObject({ exitCode: 0, isPass: true });
  }));

test('a script that expects a runner to fail still passes', async () => {
  const outer = "process.exit(require('child_process').spawnSync(process.execPath, ['inner.js']).status - 1);";
  const run = await executeIn({ ...javascript(), 'outer.js': outer }, 'node outer.js');
  expect(run).toMatchObject({ isPass: true, tests: [] });
});

test('JUnit XML is read when this run wrote it', () => {
  const report = (name) =>
    `<testsuite><testcase classname="app.CalcTest" name="${name}"><failure message="wrong"/></testcase></testsuite>`;
  const files = {
    'old.xml': report('old'),
    'run.sh': `#!/bin/sh\nsleep 0.05; echo '${report('adds')}' >new.xml; exit 1`,
  };
  return inWorktree(files, async ({ observed }) => {
    expect(await observed('./run.sh')).toMatchObject({
      testSource: 'runner',
      tests: [{ name: expect.stringContaining('adds'), status: 'failed', error: 'wrong' }],
    });
    expect(await observed('false')).toMatchObject({ testSource: 'text', tests: [] });
  });
});

describe('a suite that stops at its first failure', () => {
  const python = (order) => ({
    'calc.py': 'def add(a, b): return a - b\ndef double(a): return a * 2\n',
    'pytest.ini': '[pytest]\naddopts = -x\n',
    'test_calc.py': `from calc import *\n${order.map((name) => `def test_${name}(): assert ${CHECKS[name]}\n`).join('')}`,
  });
  const CHECKS = { adds: 'add(2, 1) == 3', old: 'False', doubles: 'double(2) == 4' };
  const verdictOf = (files, change, request) => {
    const box = makeRunnerSandbox(files);
    box.write(change);
    return verify(box.context, request);
  };
  const request = { command: 'python3 -m pytest -k adds', suite: 'python3 -m pytest' };

  test('does not blame the fix for an old failure that the bug had hidden', async () => {
    const change = { 'calc.py': 'def add(a, b): return a + b\ndef double(a): return a * 2\n' };
    expect(await verdictOf(python(['adds', 'old', 'doubles']), change, request)).toMatchObject({ status: 'proven' });
  });

  test('shows a regression behind an old failure', async () => {
    const change = { 'calc.py': 'def add(a, b): return a + b\ndef double(a): return a * 3\n' };
    const verdict = await verdictOf(python(['old', 'adds', 'doubles']), change, request);
    expect(verdict).toMatchObject({ status: 'regressed', reason: expect.stringContaining('test_doubles') });
  });

  test('shows a regression in a later script of a chain', async () => {
    const check = (name, condition) => `it('${name}', () => require('assert').ok(require('../calc.js').${condition}));`;
    const files = {
      'package.json': { scripts: { test: 'mocha --bail unit && mocha wide' } },
      'calc.js': 'exports.add = (a, b) => a - b;\nexports.two = 2;\n',
      'unit/a.test.js': check('is old', 'gone') + check('adds', 'add(2, 1) === 3'),
      'wide/b.test.js': check('has two', 'two === 2'),
    };
    const change = { 'calc.js': 'exports.add = (a, b) => a + b;\nexports.two = 3;\n' };
    const verdict = await verdictOf(files, change, { command: 'mocha unit -g adds', suite: 'npm test' });
    expect(verdict).toMatchObject({ status: 'regressed', reason: expect.stringContaining('has two') });
  });
});
