import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { describeFailure, parseOutput } from '../../src/failure/parse.js';
import { showsFailure } from '../../src/failure/shows-failure.js';
import { ROOT as REPOSITORY } from '../support/sandbox.js';
import { capture, ROOT } from './captures.js';

const PAIRS = JSON.parse(fs.readFileSync(path.join(REPOSITORY, 'bench/data/pairs.json'), 'utf8'));
const printedBy = (tool) => PAIRS.find(({ name }) => name === tool).first;
const parse = (text) => describeFailure(text, { root: ROOT });
const clock = (at) => `05:06:${String(at % 60).padStart(2, '0')}`;

const OUTPUTS = [
  ...['go-nil', 'py-during', 'jest-throw', 'java-npe'].map(capture),
  ...['bun-throw', 'gtest'].map(printedBy),
];

test.each([
  ['a job, a step and a time', (at) => `build (20.x)\tRun tests\t2026-03-04T${clock(at)}.1234567Z `],
  ['a time and a task', (at) => `[${clock(at)}] @acme/shop:test:unit: `],
  ['a pod and a container', () => 'web-7d9f8b6c5-x2x9z app '],
  ['a build step and its seconds', (at) => `#12 ${(at * 0.37).toFixed(3)} `],
  ['a logger whose level changes', (at) => `2026-03-04 ${clock(at)},123 ${at % 3 ? 'INFO ' : 'ERROR'} [main] job - `],
  ['a stream that changes', (at) => `2026-03-04T${clock(at)}.1Z ${at % 3 ? 'stdout' : 'stderr'} F `],
  ['two quotations and no-break spaces', () => '>\u00a0>\u00a0'],
  ['a number that changes at random', (at) => `${100 + ((at * 37) % 61)} <190>1 2026-03-04T${clock(at)}Z app - `],
  ['a level of one letter, or none', (at) => `[${clock(at)}]${at % 3 ? ' ' : 'W'}:\t [Step 2/3] `],
  ["a logger's own file and line", (at) => `[2026-03-04, ${clock(at)} UTC] {subprocess.py:93} INFO - `],
  ['a blank line', () => '\n'],
  ['a label that no space follows', () => '[1,0]<stderr>:'],
  ['a tab', () => '\t'],
])('a failure is the same behind %s', (_, prefixOf) => {
  for (const output of OUTPUTS) {
    const prefixed = output
      .trimEnd()
      .split('\n')
      .map((line, at) => prefixOf(at) + line);
    expect.soft(parse(prefixed.join('\n')).fingerprint, prefixed[0]).toBe(parse(output).fingerprint);
  }
});

test.each([
  ['ava-throw', 'RangeError', 'src/list.js:2', 'settles the ledger'],
  ['bats', null, 'a.bats:5', 'settles the ledger'],
  ['bun-assert', null, 'test/list.test.js:6', 'settles the ledger'],
  ['dart', null, 'a.dart:1', undefined],
  ['deno-throw', 'RangeError', 'src/list.js:2', 'settles the ledger'],
  ['dotnet-crash', 'System.NullReferenceException', 'Shop.cs:2', undefined],
  ['exunit-throw', 'FunctionClauseError', 'lib/shop.ex:2', 'settles the ledger (ShopTest)'],
  ['gtest', null, 't.cc:4', 'Shop.Settle'],
  ['jasmine-throw', 'RangeError', 'src/list.js:2', 'settles the ledger'],
  ['next-build', null, 'pages/index.tsx:2', undefined],
  ['playwright', 'Error', 'e2e/shop.spec.js:4', 'settles the ledger'],
  ['playwright-json', 'Error', 'e2e/shop.spec.js:3', 'settles the ledger'],
  ['powershell', 'InvalidOperation', 'a.ps1:3', undefined],
  ['terraform', null, 'main.tf:2', undefined],
  ['vitest-json', 'RangeError', 'src/list.js:2', 'settles the ledger'],
])('reads %s, and sees that it failed without an exit code', (tool, type, place, name) => {
  const { error_type, frames, failing_tests } = parse(printedBy(tool));
  const { file, line } = frames.find(({ in_project }) => in_project);
  expect([error_type, `${file}:${line}`, failing_tests[0]]).toEqual([type, place, name]);
  expect(showsFailure(printedBy(tool))).toBe(true);
});

test('a crash keeps its frames below many lines that begin alike', () => {
  const crash = capture('node-json');
  const log = Array.from({ length: 200 }, (_, at) => `line number ${at}\n`).join('');
  expect(parse(log + crash).frames).toEqual(parse(crash).frames);
});

test('finds a failure in the middle of very long output, and of a very long report', () => {
  const noise = 'a line that says nothing new\n\n'.repeat(40_000);
  expect(parse(noise + capture('go-nil') + noise).fingerprint).toBe(parse(capture('go-nil')).fingerprint);
  const report = printedBy('node-junit');
  const padded = report.replace(
    '<testcase',
    `${'<testcase name="passes" classname="test"/>\n'.repeat(30_000)}<testcase`,
  );
  expect(parseOutput(padded, { root: ROOT }).failures).toEqual([parse(report)]);
});
