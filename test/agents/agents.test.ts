import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { bashRules } from '../../src/agents/claude.js';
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
  expect(bashRules('npm test')).toEqual(['Bash(npm test)', 'Bash(npm test *)']);
  expect(bashRules('cd a && b "c;d"')).toEqual(['Bash(cd a && b "c;d")', 'Bash(cd a)', 'Bash(b "c;d")']);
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
