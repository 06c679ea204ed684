import fs from 'node:fs';
import path from 'node:path';
import { DejabugError, expectedOrThrow } from '../system/errors.js';
import { writeAtomic } from '../system/files.js';
import { type Lock, takeLock } from '../system/lock.js';
import { addToJournal, stampOf } from './journal.js';
import { localFolder, type Memory } from './location.js';

const WAIT_MS = 120_000;
/** Larger batches skip fsync, which would make an import slow. An interrupted import can be run again. */
const DURABLE_BATCH = 20;

/** Runs a change to the store while no other process makes one. */
export async function withWriteLock<T>(memory: Memory, change: (lock: Lock) => T): Promise<T> {
  const lock = await takeLock(path.join(localFolder(memory, '.cache'), 'write.lock'), WAIT_MS);
  if (!lock)
    throw new DejabugError(`Another process is still writing to ${memory.root}.`, 'Try again when it has ended.');
  try {
    return change(lock);
  } finally {
    lock.release();
  }
}

/** Writes files, given by name, to a folder of the store, and to the mirror where there is one. */
export function writeFiles(memory: Memory, lock: Lock, folderName: string, files: Map<string, string>): void {
  const writeTo = (root: string) => {
    const folder = path.join(root, folderName);
    const before = stampOf(folder);
    let written = 0;
    for (const [name, content] of files) {
      writeAtomic(path.join(folder, name), content, { durable: files.size <= DURABLE_BATCH });
      if (++written % 200 === 0) lock.touch();
    }
    ifPossible(() => addToJournal(memory, { folder, before, after: stampOf(folder), names: [...files.keys()] }));
  };
  writeTo(memory.root);
  const { mirror } = memory;
  const problem = mirror && ifPossible(() => writeTo(mirror));
  if (problem)
    memory.context.warn(`Commit the new record before you remove this worktree; no copy was kept: ${problem}`);
}

/** Runs an optional step. If it fails in an expected way, such as on a full disk, returns the reason. */
export function ifPossible(step: () => unknown): string | undefined {
  try {
    step();
    return undefined;
  } catch (error) {
    return expectedOrThrow(error).message;
  }
}

export function removeFiles(files: string[]): void {
  for (const file of files) fs.rmSync(file, { force: true });
}

export function recordText(record: object): string {
  return `${JSON.stringify(record, null, 2)}\n`;
}
