import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '../context.js';
import { statIfPresent } from '../files.js';
import { runProcess } from '../process.js';
import { removeTree } from './remove.js';
import { IS_WINDOWS } from './system.js';

const COPY_MS = 30 * 60_000;

/**
 * With these flags `cp` clones files where the file system can. Where it cannot, `cp` is still twice as fast as Node.
 * In cp(1) of macOS, -c clones and -R copies a link as a link. Where -c fails, or the `cp` on PATH is GNU's, Node copies.
 */
const CP_FLAGS: Partial<Record<NodeJS.Platform, string[]>> = { linux: ['-a', '--reflink=auto'], darwin: ['-cRp'] };

/**
 * Replaces `to` with a copy of a file or folder. It never hard-links, since a write to a hard link changes the original
 * too. On Windows it skips symbolic links, which `pointLink` must then make.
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
 * Makes `link` lead to an absolute path, unless it does already. `original` is what it led to before.
 * Windows gets a junction for a folder, since a symbolic link needs a privilege there.
 */
export function pointLink(link: string, target: string, original: string): void {
  if (fs.lstatSync(link, { throwIfNoEntry: false })) {
    if (linkTarget(link) === target) return;
    fs.unlinkSync(link);
  }
  fs.symlinkSync(target, link, IS_WINDOWS && statIfPresent(original)?.isDirectory() ? 'junction' : 'file');
}

/** The absolute path that a link names, which may be another link. */
export function linkTarget(link: string): string {
  return path.resolve(path.dirname(link), fs.readlinkSync(link));
}
