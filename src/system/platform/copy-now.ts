import fs from 'node:fs';
import path from 'node:path';
import { retryWhileHeld } from './retry.js';

/**
 * Copies a file, or a small folder without links, and keeps each file's times. It stands in for `fs.cpSync`, which on
 * Windows fails or crashes from Node 22.6 on if a path has a letter outside ASCII, as many home folders do.
 */
export function copyNow(from: string, to: string, isWanted = (_name: string) => true): void {
  const stats = fs.statSync(from);
  if (stats.isDirectory()) {
    fs.mkdirSync(to, { recursive: true });
    for (const name of fs.readdirSync(from).filter(isWanted))
      copyNow(path.join(from, name), path.join(to, name), isWanted);
    return;
  }
  retryWhileHeld(() => fs.copyFileSync(from, to));
  fs.utimesSync(to, stats.atime, stats.mtime);
}
