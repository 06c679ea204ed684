import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '../context.js';
import { statIfPresent } from '../files.js';
import { runProcess } from '../process.js';
import { removeTree } from './remove.js';

const COPY_MS = 30 * 60_000;
const IS_WINDOWS = process.platform === 'win32';

/** With these flags `cp` clones files where the file system can. Where it cannot, `cp` is still twice as fast as Node. */
const CP_FLAGS: Partial<Record<NodeJS.Platform, string[]>> = { linux: ['-a', '--reflink=auto'], darwin: ['-cRp'] };

/**
 * Replaces `to` with a copy of a file or folder. It never hard-links, since a write to a hard link changes the original
 * too. On Windows it skips symbolic links, which `copyLink` must then make.
 */
export async function copyTree(context: Context, from: string, to: string, signal?: AbortSignal): Promise<void> {
  fs.mkdirSync(path.dirname(to), { recursive: true });
  await removeTree(to);
  if (!fs.statSync(from).isDirectory()) return fs.copyFileSync(from, to);
  const flags = CP_FLAGS[process.platform];
  const copied = flags && (await runProcess(context, ['cp', ...flags, from, to], { timeoutMs: COPY_MS, signal }));
  signal?.throwIfAborted();
  if (copied?.exitCode === 0) return;
  await removeTree(to);
  const filter = (file: string) => !IS_WINDOWS || !fs.lstatSync(file).isSymbolicLink();
  await fs.promises.cp(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true, filter });
}

/**
 * Points the copy of a link at the absolute path that `retarget` gives for the original's target.
 * Windows gets a junction for a folder, since a symbolic link needs a privilege there.
 */
export function copyLink(link: string, copy: string, retarget: (target: string) => string): void {
  const text = fs.readlinkSync(link);
  const target = retarget(path.resolve(path.dirname(link), text));
  if (!IS_WINDOWS && path.resolve(path.dirname(copy), text) === target) return;
  if (!IS_WINDOWS) fs.unlinkSync(copy);
  fs.symlinkSync(target, copy, IS_WINDOWS && statIfPresent(link)?.isDirectory() ? 'junction' : 'file');
}
