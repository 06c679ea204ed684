import { expect, test } from 'vitest';
import { BUGGY, contentsOf, FIXED, leftWorktrees, SCRIPT } from '../proof/projects.js';
import { makeSandbox } from '../support/sandbox.js';

function history(steps) {
  const box = makeSandbox({ 'calc.js': FIXED });
  box.git('tag', 'good');
  for (const [subject, files] of Object.entries(steps)) {
    box.write(files);
    box.commit(subject);
  }
  return box;
}

const BISECT = ['suspects', '--cmd', 'node check.js', '--good', 'good'];

test('uncommitted changes come first, then blame for the frames, then recent commits', async () => {
  const box = history({
    'Break add': { 'calc.js': BUGGY },
    'Write notes': { notes: 'x' },
    'Only prose': { 'README.md': 'x' },
  });
  box.write({ 'calc.js': `// a new first line\n${BUGGY}`, 'a-scratch-file': 'x' });
  const { suspects } = await box.json(['suspects', '-'], {
    input: `Error: wrong\n    at add (${box.app}/calc.js:2:5)\n`,
  });
  expect(suspects).toMatchObject([
    { kind: 'uncommitted', file: 'calc.js', line: 1 },
    { kind: 'uncommitted', file: 'a-scratch-file' },
    { kind: 'blame', file: 'calc.js', line: 2, subject: 'Break add' },
    { kind: 'recent', subject: 'Start' },
    { kind: 'recent', subject: 'Write notes' },
  ]);
});

test('bisects with a test younger than the bug, past a commit that is broken in another way', async () => {
  const box = history({
    One: { notes: '1' },
    Typo: { 'calc.js': 'syntax error(' },
    Mend: { 'calc.js': FIXED },
    'Break add': { 'calc.js': BUGGY },
    Two: { notes: '2' },
  });
  box.write({ 'check.js': SCRIPT['check.js'] });
  const before = contentsOf(box.app);
  expect((await box.json(BISECT)).bisect).toMatchObject({ status: 'found', commit: { subject: 'Break add' } });
  expect(contentsOf(box.app)).toEqual(before);
  expect(leftWorktrees(box)).toEqual([]);
});

test('names every candidate when the commit before the first bad one cannot be tried', async () => {
  const box = history({ Typo: { 'calc.js': 'syntax error(' }, 'Break add': SCRIPT });
  const { bisect } = await box.json(BISECT);
  expect(bisect.status).toBe('ambiguous');
  expect(bisect.commits.map(({ subject }) => subject).sort()).toEqual(['Break add', 'Typo']);
});

test('says when the bug is uncommitted, and when the good commit is not good', async () => {
  const box = history({ Check: { 'check.js': SCRIPT['check.js'] } });
  box.write({ 'calc.js': BUGGY });
  expect((await box.json(BISECT)).bisect).toEqual({ status: 'uncommitted' });
  box.commit();
  box.git('tag', '--force', 'good');
  expect((await box.json(BISECT)).error).toContain('does not pass at good');
});

test('does not blame an older commit for an unrelated error of the same type', async () => {
  const box = history({
    One: { notes: '1' },
    Unrelated: { 'calc.js': 'exports.add = () => ({}).parse();' },
    Two: { notes: '2' },
    Three: { notes: '3' },
    Mend: { 'calc.js': FIXED },
    'Break add': { 'calc.js': 'exports.add = (a) => a.items.length;' },
  });
  box.write({ 'check.js': SCRIPT['check.js'] });
  expect((await box.json(BISECT)).bisect).toMatchObject({ status: 'found', commit: { subject: 'Break add' } });
});
