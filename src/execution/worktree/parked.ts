import fs from 'node:fs';
import path from 'node:path';
import type { Repository } from '../../git/repository.js';
import { statIfPresent } from '../../system/files.js';
import { digest } from '../../system/hash.js';
import { hasHiddenFiles } from './hidden-edits.js';
import { parkingFolder } from './record.js';
import { partsOf } from './run.js';

/** The size of git's index for about 2,500 files. Fewer are written afresh in a fraction of a second. */
const SMALLEST_INDEX = 200_000;

/**
 * Keeps the tracked files of a large worktree that is no longer needed, so that the next one has to write only those
 * that differ. Dependencies, ignored files and whatever a command made stay behind, to be deleted.
 */
export async function parkFiles(repository: Repository, top: string): Promise<void> {
  const { container, index } = partsOf(top);
  const place = { workTree: top, index };
  if ((statIfPresent(index)?.size ?? 0) < SMALLEST_INDEX || hasHiddenFiles(place)) return;
  const [left, parcel] = [path.join(container, '.left'), path.join(container, '.parcel')];
  const destination = parkedFor(repository);
  for (const folder of [left, parcel, path.dirname(destination)]) fs.mkdirSync(folder, { recursive: true });
  const untracked = await repository.fields(['ls-files', '-z', '--others', '--directory'], place);
  for (const [number, entry] of ['.git', ...untracked].entries())
    fs.renameSync(path.resolve(top, entry), path.join(left, String(number)));
  fs.renameSync(top, path.join(parcel, 'files'));
  fs.renameSync(index, path.join(parcel, 'index'));
  // This fails if another process has parked its files first.
  fs.renameSync(parcel, destination);
}

/** Moves parked files, with git's index of them, to a new worktree's place. Returns whether there were any. */
export function takeParkedFiles(repository: Repository, top: string): boolean {
  const { container, index } = partsOf(top);
  const parcel = path.join(container, '.parcel');
  try {
    // One rename, so that only one process can win them.
    fs.renameSync(parkedFor(repository), parcel);
    fs.renameSync(path.join(parcel, 'files'), top);
    fs.renameSync(path.join(parcel, 'index'), index);
    return true;
  } catch {
    return fs.existsSync(top);
  }
}

/** Git's settings decide what bytes a file is written with, so files that were parked under other settings are not used. */
function parkedFor({ context, top, gitDir }: Repository): string {
  const settings = [
    path.join(gitDir, 'config'),
    path.join(gitDir, 'info', 'attributes'),
    path.join(top, '.gitattributes'),
  ];
  return path.join(
    parkingFolder(context),
    digest(JSON.stringify([top, ...settings.map((file) => statIfPresent(file)?.mtimeMs)])),
  );
}
