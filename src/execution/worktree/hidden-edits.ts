import fs from 'node:fs';
import path from 'node:path';
import { listFiles } from '../../git/files.js';
import { findHiddenEdits } from '../../git/hidden-edits.js';
import type { Repository } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import { isInside, realPath } from '../../system/paths.js';

/** Gives a worktree the checkout's hidden edits, and hides them there too, so that they enter no snapshot. */
export async function copyHiddenEdits(
  repository: Repository,
  place: { workTree: string; index: string },
  snapshot: Snapshot,
): Promise<void> {
  let input = '';
  for (const { file, id } of await findHiddenEdits(repository)) {
    const copy = path.join(place.workTree, file);
    if ((await listFiles(repository, snapshot)).get(file)?.id !== id || !isInside(place.workTree, realPath(copy)))
      continue;
    fs.copyFileSync(path.join(repository.top, file), copy);
    input += `${file}\0`;
  }
  if (input) await repository.git(['update-index', '--assume-unchanged', '-z', '--stdin'], { ...place, input });
}
