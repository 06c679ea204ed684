import fs from 'node:fs';
import path from 'node:path';
import { listFolder, statIfPresent } from '../system/files.js';
import { toSlashes } from '../system/paths.js';
import type { GitLayout } from '../system/project.js';

/**
 * Whether git is certain not to track a file. It reads the index, because starting git would cost a hook its whole
 * budget. An index that is split, or compressed as version 4 is, gives no certainty.
 */
export function isSurelyUntracked({ top, gitDir }: GitLayout, file: string): boolean {
  const relative = path.relative(top, file);
  if (relative.startsWith('..') || path.isAbsolute(relative)) return false;
  if (!statIfPresent(path.join(gitDir, 'index'))) return true;
  if (listFolder(gitDir).some((name) => name.startsWith('sharedindex.'))) return false;
  const index = fs.readFileSync(path.join(gitDir, 'index'));
  if (index.length < 12 || index.readUInt32BE(4) > 3) return false;

  // An entry's name ends in a zero byte. Its length is in the flags before it, which version 3 may extend by two bytes.
  const name = Buffer.from(`${toSlashes(relative)}\0`);
  for (let at = index.indexOf(name, 12); at >= 0; at = index.indexOf(name, at + 1))
    if ([2, 4].some((back) => (index.readUInt16BE(at - back) & 0xfff) === name.length - 1)) return false;
  return true;
}
