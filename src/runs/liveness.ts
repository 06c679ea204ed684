import path from 'node:path';
import { statIfPresent } from '../system/files.js';
import { isLocked } from '../system/lock.js';
import { thisProcess } from '../system/platform/alive.js';
import type { RunLog } from './log.js';
import type { RunState } from './state.js';

const SILENCE_MS = 10_000;

/** Held, and touched several times a second, by the one process that drives the run. */
export function lockFile(run: RunLog): string {
  return path.join(run.folder, 'driver.lock');
}

export function isDriven(run: RunLog, { driver }: RunState): boolean {
  if (!driver || driver.pid_space === thisProcess().namespace) return isLocked(lockFile(run));
  // From a sandbox or a container the driver's id means nothing, and only its heartbeat shows.
  return Date.now() - (statIfPresent(lockFile(run))?.mtimeMs ?? 0) < SILENCE_MS;
}
