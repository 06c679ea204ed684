import fs from 'node:fs';
import path from 'node:path';
import { listFiles } from '../../git/files.js';
import { findHiddenEdits } from '../../git/hidden-edits.js';
import type { Repository } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import { readText, writeAtomic } from '../../system/files.js';
import { isInside, realPath } from '../../system/paths.js';
import { removeFile } from '../../system/platform/retry.js';

export type Place = { workTree: string; index: string };

/** Gives a worktree the edits that are hidden from git in the checkout, and returns the files that got one. */
export async function copyHiddenEdits(repository: Repository, place: Place, snapshot: Snapshot): Promise<string[]> {
  const copied: string[] = [];
  for (const { file, id } of await findHiddenEdits(repository)) {
    const copy = path.join(place.workTree, file);
    if ((await listFiles(repository, snapshot)).get(file)?.id !== id || !isInside(place.workTree, realPath(copy)))
      continue;
    fs.copyFileSync(path.join(repository.top, file), copy);
    copied.push(file);
  }
  return copied;
}

/** Keeps git from taking what dejabug changed in these files for a part of the fix. */
export async function hideFiles(repository: Repository, place: Place, files: string[]): Promise<void> {
  if (files.length === 0) return;
  const input = files.map((file) => `${file}\0`).join('');
  await repository.git(['update-index', '--assume-unchanged', '-z', '--stdin'], { ...place, input });
  writeAtomic(`${place.index}.hidden`, input);
}

/** Undoes `hideFiles`, since git will not replace a hidden file that differs. */
export async function revealFiles(repository: Repository, place: Place): Promise<void> {
  const input = readText(`${place.index}.hidden`);
  if (!input) return;
  await repository.git(['update-index', '--no-assume-unchanged', '-z', '--stdin'], { ...place, input });
  removeFile(`${place.index}.hidden`);
}

export function hasHiddenFiles({ index }: Place): boolean {
  return fs.existsSync(`${index}.hidden`);
}
