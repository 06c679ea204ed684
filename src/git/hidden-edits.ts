import path from 'node:path';
import { statIfPresent } from '../system/files.js';
import { realPath } from '../system/paths.js';
import { hashFiles, readIndex } from './files.js';
import { type Repository, withGitIndex } from './repository.js';
import { commitIndex, type Snapshot } from './snapshot.js';

/** A tracked file whose edits the user has told git to overlook. Such edits are local settings, and part of no change. */
export interface HiddenEdit {
  /** From the top. */
  file: string;
  flag: 'skip-worktree' | 'assume-unchanged';
  /** The version that git takes it for. */
  id: string;
}

export async function findHiddenEdits(repository: Repository): Promise<HiddenEdit[]> {
  const listing = await readIndex(repository);
  const flagged = [...listing.matchAll(/(?:^|\0)([Ssh]) 100\d+ (\w+) 0\t([^\0]+)/g)]
    .map(
      ([, tag, id = '', file = '']): HiddenEdit => ({
        file,
        id,
        flag: tag === 'h' ? 'assume-unchanged' : 'skip-worktree',
      }),
    )
    // A sparse checkout marks the files that it leaves out in the same way.
    .filter(({ file }) => {
      const full = path.join(repository.top, file);
      return statIfPresent(full)?.isFile() && realPath(full) === full;
    });
  const ids = await hashFiles(
    repository,
    flagged.map(({ file }) => file),
  );
  return flagged.filter(({ id }, place) => id !== ids[place]);
}

/**
 * A snapshot of the user's files, with the edits added that git was told to overlook by `--skip-worktree` or
 * `--assume-unchanged`. People hide local credentials that way, so the result must not reach a record.
 */
export async function withHiddenEdits(repository: Repository, snapshot: Snapshot): Promise<Snapshot> {
  const present = (await findHiddenEdits(repository)).map(({ file }) => file);
  if (present.length === 0) return snapshot;
  return withGitIndex(repository, async (index) => {
    await repository.git(['read-tree', snapshot], { index });
    const input = present.map((file) => `${file}\0`).join('');
    await repository.git(['update-index', '--add', '-z', '--stdin'], { index, input });
    return commitIndex(repository, index, snapshot);
  });
}
