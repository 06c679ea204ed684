import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { makeSandbox, put, ROOT } from '../../support/sandbox.js';

const LINES = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', ''].join('\n');

test('init, edit, diff, apply and cleanup need no model, and lose nothing', async () => {
  const box = makeSandbox({ 'app.js': LINES, 'old.js': 'old\n', 'mine.js': 'log();\n' });
  put(box.app, { 'mine.js': 'log();\nlog(); // [DEBUG_AGENT]\n' });
  const short = (...args) =>
    box.run(process.execPath, [path.join(ROOT, 'dist/debug-mode.js'), ...args], {
      cwd: box.home,
      env: { PATH: '/usr/bin:/bin' },
    });
  const debug = async (...args) => JSON.parse((await short(...args, '--json')).stdout);
  expect(await debug('cleanup', box.app)).toMatchObject({ run_id: null, leftover_probes: [{ file: 'mine.js' }] });
  const { tracks } = await debug('init', box.app);
  const [a, b] = [tracks['track-a'], tracks['track-b']];
  put(a.worktree, { 'app.js': LINES.replace('one', 'ONE\nlog(); // [DEBUG_AGENT]'), 'new.js': 'new\n' });
  fs.rmSync(path.join(a.worktree, 'old.js'));
  put(b.worktree, { 'app.js': LINES.replace('eight', 'EIGHT'), 'extra.js': 'extra\n' });
  fs.appendFileSync(a.progress, '\nSignal: CONTINUE\n> READY_FOR_FIX\n**SKIP_TO_VERIFY**\n');
  box.write({ 'app.js': LINES.replace('eight', 'mine') });

  expect((await debug('status', 'track-a')).signals).toEqual(['CONTINUE', 'SKIP_TO_VERIFY']);
  expect(await short('codex', 'run', 'track-b', '1', 'Look again')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Neither Codex nor Claude Code is on PATH'),
  });
  expect((await short('diff', 'track-a')).stdout).toContain('+log(); // [DEBUG_AGENT]');
  expect(await short('apply', 'track-b', box.app)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/app\.js:\d/),
  });
  expect(await debug('apply', 'track-a', box.app)).toMatchObject({
    files: ['app.js', 'new.js', 'old.js'],
    standing: 'unproven',
  });
  expect(box.read('app.js')).toBe(LINES.replace('one', 'ONE').replace('eight', 'mine'));
  expect(box.git('status', '--porcelain', '--', '*.js')).toBe('M app.js\n M mine.js\n D old.js\n?? new.js');

  const cleaned = await debug('cleanup', box.app);
  expect(cleaned).toMatchObject({
    branches: ['a', 'b'].map((track) => expect.stringMatching(`^archive/debug-track-${track}-\\d{8}-\\d{6}`)),
    leftover_probes: [{ file: 'mine.js', line: 2 }],
  });
  expect(await debug('cleanup', box.app)).toEqual(cleaned);
  expect(box.git('show', `${cleaned.branches[1]}:extra.js`)).toBe('extra');
  expect([a, b].some(({ worktree }) => fs.existsSync(worktree))).toBe(false);
});
