import fs from 'node:fs';
import path from 'node:path';
import { errorCode } from './errors.js';
import { listFolder, randomSuffix, statIfPresent } from './files.js';
import { isAlive, thisProcess } from './platform/alive.js';
import { removeFolder } from './platform/retry.js';

/** A lock that was not renewed for this long is free: its holder hangs, or died where its process id cannot be seen. */
const STALE_MS = 10_000;
/** The shortest interval that proper-lockfile allows. */
const RENEW_MS = 1000;

/**
 * Takes the lock that lives in `folder` and returns the function that releases it, or nothing when another process
 * keeps it for all of `waitMs`. A timer renews the lock, so a long job must call `yieldIfBusy` as it goes.
 *
 * The lock itself is proper-lockfile's folder, `held`. The holder puts an empty file beside it, named for its process,
 * so that a killed holder's lock is taken over at once and not after `STALE_MS`.
 */
export async function takeLock(folder: string, waitMs: number): Promise<(() => void) | undefined> {
  const deadline = Date.now() + waitMs;
  for (;;) {
    fs.mkdirSync(folder, { recursive: true });
    freeIfAbandoned(folder);
    const release = await tryLock(folder);
    if (release || Date.now() >= deadline) return release;
    await new Promise((resolve) => setTimeout(resolve, 5 + Math.random() * 20));
  }
}

export function isLocked(folder: string): boolean {
  return Math.abs(ageOf(folder)) < STALE_MS && !holderFiles(folder).some(isDead);
}

async function tryLock(folder: string): Promise<(() => void) | undefined> {
  const { lockSync } = await import('proper-lockfile');
  const own = path.join(folder, `${process.pid}@${ownNamespace()}@${randomSuffix(6)}`);
  let unlock: () => void;
  try {
    const options = { lockfilePath: heldFolder(folder), realpath: false, stale: STALE_MS, update: RENEW_MS };
    // A holder that lost its lock goes on: every write is atomic by itself, and stopping would lose the work.
    unlock = lockSync(folder, { ...options, onCompromised: () => tryRemove(own) });
  } catch (error) {
    if (errorCode(error) === 'ELOCKED') return undefined;
    throw error;
  }
  try {
    holderFiles(folder).forEach(tryRemove);
    fs.writeFileSync(own, '');
  } catch (error) {
    unlock();
    throw error;
  }
  // Without its file, this process has lost the lock, and the folder belongs to the next holder.
  return () => void (tryRemove(own) && unlock());
}

/** Only one waiter can remove a dead holder's file, so only one frees its lock. */
function freeIfAbandoned(folder: string): void {
  const age = ageOf(folder);
  // proper-lockfile frees an old lock by itself, but never one dated in the future, as after the clock was set back.
  if (age < -STALE_MS || (age < STALE_MS && holderFiles(folder).filter(isDead).some(tryRemove)))
    removeFolder(heldFolder(folder));
}

const heldFolder = (folder: string) => path.join(folder, 'held');
const ownNamespace = () => thisProcess().namespace.replace(/\D/g, '');

/** The time since the last renewal. It is infinite for a lock that nobody holds. */
function ageOf(folder: string): number {
  return Date.now() - (statIfPresent(heldFolder(folder))?.mtimeMs ?? Number.NEGATIVE_INFINITY);
}

function holderFiles(folder: string): string[] {
  return listFolder(folder).flatMap((name) => (name.includes('@') ? path.join(folder, name) : []));
}

function isDead(holderFile: string): boolean {
  const [pid, namespace] = path.basename(holderFile).split('@');
  return namespace === ownNamespace() && !isAlive(Number(pid));
}

/** Whether this call was the one that removed it. */
function tryRemove(file: string): boolean {
  try {
    fs.unlinkSync(file);
    return true;
  } catch {
    return false;
  }
}
