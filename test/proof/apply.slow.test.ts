import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { diffSnapshots } from '../../src/git/changes.js';
import { openRepository } from '../../src/git/repository.js';
import { takeSnapshot } from '../../src/git/snapshot.js';
import { applyPatch, patchSnapshot } from '../../src/proof/apply.js';
import { makeSandbox } from '../support/sandbox.js';
import { contentsOf } from './projects.js';

const LINES = 'one\ntwo\nthree\nfour\nfive\n';

/** The patch of an edit, which is then undone. `edited` is what it made of the files. */
async function record(box, edit) {
  const repository = await openRepository(box.context);
  const base = await takeSnapshot(repository);
  edit();
  const { patch } = await diffSnapshots(repository, base, await takeSnapshot(repository));
  const edited = filesOf(box);
  box.git('checkout', '.');
  box.git('clean', '-fdq');
  return { edited, apply: () => applyPatch(repository, patch) };
}

function filesOf(box) {
  return Object.fromEntries(Object.entries(contentsOf(box.app)).filter(([name]) => !name.startsWith('.git/')));
}

test('carries new, deleted, executable, binary, CRLF and Latin-1 files byte for byte, once', async () => {
  const box = makeSandbox({
    'old/gone': 'x',
    crlf: 'a\r\nb\r\n',
    latin: Buffer.from('caf\xe9\n', 'latin1'),
    image: Buffer.from([0, 1]),
  });
  const { edited, apply } = await record(box, () => {
    fs.rmSync(path.join(box.app, 'old'), { recursive: true });
    box.write({
      crlf: 'a\r\nc\r\n',
      latin: Buffer.from('th\xe9\n', 'latin1'),
      image: Buffer.from([0, 255]),
      'new é/run': '#!/bin/sh\n',
    });
  });
  const index = contentsOf(box.app)['.git/index'];

  expect(await apply()).toEqual({ status: 'applied', files: ['crlf', 'image', 'latin', 'new é/run', 'old/gone'] });
  expect(filesOf(box)).toEqual(edited);
  expect(fs.statSync(path.join(box.app, 'new é/run')).mode & 0o100).toBeTruthy();
  expect(contentsOf(box.app)['.git/index']).toBe(index);
  expect(await apply()).toEqual({ status: 'applied', files: [] });
});

test("lands beside the user's own edit, without probes, keeping line ends that git converts", async () => {
  const box = makeSandbox({ '.gitattributes': '* text=auto\n', file: LINES });
  const { apply } = await record(box, () => box.write({ file: LINES.replace('two', 'TWO\nlog() // [DEBUG_AGENT]') }));
  box.write({ file: LINES.replace('four', 'mine').replaceAll('\n', '\r\n') });
  await apply();
  expect(box.read('file')).toBe('one\r\nTWO\r\nthree\r\nmine\r\nfive\r\n');
});

test('changes nothing on a conflict, and says where it is', async () => {
  const long = `${'filler\n'.repeat(20)}${LINES}`;
  const box = makeSandbox({ a: LINES, b: long, c: LINES });
  const { apply } = await record(box, () =>
    box.write({ a: 'new\n', b: long.replace('two', 'theirs'), c: LINES.replace('two', 'TWO') }),
  );
  box.write({ b: `top\n${long.replace('two', 'mine')}`, c: LINES.replace('four', 'mine') });
  const before = contentsOf(box.app);
  expect(await apply()).toMatchObject({ status: 'conflict', conflicts: [{ file: 'b', line: 23 }] });
  expect(contentsOf(box.app)).toEqual(before);
});

test('does not overwrite an ignored file', async () => {
  const box = makeSandbox({ a: LINES });
  const { apply } = await record(box, () => box.write({ notes: 'theirs' }));
  box.write({ '.gitignore': 'notes\n', notes: 'mine' });
  expect(await apply()).toMatchObject({ status: 'conflict', conflicts: [{ file: 'notes' }] });
  expect(box.read('notes')).toBe('mine');
});

test('a file that a snapshot and a patch both add is merged without appearing in the checkout', async () => {
  const box = makeSandbox({ file: LINES });
  const repository = await openRepository(box.context);
  const base = await takeSnapshot(repository);
  box.write({ added: 'same\n' });
  const snapshot = await takeSnapshot(repository);
  box.git('clean', '-fdq');
  const { patch } = await diffSnapshots(repository, base, snapshot);
  expect(await patchSnapshot(repository, snapshot, patch)).toEqual({ snapshot });
  expect(box.git('status', '--porcelain')).toBe('');
});

test.each(['--skip-worktree', '--assume-unchanged'])('keeps an edit that %s hides from git', async (flag) => {
  const box = makeSandbox({ file: LINES });
  const { apply } = await record(box, () => box.write({ file: LINES.replace('two', 'TWO') }));
  box.git('update-index', flag, 'file');
  box.write({ file: LINES.replace('two', 'mine') });
  expect(await apply()).toMatchObject({ status: 'conflict', conflicts: [{ file: 'file', line: 2 }] });
  box.write({ file: `${LINES}mine\n` });
  expect(await apply()).toEqual({ status: 'applied', files: ['file'] });
  expect(box.read('file')).toBe(`${LINES.replace('two', 'TWO')}mine\n`);
  expect(box.git('ls-files', '-v')).toMatch(/^[Sh] file$/);
});

test('refuses a file from which a clean filter removes lines', async () => {
  const box = makeSandbox({ '.gitattributes': 'file filter=local\n', file: LINES });
  const { apply } = await record(box, () => box.write({ file: LINES.replace('two', 'TWO') }));
  box.git('config', 'filter.local.clean', 'grep -v mine');
  box.write({ file: `${LINES}mine\n` });
  expect(await apply()).toMatchObject({ conflicts: [{ file: 'file', problem: expect.stringContaining('filter') }] });
  expect(box.read('file')).toBe(`${LINES}mine\n`);
});

test('replaces a folder with a file, unless the folder holds an ignored file', async () => {
  const box = makeSandbox({ '.gitignore': '*.log\n', 'lib/a': LINES });
  const { apply } = await record(box, () => {
    fs.rmSync(path.join(box.app, 'lib'), { recursive: true });
    box.write({ lib: 'now a file' });
  });
  box.write({ 'lib/mine.log': 'mine' });
  expect(await apply()).toMatchObject({ conflicts: [{ problem: expect.stringContaining('lib/mine.log') }] });
  fs.rmSync(path.join(box.app, 'lib/mine.log'));
  expect(await apply()).toEqual({ status: 'applied', files: ['lib', 'lib/a'] });
});
