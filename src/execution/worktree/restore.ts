import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import type { Repository } from '../../git/repository.js';
import { listFolder, parseJson, readText } from '../../system/files.js';
import { isInside, realPath } from '../../system/paths.js';
import { removeTree } from '../../system/platform/remove.js';
import { yieldIfBusy } from '../../system/yield.js';
import { copyEntry, isCache, type Moves } from './copy.js';
import { movesOf, partsOf } from './run.js';

const markerSchema = z.object({ version: z.literal(1), copies: z.array(z.tuple([z.string(), z.string()])) });

/** Where a file system's clock ticks more slowly than this many milliseconds, a few files are copied again for nothing. */
const LONGEST_TICK_MS = 20;

/** Notes which dependencies were copied into a worktree, and that from this moment any write to them is a command's. */
export async function markCopies(top: string, copies: Moves): Promise<void> {
  if (copies.length === 0) return;
  const write = () => {
    fs.writeFileSync(markerOf(top), JSON.stringify({ version: 1, copies }));
    return fs.statSync(markerOf(top)).ctimeMs;
  };
  // What was copied in the current tick of the clock must not count as written afterwards.
  const copiedAt = write();
  for (let waited = 0; waited < LONGEST_TICK_MS && write() === copiedAt; waited++)
    await new Promise((resolve) => setTimeout(resolve, 1));
}

/**
 * Undoes what commands wrote into the copied dependencies, so that nothing that one run leaves there can help the next.
 * A write changes the `ctime` of its file or folder, which no program can set back.
 */
export async function restoreCopies(repository: Repository, top: string): Promise<void> {
  const copies = z.safeParse(markerSchema, parseJson(readText(markerOf(top)))).data?.copies;
  if (!copies) return;
  const markedAt = fs.statSync(markerOf(top)).ctimeMs;
  const moves = [...copies, ...movesOf(repository, top)];
  const lstat = (file: string) => fs.lstatSync(file, { throwIfNoEntry: false });
  let hasRestored = false;

  const restore = async (original: string, copy: string): Promise<void> => {
    const stats = lstat(copy);
    const isTouched = !stats || stats.ctimeMs >= markedAt;
    const source = isTouched ? lstat(original) : stats;
    hasRestored ||= isTouched;
    if (isTouched && (!source || isCache(path.dirname(copy), path.basename(copy)))) return removeTree(copy);
    if (stats?.isDirectory() && source?.isDirectory()) {
      for (const name of new Set([...listFolder(copy), ...(isTouched ? listFolder(original) : [])]))
        await restore(original + path.sep + name, copy + path.sep + name);
      return yieldIfBusy();
    }
    if (isTouched) await copyEntry(repository.context, [original, copy], moves);
  };
  for (const [original, copy] of copies)
    if (isInside(partsOf(top).container, realPath(path.dirname(copy)))) await restore(original, copy);
  if (hasRestored) await markCopies(top, copies);
}

function markerOf(top: string): string {
  return path.join(partsOf(top).container, '.copies.json');
}
