import fs from 'node:fs';
import path from 'node:path';
import { listFolder, writeAtomic } from '../system/files.js';
import { digest } from '../system/hash.js';
import { removeFile } from '../system/platform/retry.js';
import { isInMainCheckout, type Memory } from './location.js';

/** Where 0.9.0 kept the marks. They were lost with the cache, and teammates never got them. */
const OLD_FOLDER = path.join('.cache', 'forgotten');
const MARK = '{"version":1}\n';

/** Leaves a mark that can be committed, so that no clone mines the record again. It holds nothing of the record. */
export function markForgotten({ root, mirror }: Memory, id: string): void {
  for (const store of mirror ? [root, mirror] : [root]) writeAtomic(path.join(store, 'forgotten', digest(id)), MARK);
}

export function isForgotten({ roots }: Memory, id: string): boolean {
  return roots.some((root) =>
    ['forgotten', OLD_FOLDER].some((name) => fs.existsSync(path.join(root, name, digest(id)))),
  );
}

/** Whether a file is the main checkout's copy of a record that was forgotten in this linked worktree. */
export function isHidden(memory: Memory, file: string): boolean {
  if (!isInMainCheckout(memory, file)) return false;
  return fs.existsSync(path.join(memory.root, 'forgotten', digest(path.basename(file, '.json'))));
}

/** Moves the marks of 0.9.0 out of the cache. */
export function keepOldMarks({ root }: Memory): void {
  for (const name of listFolder(path.join(root, OLD_FOLDER))) {
    writeAtomic(path.join(root, 'forgotten', name), MARK);
    removeFile(path.join(root, OLD_FOLDER, name));
  }
}
