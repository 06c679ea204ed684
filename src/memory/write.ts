import path from 'node:path';
import { DejabugError, expectedOrThrow } from '../system/errors.js';
import { writeAtomic } from '../system/files.js';
import { takeLock } from '../system/lock.js';
import { removeFile } from '../system/platform/retry.js';
import { yieldIfBusy } from '../system/yield.js';
import { addToJournal, stampOf } from './journal.js';
import { checkSize } from './limits.js';
import { localFolder, type Memory } from './location.js';

const WAIT_MS = 120_000;
/** Larger batches skip fsync, which would make an import slow. An interrupted import can be run again. */
const DURABLE_BATCH = 20;

/** Runs a change to the store while no other process makes one. */
export async function withWriteLock<T>(memory: Memory, change: () => T | Promise<T>): Promise<T> {
  const release = await takeLock(path.join(localFolder(memory, '.cache'), 'write-lock'), WAIT_MS);
  if (!release)
    throw new DejabugError(`Another process is still writing to ${memory.root}.`, 'Try again when it has ended.');
  try {
    return await change();
  } finally {
    release();
  }
}

/** Writes files, given by name, to a folder of the store, and to the mirror where there is one. */
export async function writeFiles(memory: Memory, folderName: string, files: Map<string, string>): Promise<void> {
  for (const [name, content] of files) checkSize(content, name);
  const writeTo = async (root: string) => {
    const folder = path.join(root, folderName);
    const before = stampOf(folder);
    for (const [name, content] of files) {
      writeAtomic(path.join(folder, name), content, { durable: files.size <= DURABLE_BATCH });
      await yieldIfBusy();
    }
    ifPossible(() => addToJournal(memory, { folder, before, after: stampOf(folder), names: [...files.keys()] }));
  };
  await writeTo(memory.root);
  const { mirror } = memory;
  const problem = mirror && (await writeTo(mirror).catch((error) => expectedOrThrow(error).message));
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
  for (const file of files) removeFile(file);
}

export function recordText(record: object): string {
  return `${JSON.stringify(record, null, 2)}\n`;
}
