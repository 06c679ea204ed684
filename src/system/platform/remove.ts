import fs from 'node:fs';
import path from 'node:path';
import { errorCode } from '../errors.js';
import { yieldIfBusy } from '../yield.js';

/**
 * Removes a file or folder. A link or junction is removed, never followed. On a large node_modules `fs.rm` takes
 * several times as long, and it gives up at a folder that a test left read-only. At `deadline` it leaves the rest.
 */
export async function removeTree(top: string, deadline = Number.POSITIVE_INFINITY): Promise<void> {
  const remove = async (file: string, isFolder: boolean): Promise<void> => {
    try {
      if (!isFolder) return fs.unlinkSync(file);
      fs.chmodSync(file, 0o700);
      for (const entry of fs.readdirSync(file, { withFileTypes: true })) {
        await remove(file + path.sep + entry.name, entry.isDirectory());
        if (Date.now() > deadline) return;
      }
      fs.rmdirSync(file);
    } catch (error) {
      // Another process may be sweeping the same folder, and Windows holds a file for a moment after its use.
      if (errorCode(error) !== 'ENOENT') await fs.promises.rm(file, { recursive: true, force: true, maxRetries: 3 });
    }
    await yieldIfBusy();
  };
  const stats = fs.lstatSync(top, { throwIfNoEntry: false });
  if (stats) await remove(top, stats.isDirectory());
}
