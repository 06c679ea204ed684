import fs from 'node:fs';
import path from 'node:path';
import { hashFiles, listFiles } from '../../git/files.js';
import type { Repository } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import { isInside, realPath } from '../../system/paths.js';

/** A tracked file whose edits the user has told git to overlook. Such edits are local settings, and part of no change. */
export interface HiddenEdit {
  /** From the top. */
  file: string;
  flag: 'skip-worktree' | 'assume-unchanged';
  /** The version that git takes it for. */
  id: string;
}

export async function findHiddenEdits(repository: Repository): Promise<HiddenEdit[]> {
  // `-v` tags a plain entry `H`, a skipped one `S`, and an assumed one in lower case.
  const listing = await repository.git(['ls-files', '-z', '-v', '--stage'], { isCached: true });
  const flagged = [...listing.matchAll(/(?:^|\0)([Ssh]) 100\d+ (\w+) 0\t([^\0]+)/g)]
    .map(
      ([, tag, id = '', file = '']): HiddenEdit => ({
        file,
        id,
        flag: tag === 'h' ? 'assume-unchanged' : 'skip-worktree',
      }),
    )
    .filter(({ file }) => fs.lstatSync(path.join(repository.top, file), { throwIfNoEntry: false })?.isFile());
  const ids = await hashFiles(
    repository,
    flagged.map(({ file }) => file),
  );
  return flagged.filter(({ id }, place) => id !== ids[place]);
}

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
