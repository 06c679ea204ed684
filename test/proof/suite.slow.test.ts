import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { verify } from '../../src/proof/verify.js';
import { makeSandbox } from '../support/sandbox.js';
import { ADDS, DOUBLES, FIXED, HEADER, NODE, rulesOf, SCRIPT, verifyChange } from './projects.js';

const FILES = { ...NODE, ...SCRIPT };
const AUTO = { command: 'node check.js', suite: 'auto' };
const FIX = { 'calc.js': FIXED };
const BREAKING = { 'calc.js': FIXED.replace('* 2', '* 3') };
const settings = (suite) => ({ '.claude/dejabug.json': { suite } });

test("auto runs the project's script, and the verdict and the proof say what ran", async () => {
  const { reason, proof } = await verifyChange(FILES, FIX, AUTO);
  expect(reason).toContain('The suite has no new failure (npm test): 2 tests passed.');
  expect(proof).toMatchObject({ suite: 'npm test', warnings: [] });
});

test.each([
  ['none is asked for', FILES, { command: 'node check.js' }, '--suite auto'],
  ['none is found', SCRIPT, AUTO, 'not found'],
  ['its runner is missing', { ...SCRIPT, ...settings({ command: 'no-such-runner' }) }, AUTO, 'is missing'],
])('a proof warns that no suite ran when %s', async (_, files, request, words) => {
  const { proof } = await verifyChange(files, FIX, request);
  expect(proof.warnings).toEqual([{ rule: 'no_suite', message: expect.stringContaining(words) }]);
  expect(proof.suite).toBeUndefined();
});

test('the tests that failed before too are named', async () => {
  const old = { 'old.test.js': "require('node:test')('was broken', () => { throw new Error('old'); });\n" };
  const { reason } = await verifyChange({ ...FILES, ...old }, FIX, AUTO);
  expect(reason).toContain('2 tests passed, and 1 failed as before (was broken).');
});

test('a command that is the whole suite needs no other', async () => {
  const result = await verifyChange(NODE, FIX, { command: 'node --test' });
  expect(result).toMatchObject({ reason: expect.stringContaining('whole suite'), warnings: [] });
});

test('a given suite that runs no tests is an error', async () => {
  const request = { ...AUTO, suite: 'mkdir none && cd none && node --test' };
  expect(await verifyChange(SCRIPT, FIX, request)).toMatchObject({
    status: 'error',
    reason: expect.stringContaining('no tests'),
  });
});

test('where the script stops at a missing linter, the test files are run without it', async () => {
  const files = { ...FILES, 'package.json': { scripts: { test: 'no-such-linter && node --test' } } };
  expect(await verifyChange(files, BREAKING, AUTO)).toMatchObject({
    status: 'regressed',
    reason: expect.stringContaining('"doubles"'),
  });
});

test('the nearest tests run first, and a spent budget is a warning', async () => {
  const others = Object.fromEntries([...'abcdefghij'].map((name) => [`test/${name}.sh`, ':\n']));
  const files = {
    ...SCRIPT,
    ...others,
    ...settings({ command: 'sh all.sh {tests}', budget_seconds: 5 }),
    'all.sh': '[ $# = 0 ] && sleep 600\nfor file; do . "./$file" || exit; done\n',
    'test/z.sh': "grep -q '[*] 2' calc.js\n",
  };
  expect((await verifyChange(files, BREAKING, AUTO)).status).toBe('regressed');
  const result = await verifyChange(files, FIX, AUTO);
  expect([result.status, rulesOf(result)]).toEqual(['proven', ['suite_incomplete']]);
  expect(result.proof.suite).toMatch(/^sh all.sh test\/z.sh test\/a.sh/);
});

test("the base's old failures are reused, but never to reject a change", async () => {
  const box = makeSandbox({
    ...FILES,
    'test/calc.test.js': `${HEADER + ADDS + DOUBLES}test('old', () => assert.fail());\n`,
  });
  const steps = [];
  const context = { ...box.context, progress: (step) => steps.push(step) };
  const baseRuns = () => steps.filter((step) => step.startsWith('Suite without')).length;
  for (const [change, status, runs] of [
    [FIX, 'proven', 1],
    [FIX, 'proven', 1],
    [BREAKING, 'regressed', 2],
  ]) {
    box.write(change);
    expect([(await verify(context, { ...AUTO, suite: 'node test/calc.test.js' })).status, baseRuns()]).toEqual([
      status,
      runs,
    ]);
  }
});

test('a test of the suite that fails only once is a warning', async () => {
  const once = `const seen = process.env.HOME + '/seen', fs = require('fs');\ntest('shaky', () => fs.existsSync(seen) || assert.fail(fs.writeFileSync(seen, '')));\n`;
  const box = makeSandbox({ ...SCRIPT, 'test/a.test.js': HEADER + once });
  box.write(FIX);
  const result = await verify(box.context, { ...AUTO, suite: 'node test/a.test.js' });
  expect(fs.existsSync(path.join(box.home, 'seen'))).toBe(true);
  expect([result.status, rulesOf(result)]).toEqual(['proven', ['flaky_test']]);
});
