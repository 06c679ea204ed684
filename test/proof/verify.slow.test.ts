import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { startProof, verify } from '../../src/proof/verify.js';
import { isAlive } from '../../src/system/platform/alive.js';
import { CLI, makeSandbox } from '../support/sandbox.js';
import { BUGGY, contentsOf, FIXED, leftWorktrees, SCRIPT } from './projects.js';

const CHECK = { command: 'node check.js' };
const PATIENCE = { timeout: 60_000 };

/** Starts a proof whose command hangs in a grandchild, and signals it once that runs. */
async function interrupt(box, signal) {
  const file = path.join(box.root, 'pid');
  const { child, done } = box.start(process.execPath, [
    CLI,
    'verify',
    '--json',
    '--cmd',
    `sleep 600 & echo $! > "${file}"; wait`,
  ]);
  await vi.waitUntil(() => fs.existsSync(file) && fs.readFileSync(file, 'utf8').endsWith('\n'), PATIENCE);
  child.kill(signal);
  const result = await done;
  await vi.waitUntil(() => !isAlive(Number(fs.readFileSync(file, 'utf8'))), PATIENCE);
  return result;
}

test('Ctrl-C ends the whole tree and removes the worktree', async () => {
  const box = makeSandbox(SCRIPT);
  const { code, stdout } = await interrupt(box, 'SIGINT');
  expect([code, JSON.parse(stdout).status, leftWorktrees(box)]).toEqual([1, 'error', []]);
});

test('after kill -9 the tree ends, and the next proof sweeps the worktree away', async () => {
  const box = makeSandbox(SCRIPT);
  await interrupt(box, 'SIGKILL');
  expect(leftWorktrees(box)).toHaveLength(1);
  await verify(box.context, CHECK);
  expect(leftWorktrees(box)).toEqual([]);
});

test('a start outlives the commit of its fix, until that is proven; then --base finds it', async () => {
  const box = makeSandbox(SCRIPT);
  await startProof(box.context, CHECK);
  box.write({ 'calc.js': FIXED });
  box.commit();
  expect((await verify(box.context, CHECK)).status).toBe('proven');
  expect(await verify(box.context, CHECK)).toMatchObject({ status: 'not_reproduced', base: 'HEAD' });
  expect((await verify(box.context, { ...CHECK, base: 'HEAD~' })).status).toBe('proven');
});

test('a secret in the output reaches no result', async () => {
  const box = makeSandbox({ ...SCRIPT, 'calc.js': `console.log('password=' + 'hunter2hunter2');\n${BUGGY}` });
  const result = await verify(box.context, CHECK);
  expect(result.reason).toContain('password=[REDACTED]');
  expect(JSON.stringify(result)).not.toContain('hunter2');
});

test('the demo runs the whole loop and leaves nothing behind', async () => {
  const box = makeSandbox({}, { git: false });
  const home = contentsOf(box.home);
  const { notice, steps } = await box.json(['demo'], { env: { CLAUDE_MEMORY_MODE: 'shared' } });
  expect(notice).toContain('bundled');
  expect(steps.map(({ outcome }) => outcome)).toEqual([
    'reproduced',
    'tests_changed',
    'overfitted',
    'proven',
    'KNOWN_FIX',
  ]);
  expect([contentsOf(box.app), contentsOf(box.home)]).toEqual([{}, home]);
  expect(fs.readdirSync(box.env.TMPDIR, { recursive: true }).join()).not.toContain('off-by-one');
});
