import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '../system/context.js';
import { DejabugError, errorCode } from '../system/errors.js';
import { digest } from '../system/hash.js';
import { takeLock } from '../system/lock.js';
import { removeFile } from '../system/platform/retry.js';
import { scratchFolder } from '../system/scratch.js';
import { COPY, INSTRUCTIONS, SETTINGS } from './layout.js';
import { ownerOf, type Receipt } from './receipt.js';
import { openUserFile, sweepTemporaries } from './user-file.js';

/** One thing that install or uninstall does, or declines to do. `path` is from the project's root. */
export interface Change {
  action: 'create' | 'update' | 'remove' | 'keep';
  path: string;
  reason?: string;
}

export interface InstallStep extends Change {
  run?(): void;
}

export interface InstallResult {
  root: string;
  dry_run: boolean;
  changes: Change[];
}

export function resultOf(root: string, steps: InstallStep[], isDryRun: boolean): InstallResult {
  return { root, dry_run: isDryRun, changes: steps.map(({ run: _run, ...change }) => change) };
}

/** Runs an install or uninstall while no other is at work on the project. */
export async function exclusively<T>(context: Context, root: string, work: () => Promise<T>): Promise<T> {
  const release = await takeLock(path.join(scratchFolder(context), `install-${digest(root)}-lock`), 30_000);
  if (!release) throw new DejabugError(`Another installer is at work in ${root}.`, 'Try again when it has ended.');
  try {
    return await work();
  } finally {
    release();
  }
}

/** Removes a file that the receipt lists, unless the user has made it theirs. */
export function planRemoval(root: string, name: string, receipt: Receipt): InstallStep[] {
  const owner = ownerOf(root, name, receipt);
  if (owner === 'nobody') return [];
  if (owner !== 'us') return [{ action: 'keep', path: name, reason: 'you have edited it' }];
  return [{ action: 'remove', path: name, run: () => removeFile(path.join(root, name)) }];
}

/** Removes temporary files from every folder in which a killed installer may have been writing. */
export function sweep(root: string, receipt: Receipt | undefined): void {
  const names = [`${COPY}/.`, '.claude/.', './.', ...Object.keys(receipt?.files ?? {})];
  const folders = names.map((name) => path.join(root, path.posix.dirname(name)));
  const linked = [SETTINGS, INSTRUCTIONS].map((name) => path.dirname(openUserFile(path.join(root, name)).target));
  for (const folder of new Set([...folders, ...linked])) sweepTemporaries(folder);
}

/** Removes those of the folders that are empty, deepest first. */
export function removeEmptyFolders(root: string, folders: string[]): void {
  for (const folder of folders.toSorted((a, b) => b.length - a.length)) {
    try {
      fs.rmdirSync(path.join(root, folder));
    } catch (error) {
      if (!['ENOENT', 'ENOTEMPTY', 'ENOTDIR', 'EEXIST'].includes(errorCode(error) ?? '')) throw error;
    }
  }
}

/** The folders on the way to a file, outermost first. */
export function foldersAbove(name: string): string[] {
  const parent = path.posix.dirname(name);
  return parent === '.' ? [] : [...foldersAbove(parent), parent];
}
