import fs from 'node:fs';
import path from 'node:path';
import { errorCode } from '../errors.js';
import { IS_WINDOWS } from './system.js';

/** Long enough for a reader, an indexer or a virus scanner to let go of a file. */
const HELD_MS = 3000;
const PAUSE_MS = 25;

/** Windows refuses to replace, move or remove what another process has open, so there the step is tried for a while. */
export function retryWhileHeld<T>(step: () => T): T {
  for (const deadline = Date.now() + HELD_MS; ; ) {
    try {
      return step();
    } catch (error) {
      const isHeld = IS_WINDOWS && ['EPERM', 'EACCES', 'EBUSY', 'ENOTEMPTY'].includes(errorCode(error) ?? '');
      if (!isHeld || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}

export function moveFile(from: string, to: string): void {
  retryWhileHeld(() => fs.renameSync(from, to));
}

/** Removes a file, if it is there. */
export function removeFile(file: string): void {
  retryWhileHeld(() => remove(file, false));
}

/** Removes a small folder with all that it holds, or a file, if it is there. */
export function removeFolder(folder: string): void {
  retryWhileHeld(() => remove(folder, true));
}

/** Removes a temporary file or folder if it can. A failed clean-up must not cost the result of the work. */
export function discard(file: string): void {
  try {
    removeFolder(file);
  } catch {
    // It stays until the system empties its temporary folder.
  }
}

/** On Windows, `fs.rmSync` of Node 23 to 24.13.0 removes nothing, or crashes, if the path has a letter outside ASCII. */
function remove(file: string, mayBeFolder: boolean): void {
  try {
    const stats = fs.lstatSync(file, { throwIfNoEntry: false });
    if (mayBeFolder && stats?.isDirectory()) {
      for (const name of fs.readdirSync(file)) remove(path.join(file, name), true);
      fs.rmdirSync(file);
    } else if (stats) fs.unlinkSync(file);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
}
