import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { isLocked, takeLock } from '../../src/system/lock.js';
import { yieldIfBusy } from '../../src/system/yield.js';
import { makeSandbox } from '../support/sandbox.js';

async function heldLock() {
  const folder = path.join(makeSandbox({}, { git: false }).root, 'lock');
  const release = await takeLock(folder, 0);
  const holderFile = fs.readdirSync(folder).find((name) => name !== 'held');
  return { folder, release, holderFile, held: path.join(folder, 'held') };
}

test('a held lock is refused, and a released one is free', async () => {
  const { folder, release } = await heldLock();
  expect([isLocked(folder), await takeLock(folder, 30)]).toEqual([true, undefined]);
  release();
  expect(isLocked(folder)).toBe(false);
});

test("exactly one waiter takes a dead holder's lock, without waiting for it to age", async () => {
  const { folder, holderFile } = await heldLock();
  const dead = holderFile.replace(/^\d+/, String(spawnSync('true').pid));
  fs.renameSync(path.join(folder, holderFile), path.join(folder, dead));
  expect(isLocked(folder)).toBe(false);
  const taken = (await Promise.all([1, 2, 3].map(() => takeLock(folder, 0)))).filter(Boolean);
  expect(taken).toHaveLength(1);
  taken[0]();
});

test.each([
  ['old', -60_000],
  ['dated in the future', 60_000],
])('a lock that is %s is taken over, and its first holder cannot release it', async (_, shift) => {
  const { folder, release, held } = await heldLock();
  fs.utimesSync(held, new Date(), new Date(Date.now() + shift));
  const releaseSecond = await takeLock(folder, 0);
  release();
  expect(isLocked(folder)).toBe(true);
  releaseSecond();
});

test('a busy holder that yields has its lock renewed', async () => {
  const { release, held } = await heldLock();
  const { mtimeMs } = fs.statSync(held);
  const deadline = Date.now() + 9000;
  while (fs.statSync(held).mtimeMs === mtimeMs && Date.now() < deadline) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    await yieldIfBusy();
  }
  expect(fs.statSync(held).mtimeMs).not.toBe(mtimeMs);
  release();
});
