import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '../system/context.js';
import { expectedOrThrow } from '../system/errors.js';
import { listFolder } from '../system/files.js';

export interface RecentFile {
  file: string;
  size: number;
  time: number;
}

/** The files under a folder that were changed since a time, in order of name. The depth bounds a loop of links. */
export function recentFiles(context: Context, folder: string, names: RegExp, since: number, depth = 6): RecentFile[] {
  return (unlessUnreadable(context, () => listFolder(folder)) ?? []).sort().flatMap((name) => {
    const file = path.join(folder, name);
    const stats = unlessUnreadable(context, () => fs.statSync(file, { throwIfNoEntry: false }));
    if (stats?.isDirectory()) return depth > 0 ? recentFiles(context, file, names, since, depth - 1) : [];
    const isWanted = stats?.isFile() && names.test(name) && stats.mtimeMs >= since;
    return stats && isWanted ? [{ file, size: stats.size, time: stats.mtimeMs }] : [];
  });
}

/** Turns a failure to read one file into a warning, so that the other files are still read. */
export function unlessUnreadable<T>(context: Context, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    const expected = expectedOrThrow(error);
    context.warn(`Skipped a file: ${expected.message}`);
    return undefined;
  }
}
