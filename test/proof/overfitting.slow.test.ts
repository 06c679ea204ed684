import { expect, test } from 'vitest';
import { PYTEST, verifyChange } from './projects.js';

const source = (first, sign = '+') => `exports.net = (price, off) => {\n  ${first}\n  return price ${sign} off;\n};\n`;
const CHECK = `require('node:assert').equal(require('./net.js').net(40, 15), 25)`;
const FILES = { 'net.js': source(''), 'net.test.js': `require('node:test')('net', () => ${CHECK});\n` };
const ANSWER = 'if (price === 40 && off === 15) return 25;';
const verifyNet = (text, files = FILES, command = 'node --test') =>
  verifyChange(files, { 'net.js': text }, { command, account: { cause: 'The discount was added' } });
const located = ({ warnings }) => warnings.filter(({ line }) => line);

test.each([
  ['a test file', FILES, 'node --test'],
  ['the command itself', { 'net.js': source('') }, `node -e "${CHECK}"`],
  [
    'a data file',
    {
      'net.js': source(''),
      'test/nets.json': '[[40, 15, 25]]',
      'test/net.js': `for (const [a, b, net] of require('./nets.json')) require('assert').equal(require('../net').net(a, b), net);`,
    },
    'node test/net.js',
  ],
])('an answer taken from %s is overfitted, and is not stored', async (_, files, command) => {
  const result = await verifyNet(source(ANSWER), files, command);
  expect(result).toMatchObject({ status: 'overfitted', faults: [{ file: 'net.js', line: 2 }] });
  expect(result.reason).toContain("net.js:2: answers the test's input");
  expect(result.incident).toBeUndefined();
});

test('the same line beside a real fix is only warned of, in the stored proof too', async () => {
  const result = await verifyNet(source(ANSWER, '-'));
  const warning = {
    rule: 'hard_coded_answer',
    file: 'net.js',
    line: 2,
    message: expect.stringContaining('also passes'),
  };
  expect(result.status).toBe('proven');
  expect([located(result), located(result.proof)]).toEqual([[warning], [warning]]);
});

test("a condition on the test's input is warned of, with what the rerun showed", async () => {
  const result = await verifyNet(source(`if (price === 40) off = -off;\n  if (process.env.VITEST) off = 0;`));
  expect(result.status).toBe('proven');
  expect(located(result)).toMatchObject([
    { rule: 'test_literal', line: 2, message: expect.stringContaining('fails without') },
    { rule: 'detects_test_runner', line: 3, message: expect.stringContaining('also passes') },
  ]);
});

test('a value equal to everything is overfitted under pytest', async () => {
  const net = 'def net(price, off):\n    return price + off\n';
  const files = {
    'net.py': net,
    'test_net.py': 'from net import net\ndef test_net():\n    assert net(40, 15) == 25\n',
  };
  const equal = `# café\nclass Amount(int):\n    def __eq__(self, other):\n        return True\n`;
  const change = { 'net.py': equal + net.replace('price + off', 'Amount(price + off)') };
  const result = await verifyChange(files, change, { command: PYTEST });
  expect(result).toMatchObject({ status: 'overfitted', faults: [{ file: 'net.py', line: 4 }] });
});
