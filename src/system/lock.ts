import fs from 'node:fs';
import path from 'node:path';
import { errorCode } from './errors.js';
import { readText, statIfPresent } from './files.js';
import { isAlive } from './platform/alive.js';

export interface Lock {
  /** Shows that the holder is still at work. Call it every second or so in a long job. */
  touch(): void;
  release(): void;
}

/** A holder that has shown no sign of life for this long has hung, or its id belongs to another process by now. */
const STALE_MS = 10_000;

/**
 * Takes a lock, or gives nothing when a live holder keeps it for all of `waitMs`. A killed holder's lock is taken over
 * at once. Two waiters can both take over one dead lock, so it saves work and orders writers but must not be all that
 * keeps data whole.
 */
export async function takeLock(file: string, waitMs: number): Promise<Lock | undefined> {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const deadline = Date.now() + waitMs;
  while (!tryCreate(file)) {
    if (!isLocked(file)) fs.rmSync(file, { force: true, recursive: true });
    else if (Date.now() >= deadline) return undefined;
    else await new Promise((resolve) => setTimeout(resolve, 5 + Math.random() * 20));
  }
  const isMine = () => readText(file) === String(process.pid);
  return {
    touch: () => void (isMine() && fs.utimesSync(file, new Date(), new Date())),
    release: () => void (isMine() && fs.rmSync(file, { force: true })),
  };
}

export function isLocked(file: string): boolean {
  const stats = statIfPresent(file);
  if (!stats?.isFile()) return false;
  const age = Math.abs(Date.now() - stats.mtimeMs);
  const holder = Number(readText(file));
  // An empty file is one whose holder is about to write its id.
  return holder > 0 ? age < STALE_MS && isAlive(holder) : age < 500;
}

function tryCreate(file: string): boolean {
  try {
    fs.writeFileSync(file, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw error;
  }
}
