import path from 'node:path';
import { isLocked } from '../system/lock.js';
import type { RunLog } from './log.js';

/** The lock of the one process that drives the run. */
export function driverLock(run: RunLog): string {
  return path.join(run.folder, 'driver-lock');
}

export function isDriven(run: RunLog): boolean {
  return isLocked(driverLock(run));
}
