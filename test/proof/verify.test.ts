import { expect, test } from 'vitest';
import { makeSandbox } from '../support/sandbox.js';
import { BUGGY, FIXED, leftWorktrees, SCRIPT } from './projects.js';

const VERIFY = ['verify', '--cmd', 'node check.js'];

test('a bug in uncommitted work is started, proven and stored with the cause from stdin', async () => {
  const box = makeSandbox({ ...SCRIPT, 'calc.js': FIXED });
  box.write({ 'calc.js': BUGGY, 'unrelated.js': 'work in progress' });
  expect((await box.json([...VERIFY, '--start'])).status).toBe('reproduced');
  box.write({ 'calc.js': FIXED });

  const { status, incident } = await box.json([...VERIFY, '--cause', '-'], {
    input: 'It subtracted.\nFix: Add instead.\n',
  });
  expect(status).toBe('proven');
  expect(JSON.parse(box.read(`.claude/memory/incidents/${incident.id}.json`))).toMatchObject({
    root_cause: { description: 'It subtracted.' },
    fix: { approach: 'Add instead.' },
    files_changed: ['calc.js'],
    failure: { message: 'wrong sum' },
    proof: {
      command: 'node check.js',
      commit: box.git('rev-parse', 'HEAD'),
      patch: expect.stringContaining('+exports.add'),
    },
  });
  expect(leftWorktrees(box)).toEqual([]);
});

test('what is not proven exits 1 and is not stored', async () => {
  const box = makeSandbox(SCRIPT);
  expect(await box.cli([...VERIFY, '--cause', 'A guess'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('STILL_FAILING'),
  });
  expect(box.git('status', '--porcelain', '--ignored')).toBe('');
});

test.each([
  [['verify'], 2, '--cmd'],
  [[...VERIFY, '--fix', 'Add'], 2, '--cause'],
  [[...VERIFY, '--base', 'nowhere'], 1, '"nowhere" is not a commit'],
])('%j is refused with the remedy', async (args, code, words) => {
  expect(await makeSandbox(SCRIPT).cli(args)).toMatchObject({ code, stderr: expect.stringContaining(words) });
});

test('a start that shows no bug does not ask for the fix', async () => {
  const box = makeSandbox({ 'check.js': '' });
  const { stdout } = await box.cli([...VERIFY, '--start']);
  expect(stdout).toContain('It needs a command that fails');
  expect(stdout).not.toContain('Make the fix');
});

test('the fix that is written for a record quotes the source, not a test of the same file name', async () => {
  const check = `require('node:assert').equal(require('../util.js').add(2, 1), 3);\n`;
  const box = makeSandbox({ 'util.js': BUGGY, 'test/util.js': check });
  box.write({ 'util.js': FIXED, 'test/util.js': `${check}// Sums are right now.\n` });
  const { incident } = await box.json(['verify', '--cmd', 'node test/util.js', '--cause', 'It subtracted.']);
  expect((await box.json(['detail', incident.id])).fix.approach).toBe(
    'In util.js, replaced `exports.add = (a, b) => a - b;` with `exports.add = (a, b) => a + b;`.',
  );
});

test('a command that cannot run is answered with the line that says why', async () => {
  const { status, summary } = await makeSandbox(SCRIPT).json(['verify', '--start', '--cmd', 'npm test']);
  expect(status).toBe('error');
  expect(summary).toMatch(/^The command cannot run \(npm \S+ enoent Could not read package\.json/);
});
