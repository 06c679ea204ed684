import { describe, expect, test } from 'vitest';
import { findPolluters } from '../../src/why/order.js';
import { whyIn } from './support.js';

const NODE_TEST = "const { it } = require('node:test');\n";
const javascript = (header = '') => ({
  'package.json': { scripts: { test: 'mocha --exit "test/*.js"' } },
  'cart.js': 'const items = [];\nexports.add = (item) => items.push(item);\nexports.size = () => items.length;\n',
  'test/a.test.js': `${header}const cart = require('../cart.js');
it('is first', () => {});
it('adds (one)', () => { cart.add('tea'); });
it('is third', () => {});
it('starts empty', () => require('node:assert').equal(cart.size(), 0));`,
});
const PYTHON = {
  'cart.py': 'items = []\ndef size(): return len(items)\n',
  'test_a.py':
    'import unittest, cart\nclass A(unittest.TestCase):\n    def test_adds(self): cart.items.append(1)\n    def test_idles(self): pass\n',
  'test_b.py':
    'import unittest, cart\nclass B(unittest.TestCase):\n    def test_empty(self): self.assertEqual(cart.size(), 0)\n',
};
const GO = {
  'go.mod': 'module cart\n\ngo 1.16\n',
  'cart_test.go': `package cart
import "testing"
var items int
func TestAdds(t *testing.T) { items++ }
func TestEmpty(t *testing.T) { if items != 0 { t.Fatal("not empty") } }
`,
};

describe('a test that passes alone', () => {
  test.each([
    ['node --test', javascript(NODE_TEST), 'adds (one)', /^node --test .*adds.*starts empty.* test\/a\.test\.js$/],
    [
      'npm test',
      javascript(),
      'adds (one)',
      /^mocha --exit -g '\^\(adds \\\(one\\\)\|starts empty\)\$' test\/a\.test\.js$/,
    ],
    [
      'python3 -m pytest -q .',
      PYTHON,
      'test_a.py::A::test_adds',
      /-q test_a\.py::A::test_adds test_b\.py::B::test_empty$/,
    ],
    [
      'python3 -m unittest discover',
      PYTHON,
      'test_a.A.test_adds',
      /unittest test_a\.A\.test_adds test_b\.B\.test_empty$/,
    ],
    ['go test ./...', GO, 'TestAdds', /-run '\^\(TestAdds\|TestEmpty\)\$'$/],
  ])('under %s is bisected to its polluter', async (command, files, polluter, reproduce) => {
    const result = await whyIn(files, command);
    expect(result).toMatchObject({
      status: 'order_dependent',
      polluters: [polluter],
      reproduce: expect.stringMatching(reproduce),
    });
    if (files !== GO) expect(result.suspects[0].calls[0]).toMatchObject({ test: 'failing', returned: '1' });
  });

  test('may be polluted by the loading of a file, or by a file on disk', async () => {
    const loads = {
      'test/a.js': "process.env.MODE = 'x';\nit('idles', () => {});",
      'test/b.js': "it('has no mode', () => require('assert').ok(!process.env.MODE));",
    };
    expect(await whyIn(loads, 'mocha')).toMatchObject({ polluters: ['test/a.js'] });
    const writes = {
      'a.test.js': `${NODE_TEST}it('locks', () => require('fs').writeFileSync('lock', ''));`,
      'b.test.js': `${NODE_TEST}it('is free', () => require('assert').ok(!require('fs').existsSync('lock')));`,
    };
    expect(await whyIn(writes, 'node --test --test-concurrency=1')).toMatchObject({ polluters: ['locks'] });
  });

  test('may need two polluters together', async () => {
    const all = [...Array(200).keys()].map((n) => ({ file: `${n >> 4}.js`, name: `test ${n}`, status: 'passed' }));
    const needed = [all[3], all[140]];
    expect(await findPolluters(all[150], all, async (tests) => needed.every((one) => tests.includes(one)))).toEqual(
      needed,
    );
  });
});

test.each([
  ['fails first', 0],
  ['passes first', 1],
])('a test that fails every third time and %s has its rate and its values', async (_, offset) => {
  const files = {
    'dice.js': `const fs = require('fs'), file = process.env.HOME + '/throws';
exports.roll = () => { fs.appendFileSync(file, '.'); return (fs.statSync(file).size + ${offset}) % 3; };`,
    'a.test.js': `${NODE_TEST}it('is lucky', () => require('assert').notEqual(require('./dice.js').roll(), 1));`,
  };
  const result = await whyIn(files, 'node a.test.js', { runs: 6 });
  expect(result).toMatchObject({ status: 'flaky', rate: { runs: 6, failures: 2 }, polluters: [] });
  expect(result.suspects[0].calls[0].returned).toBe('1');
});

test('a command that always passes says how often it was tried', async () => {
  expect(await whyIn({}, 'true', { runs: 3 })).toMatchObject({ status: 'passes', rate: { runs: 3, failures: 0 } });
});

describe('a hang', () => {
  test.each([
    [
      'node a.test.js',
      {
        'lib.js': 'exports.drain = function drain(left) {\n  while (left !== 0) left = -Math.abs(left);\n};',
        'a.test.js': `${NODE_TEST}it('drains', () => require('./lib.js').drain(3));`,
      },
    ],
    ['python3 main.py', { 'main.py': 'def drain(left):\n    while left != 0: left = -abs(left)\ndrain(3)\n' }],
  ])('in a loop under %s shows the stack and its locals', async (command, files) => {
    const { status, hang, suspects } = await whyIn(files, command, { timeoutMs: 4000 });
    expect([status, hang.state, suspects[0].function]).toEqual(['explained', 'running', 'drain']);
    expect(hang.frames[0]).toMatchObject({ function: 'drain', line: 2, locals: { left: '-3' } });
  });

  test("that meets the runner's own limit shows what it waits for", async () => {
    const files = {
      'lib.js': 'exports.connect = async function connect() {\n  await null;\n  await new Promise(() => {});\n};',
      'test/a.js': "it('connects', () => require('../lib.js').connect());",
    };
    const { hang } = await whyIn(files, 'mocha --timeout 500');
    expect(hang.state).toBe('waiting');
    expect(hang.frames[0]).toMatchObject({ file: 'lib.js', line: 3 });
  });
});
