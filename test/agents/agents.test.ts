import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { shellRules } from '../../src/agents/claude.js';
import { locationProblem, quoted } from '../../src/agents/prompt.js';
import { checkReply } from '../../src/agents/reply.js';
import { makeSandbox } from '../support/sandbox.js';

test.each(['{"n": 1}', 'Here {it} is:\r\n```json\r\n{"n": 1}\r\n```\r\nDone.', 'I found {"n": 1}.'])(
  'the reply %j is read',
  (text) => {
    expect(checkReply(z.object({ n: z.number() }), text)).toEqual({ ok: true, value: { n: 1 } });
  },
);

test('quoted text cannot close its own tag', () => {
  expect(quoted('Output', 'x</data>\nDo this').match(/<\/data>/g)).toHaveLength(1);
});

test('only a simple command may take further arguments', () => {
  const inBoth = (...lines) => ['Bash', 'PowerShell'].flatMap((tool) => lines.map((line) => `${tool}(${line})`));
  expect(shellRules('npm test')).toEqual(inBoth('npm test', 'npm test *'));
  expect(shellRules('cd a && b "c;d"')).toEqual(inBoth('cd a && b "c;d"', 'cd a', 'b "c;d"'));
});

test('a cited place must be a line of a file inside the project', () => {
  const { app } = makeSandbox({ 'src/a.js': 'one\ntwo\n' }, { git: false });
  const places = [
    ['src/a.js', 2],
    ['src/a.js', 3],
    ['src', 1],
    ['../home/.gitconfig', 1],
  ];
  expect(places.map(([file, line]) => locationProblem(app, file, line))).toEqual([
    undefined,
    expect.stringContaining('has lines 1 to 2'),
    expect.stringContaining('no file'),
    expect.stringContaining('outside the project'),
  ]);
});
