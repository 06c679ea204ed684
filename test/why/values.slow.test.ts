import { describe, expect, test } from 'vitest';
import { estimateTokens } from '../../src/system/text.js';
import { renderWhy } from '../../src/why/render.js';
import { makeSandbox, ROOT } from '../support/sandbox.js';
import { whyIn } from './support.js';

const NODE_TEST = "const { it } = require('node:test');\nconst assert = require('node:assert');\n";

describe('a plain script', () => {
  test.each([
    [
      'node main.js',
      {
        'main.js': `function nameOf(user, password) {
  const copy = password;
  return user.profile.name;
}
function greet(users) {
  try { JSON.parse('{'); } catch {}
  return users.map((user) => nameOf(user, 'hunter2-hunter2'));
}
greet([{ profile: { name: 'Ann' } }, { id: 7, apiKey: 90210 }]);
`,
      },
      /^SyntaxError/,
    ],
    [
      'python3 main.py',
      {
        'main.py': `def nameOf(user, password):
    copy = password
    return user["profile"]["name"]
def greet(users):
    try: int("x")
    except ValueError: pass
    return [nameOf(user, "hunter2-hunter2") for user in users]
greet([{"profile": {"name": "Ann"}}, {"id": 7, "apiKey": 90210}])
`,
      },
      /^ValueError/,
    ],
  ])('%s gives the locals of each frame, a caught error and no secret', async (command, files, caught) => {
    const result = await whyIn(files, command);
    expect(result).toMatchObject({
      status: 'explained',
      failing_tests: [],
      notes: [expect.stringContaining('No test was seen')],
    });
    const user = expect.stringMatching(/id'?: 7/);
    expect(result.suspects[0]).toMatchObject({
      function: 'nameOf',
      line: 3,
      calls: [{ arguments: { user }, threw: expect.stringMatching(/^(?:Type|Key)Error/) }, { returned: "'Ann'" }],
    });
    const [fatal, earlier] = result.thrown;
    expect(fatal.frames[0]).toMatchObject({ line: 3, locals: { user, password: '[REDACTED]' } });
    expect(fatal.frames.find((frame) => frame.function === 'greet').locals.users).toContain('Ann');
    expect(earlier).toMatchObject({ was_caught: true, error: expect.stringMatching(caught) });
    expect(
      JSON.stringify({ ...result, error: undefined }, (key, value) => (key === 'source' ? '' : value)),
    ).not.toMatch(/hunter2|90210/);
  });
});

test.each([
  [
    'vitest run --globals',
    "import { errors } from './lib.js';\nit('is clean', () => expect(errors()).toHaveLength(0));",
  ],
  ['jest', "it('is clean', () => expect(require('./lib.js').errors()).toHaveLength(0));"],
  ['python3 -m pytest', 'from lib import errors\ndef test_clean(): assert len(errors()) == 0'],
  ['python3 -m pytest -q', 'from lib import errors\ndef test_clean(): found = errors(); assert len(found) == 0'],
])('%s shows the list whose length was wrong', async (command, check) => {
  const long = `${'x'.repeat(400)}END`;
  const files = {
    'package.json': {},
    'lib.js': `exports.errors = () => [{ at: { path: ['${long}'] } }];`,
    'lib.py': `def errors(): return [{"at": {"path": ["${long}"]}}]`,
    [command.includes('pytest') ? 'test_a.py' : 'a.test.js']: check,
  };
  expect((await whyIn(files, command)).thrown[0].actual).toContain(long);
});

test('the last of many calls is kept, and async, recursive and looping functions are paired with their results', async () => {
  const files = {
    'lib.js': `exports.half = function half(n) {
  function unused() {}
  return n === 200 ? -1 : n / 2;
};
exports.load = async function load(id) {
  await null;
  return id + 1;
};
exports.count = function count(n) {
  while (n > 5) n--;
  return n < 5 ? 0 : 1 + count(n - 1);
};`,
    'a.test.js': `${NODE_TEST}const { half, load, count } = require('./lib.js');
it('works', async () => {
  count(7);
  await load(1);
  for (let n = 1; n <= 200; n++) assert.equal(half(n), n / 2);
});`,
  };
  const { suspects } = await whyIn(files, 'node --test');
  const callsOf = (name) =>
    suspects
      .find((one) => one.function === name)
      .calls.map((call) => [...Object.values(call.arguments), call.returned]);
  expect(callsOf('half')[0]).toEqual(['200', '-1']);
  expect(callsOf('load')).toEqual([['1', expect.stringMatching(/^(?:2|Promise \{ 2 \})$/)]]);
  expect(callsOf('count').sort()).toEqual([
    ['4', '0'],
    ['7', '1'],
  ]);
});

test.each([
  [
    'node main.js',
    'this',
    `class Cart {
  owner = 'Ann'; total = 0; password = 'first-secret';
  add(price, log) {
    if (price > 5) {
      log.push(price);
      this.total -= price;
    }
    this.password = 'second-secret';
  }
}
new Cart().add(7, []);
process.exitCode = 1;`,
  ],
  [
    'python3 main.py',
    'self',
    `class Cart:
    def __init__(self): self.owner, self.total, self.password = "Ann", 0, "first-secret"
    def add(self, price, log):
        if price > 5:
            log.append(price)
            self.total -= price
        self.password = "second-secret"
Cart().add(7, [])
raise SystemExit(1)`,
  ],
])('%s gives the members that a method uses, and what it changed', async (command, self, code) => {
  const { suspects } = await whyIn({ [command.split(' ')[1]]: code }, command);
  const [call] = suspects.find((one) => one.function.endsWith('add')).calls;
  const secret = { [`${self}.password`]: '[REDACTED]' };
  expect(call.arguments).toEqual({ price: '7', log: '[]', [`${self}.total`]: '0', ...secret });
  expect(call.changed).toEqual({ log: expect.stringMatching(/^\[ ?7 ?\]$/), [`${self}.total`]: '-7', ...secret });
});

describe('logpoints', () => {
  const files = {
    'unused.js': 'exports.one = 1;\n',
    'lib.js': `exports.take = (queue) => {
  if (queue.length > 99)
    return null;

  return queue.pop();
};`,
    'a.test.js': `${NODE_TEST}it('takes one', () => assert.equal(require('./lib.js').take([1, 2]), 1));
it('takes many', () => { for (let n = 0; n < 60; n++) require('./lib.js').take([n]); });`,
  };

  test('say why they show nothing, and change nothing', async () => {
    const at = [
      'lib.js:3',
      'unused.js:1',
      'lib.js:5=queue.pop()',
      'lib.js:5=gone',
      'lib.js:5={ first: queue[0] }',
      'lib.js:1',
    ];
    const result = await whyIn(files, 'node --test', { at, onlyLogpoints: true });
    expect(result.suspects).toEqual([]);
    expect(result.values).toMatchObject([
      { status: 'not_reached', hits: [] },
      { status: 'not_bound', note: expect.stringContaining('never loaded') },
      { hits: [{ error: expect.stringContaining('may change the program') }] },
      { hits: [{ error: 'ReferenceError: gone is not defined' }] },
      { hits: [{ value: '{ first: 1 }' }] },
      { hits: [{ locals: { queue: '[ 1, 2 ]' } }] },
    ]);
  });

  test('work in a passing test that --test names, and are bounded', async () => {
    const result = await whyIn(files, 'node --test', { at: ['lib.js:5=queue[0]'], test: 'MANY' });
    expect(result).toMatchObject({ status: 'passes', failing_tests: ['takes one'], values: [{ has_more: true }] });
    expect(result.values[0].hits.map(({ value }) => Number(value))).toEqual([...Array(50).keys()]);
    expect(renderWhy(result)).toMatch(/#1 0\n[\s\S]*more\n[\s\S]*#50 49/);
  });

  test('an unknown --test names the tests that failed', async () => {
    const result = await whyIn(files, 'node --test', { test: 'gives' });
    expect(result).toMatchObject({ status: 'error', summary: expect.stringContaining('takes one') });
  });

  test.each([
    ['lib.js', 'is no logpoint'],
    ['lib.js:5=', 'is no logpoint'],
    ['src/lib.js:1', 'Did you mean lib.js'],
    ['lib.js:0', 'has no line 0'],
    ['lib.js:99', 'has 6 lines'],
    ['lib.js:4', 'blank'],
    ['main.go:1', 'JavaScript, TypeScript and Python'],
  ])('--at %s is refused before anything runs', async (at, message) => {
    const box = makeSandbox({ ...files, 'main.go': 'package main\n' });
    const { code, stderr } = await box.cli(['why', '--cmd', `touch '${box.root}/ran'`, '--at', at]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(() => box.read('../ran')).toThrow();
  });
});

test('the text has source lines and values, stays short, and leaves the checkout alone', async () => {
  const steps = [...Array(12).keys()].map(
    (n) =>
      `function step${n}(state, label) {\n  return ${n < 11 ? `step${n + 1}(state, label)` : 'state.gone.size'};\n}`,
  );
  const box = makeSandbox({
    'lib.js': `${steps.join('\n')}\nexports.run = step0;`,
    'a.test.js': `${NODE_TEST}it('runs', () => require('./lib.js').run({ rows: Array(500).fill('row') }, 'y'.repeat(9000)));`,
  });
  const { code, stdout, stderr } = await box.cli(['why', '--cmd', 'node --test', '--runs', '1']);
  expect([code, stderr, box.git('status', '--porcelain', '--ignored')]).toEqual([0, '', '']);
  expect(stdout).toMatch(
    /^EXPLAINED: "runs" fails[\s\S]*1\. step11 lib\.js:34-36[\s\S]*35 \| return state\.gone\.size;\n +in failing test: \(state = \{ rows/,
  );
  expect(stdout).toContain('--at "lib.js:35=');
  expect(estimateTokens(stdout)).toBeLessThan(700);
});

test('code that was compiled beforehand is mapped through its map file, and a file that does not load is explained', async () => {
  const files = {
    '.gitignore': 'out\n',
    'src/limit.ts':
      'interface Rule {\n  most?: { value: number };\n}\nexport function limitOf(rule: Rule) {\n  return rule.most!.value;\n}\n',
    'a.test.js': `${NODE_TEST}const limit = require('./out/limit.js').limitOf({ least: 1 });\nit('has one', () => assert.ok(limit));`,
  };
  const setup = 'tsc src/limit.ts --outDir out --sourceMap --noCheck --noResolve --lib es5';
  const { failing_tests, suspects, thrown } = await whyIn(files, 'node --test', { setup });
  expect(failing_tests).toEqual(['a.test.js']);
  expect(suspects[0]).toMatchObject({ file: 'src/limit.ts', function: 'limitOf', line: 5 });
  expect(thrown[0].frames[0]).toMatchObject({ file: 'src/limit.ts', line: 5, locals: { rule: '{ least: 1 }' } });
});

test('a missing runner is an error, and another language gets its frames and the suspect commit', async () => {
  const box = makeSandbox({ 'check.sh': '#!/bin/sh\n. ./lib.sh\n', 'lib.sh': 'true\n' });
  expect(await box.json(['why', '--cmd', 'no-such-runner'])).toMatchObject({ status: 'error' });
  box.write({ 'lib.sh': 'echo "lib.sh:1:5: error: out of stock"; exit 1\n' });
  box.commit('Check the stock');
  box.git('config', '--global', 'blame.ignoreRevsFile', '.git-blame-ignore-revs');
  const result = await box.json(['why', '--cmd', './check.sh', '--runs', '1']);
  expect(result).toMatchObject({
    status: 'explained',
    suspects: [{ file: 'lib.sh', line: 1 }],
    notes: [expect.stringContaining('No test was seen')],
  });
  expect(result.changes[0]).toMatchObject({ subject: 'Check the stock', why: 'last changed this line' });
  expect(result.diffs).toMatch(/^-true\n\+echo/m);
});

test('the library takes a logpoint as text, and refuses a bad one', async () => {
  const box = makeSandbox({ 'main.js': 'const half = 21 / 2;\nprocess.exitCode = half % 1 ? 1 : 0;\n' });
  const call = (at) => `require(${JSON.stringify(ROOT)}).why({ cmd: 'node main.js', runs: 1, at: ['${at}'] })`;
  const script = `${call('main.js:9')}.catch((error) => ${call('main.js:2=half')}.then(({ values }) => console.log(error.message, values[0].hits[0].value)))`;
  expect((await box.run('node', ['-e', script])).stdout).toMatch(/^main\.js has no line 9\..* 10\.5\n$/s);
});

test('a test that fails in other code gets suspects of its own, and a logpoint that only it reaches has values', async () => {
  const files = {
    'sums.js':
      'exports.add = function add(a, b) {\n  return a - b;\n};\nexports.half = function half(a) {\n  return a / 3;\n};\n',
    'sums.test.js': `${NODE_TEST}const { add, half } = require('./sums');
it('adds', () => assert.equal(add(1, 2), 3));
it('adds again', () => assert.equal(add(2, 2), 4));
it('halves', () => assert.equal(half(6), 3));
`,
  };
  const result = await whyIn(files, 'node --test', { mostFailures: 3, at: ['sums.js:5=a'] });
  expect(result).toMatchObject({
    test: { name: 'adds' },
    suspects: [{ function: 'add' }],
    other_failures: [{ test: { name: 'halves' }, suspects: [{ function: 'half', calls: [{ returned: '2' }] }] }],
    values: [{ status: 'reached', hits: [{ value: '6' }], note: expect.stringContaining('another failing test') }],
  });
  expect(renderWhy(result, 'dejabug')).not.toContain('add --at');
});

test('in Python, a literal on the left of a comparison is the expected value', async () => {
  const files = { 'test_name.py': "def test_name():\n    assert 'Ann' == 'ann'.upper()\n" };
  const { thrown } = await whyIn(files, 'python3 -m pytest -q');
  expect(thrown[0]).toMatchObject({ actual: "'ANN'", expected: "'Ann'" });
});
