import fs from 'node:fs';
import path from 'node:path';
import { git, NO_HOOKS } from '../../git/command.js';
import { listSubmodules } from '../../git/files.js';
import { openRepository, type Repository, withGitIndex } from '../../git/repository.js';
import { exactPattern, findCommit, type Snapshot } from '../../git/snapshot.js';
import { readText, writeAtomic } from '../../system/files.js';
import { copyNow } from '../../system/platform/copy-now.js';
import { firstNames } from '../../system/text.js';
import type { Moves } from './copy.js';
import { copyHiddenEdits, hideFiles, type Place, revealFiles } from './hidden-edits.js';
import { withCheckoutLineEndings } from './line-endings.js';
import { confineLinks } from './links.js';

/**
 * Gives a folder a repository of its own that borrows the user's objects. One made by `git worktree add` would share
 * the user's stash, branches, settings and hooks with whatever runs there, and needs a writable `.git`.
 */
export async function initCheckout(repository: Repository, top: string, snapshot: Snapshot): Promise<void> {
  // The user's defaults for new repositories must not apply: the objects are borrowed, and the refs are written as files.
  const env = { GIT_DEFAULT_HASH: snapshot.length > 40 ? 'sha256' : 'sha1', GIT_DEFAULT_REF_FORMAT: 'files' };
  await git(repository.context, ['init', '--quiet', '--template=', top], { cwd: path.dirname(top), env });
  const own = (name: string) => path.join(top, '.git', name);
  const objectFolders = repository.objectFolders.filter((folder) => fs.existsSync(folder));
  writeAtomic(own('objects/info/alternates'), `${objectFolders.join('\n')}\n`);
  for (const name of ['shallow', 'info/exclude', 'info/attributes']) {
    const text = objectFolders.map((folder) => readText(path.join(folder, '..', name))).find(Boolean);
    if (text) writeAtomic(own(name), text);
  }
  // Build tools derive a version from the tags.
  const refs = await repository.git(['for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags', 'refs/heads']);
  if (refs) writeAtomic(own('packed-refs'), `${refs}\n`);
  fs.appendFileSync(own('config'), `[core]\n\thooksPath = "${NO_HOOKS}"\n\tlongpaths = true\n`);
}

/** Makes a folder hold a snapshot's files and, apart from the `kept` paths, nothing else. */
export async function checkOut(
  repository: Repository,
  target: { top: string; index: string; kept: string[]; isNew?: boolean },
  snapshot: Snapshot,
): Promise<void> {
  const options = { workTree: target.top, index: target.index };
  const { isNew } = target;
  await revealFiles(repository, options);
  await withCheckoutLineEndings(repository, { ...options, isNew }, snapshot, () =>
    readTree(repository, options, snapshot),
  );
  const edited = await copyHiddenEdits(repository, options, snapshot);
  const excludes = target.kept.map((file) => `--exclude=${exactPattern(file)}`);
  if (!isNew) await repository.git(['clean', '-ffdxq', ...excludes], options);
  const move: Moves[number] = [repository.top, target.top];
  const { redirected, outward } = await confineLinks(repository, target.top, snapshot, move);
  await hideFiles(repository, options, [...edited, ...redirected]);
  if (isNew && outward.length > 0)
    repository.context.warn(
      `These links lead out of the project, so what a command writes through them is not undone: ${firstNames(outward, 5)}.`,
    );
  await fillSubmodules(repository, target.top, snapshot, move);
  writeAtomic(path.join(target.top, '.git', 'HEAD'), `${snapshot}\n`);
  copyNow(target.index, path.join(target.top, '.git', 'index'));
}

/** Through the user's repository, so that their filters apply and a partial clone can fetch what it lacks. */
async function readTree(repository: Repository, place: Place, snapshot: Snapshot): Promise<void> {
  const env = { GIT_CONFIG_PARAMETERS: "'core.sparseCheckout=false' 'index.sparse=false'" };
  await repository.git(['read-tree', '--reset', '-u', snapshot], { ...place, env });
}

async function fillSubmodules(
  repository: Repository,
  workTree: string,
  snapshot: Snapshot,
  move: Moves[number],
): Promise<void> {
  const { context } = repository;
  for (const { commit, folder } of await listSubmodules(repository, snapshot)) {
    const submodule = await openRepository({ ...context, cwd: path.join(repository.top, folder) });
    if (!(await findCommit(submodule, commit))) {
      context.warn(`The submodule ${folder} stays empty: it has not fetched commit ${commit.slice(0, 12)}.`);
      continue;
    }
    await withGitIndex(submodule, async (index) => {
      const place = { workTree: path.join(workTree, folder), index };
      await readTree(submodule, place, commit);
      await submodule.git(['clean', '-ffdxq'], place);
      await confineLinks(submodule, place.workTree, commit, move);
      await fillSubmodules(submodule, place.workTree, commit, move);
    });
  }
}
