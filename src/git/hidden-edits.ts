import fs from 'node:fs';
import path from 'node:path';
import { realPath } from '../system/paths.js';
import { type Repository, withGitIndex } from './repository.js';
import { commitIndex, type Snapshot } from './snapshot.js';

/**
 * A snapshot of the user's files, with the edits added that git was told to overlook by `--skip-worktree` or
 * `--assume-unchanged`. People hide local credentials that way, so the result must not reach a record.
 */
export async function withHiddenEdits(repository: Repository, snapshot: Snapshot): Promise<Snapshot> {
  const entries = await repository.fields(['ls-files', '-z', '-v']);
  const hidden = entries.flatMap((entry) => (/^[Sa-z] /.test(entry) ? entry.slice(2) : []));
  // A sparse checkout marks the files that it leaves out in the same way.
  const present = hidden.filter((file) => {
    const full = path.join(repository.top, file);
    return fs.existsSync(full) && realPath(full) === full && fs.statSync(full).isFile();
  });
  if (present.length === 0) return snapshot;
  return withGitIndex(repository, async (index) => {
    await repository.git(['read-tree', snapshot], { index });
    const input = present.map((file) => `${file}\0`).join('');
    await repository.git(['update-index', '--add', '-z', '--stdin'], { index, input });
    return commitIndex(repository, index, snapshot);
  });
}
