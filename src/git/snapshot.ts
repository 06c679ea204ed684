import fs from 'node:fs';
import path from 'node:path';
import { DejabugError } from '../system/errors.js';
import { statIfPresent } from '../system/files.js';
import { copyNow } from '../system/platform/copy-now.js';
import { MEGABYTE } from '../system/units.js';
import { findObject, readObject } from './objects.js';
import { type Repository, withGitIndex } from './repository.js';

/**
 * The full id of a commit, never a name such as HEAD: what is read from a snapshot is cached. A snapshot that dejabug
 * made is on no branch, and the same files on the same parent always give the same id.
 */
export type Snapshot = string;

/** A snapshot of the user's files, and the commit that is checked out, if there is one yet. */
export interface Checkout {
  snapshot: Snapshot;
  head?: Snapshot;
}

export interface FileVersion {
  mode: string;
  id: string;
}

/** Files to replace, by their path from the top. New content keeps the file's mode, and `undefined` deletes it. */
export type FileEdits = Map<string, FileVersion | { mode: string; content: Buffer } | undefined>;

const SUBJECT = 'dejabug snapshot';
/** Fixed, so that a snapshot's id depends only on its files and its parent. */
const DATE = '2000-01-01T00:00:00Z';
/** Beyond these limits, untracked files are almost surely build output, and hashing them would take minutes. */
const MOST_NEW_FILES = 50_000;
const LARGEST_NEW_FILE = 100 * MEGABYTE;

/** Untracked files that are no part of a change, even where nothing ignores them. */
const NEVER_ADDED = [
  ...['node_modules', '__pycache__', '.pytest_cache', '.mypy_cache', '.ruff_cache', '.tox', '*.egg-info', '.venv'],
  ...['.coverage', '.nyc_output', '.DS_Store', '.env', '.env.local', '.env.*.local', 'dejabug-state-*'],
  ...['memory', 'worktrees', 'dejabug.json', 'settings.local.json'].map((name) => `**/.claude/${name}`),
];

/** The user's files as they are now: staged, unstaged and untracked. It is HEAD itself when nothing differs. */
export async function takeSnapshot(repository: Repository): Promise<Snapshot> {
  return (await readCheckout(repository)).snapshot;
}

export async function readCheckout(repository: Repository): Promise<Checkout> {
  const head = (await findObject(repository, 'HEAD'))?.id;
  const index = path.join(repository.gitDir, 'index');
  return { snapshot: await snapshotFolder(repository, { workTree: repository.top, index, parent: head }), head };
}

/** `index` says which files are tracked, and is only read. `leftOut` holds paths from the top. */
export function snapshotFolder(
  repository: Repository,
  source: { workTree: string; index: string; parent: Snapshot | undefined; leftOut?: string[] },
): Promise<Snapshot> {
  return withGitIndex(repository, async (index) => {
    // Git compares the index's own time with each entry's, to catch an edit made in the same instant.
    if (statIfPresent(source.index)) copyNow(source.index, index);
    const options = { workTree: source.workTree, index };
    await repository.git(['add', '--update'], options);
    const excludes = [...NEVER_ADDED, ...(source.leftOut ?? []).map(exactPattern)].map((name) => `--exclude=${name}`);
    const untracked = await repository.fields(
      ['ls-files', '-z', '--others', '--exclude-standard', ...excludes],
      options,
    );
    const files = chooseNewFiles(repository, source.workTree, untracked);
    const input = files.map((file) => `${file}\0`).join('');
    if (input) await repository.git(['update-index', '--add', '--remove', '-z', '--stdin'], { ...options, input });
    return commitIndex(repository, index, source.parent);
  });
}

/** The commit that a branch, tag or id names. */
export async function resolveRevision(repository: Repository, revision: string): Promise<Snapshot> {
  const commit = await findCommit(repository, revision);
  if (commit) return commit;
  throw new DejabugError(
    `"${revision}" is not a commit in ${repository.top}.`,
    'Name a branch, tag or commit that "git log" shows.',
  );
}

export async function findCommit(repository: Repository, revision: string): Promise<Snapshot | undefined> {
  if (revision.startsWith('-')) return undefined;
  const { exitCode, stdout } = await repository.attempt(['rev-parse', '--quiet', '--verify', `${revision}^{commit}`]);
  return exitCode === 0 ? stdout.toString().trim() : undefined;
}

/** The user's own commit from which a snapshot descends, or null in a repository that had no commit yet. */
export async function commitUnder(repository: Repository, snapshot: Snapshot): Promise<string | null> {
  const { parent, message } = await readCommit(repository, snapshot);
  if (message !== SUBJECT) return snapshot;
  return parent ? commitUnder(repository, parent) : null;
}

export async function editSnapshot(repository: Repository, snapshot: Snapshot, edits: FileEdits): Promise<Snapshot> {
  if (edits.size === 0) return snapshot;
  let input = '';
  for (const [file, edit] of edits) {
    const id =
      edit && 'content' in edit
        ? await repository.git(['hash-object', '-w', '--no-filters', '--stdin'], { input: edit.content })
        : edit?.id;
    input += `${edit?.mode ?? 0} ${id ?? '0'.repeat(snapshot.length)}\t${file}\0`;
  }
  return withGitIndex(repository, async (index) => {
    await repository.git(['read-tree', snapshot], { index });
    await repository.git(['update-index', '-z', '--index-info'], { index, input });
    return commitIndex(repository, index, snapshot);
  });
}

export async function commitIndex(repository: Repository, index: string, parent?: Snapshot): Promise<Snapshot> {
  const tree = await repository.git(['write-tree', '--missing-ok'], { index });
  if (parent && tree === (await readCommit(repository, parent)).tree) return parent;
  return repository.git(['commit-tree', tree, ...(parent ? ['-p', parent] : []), '-m', SUBJECT], {
    env: { GIT_AUTHOR_DATE: DATE, GIT_COMMITTER_DATE: DATE },
  });
}

/** The ignore pattern that matches one path from the top and no other. */
export function exactPattern(file: string): string {
  return `/${file.replace(/[\\*?[ ]/g, '\\$&')}`;
}

async function readCommit(repository: Repository, id: Snapshot) {
  const text = (await readObject(repository, id)).toString();
  const [, tree, parent] = /^tree (\w+)\n(?:parent (\w+))?/.exec(text) ?? [];
  return { tree, parent, message: text.slice(text.indexOf('\n\n')).trim() };
}

function chooseNewFiles({ context }: Repository, folder: string, untracked: string[]): string[] {
  const environments = untracked.filter((file) => file.endsWith('/pyvenv.cfg')).map((file) => `${path.dirname(file)}/`);
  const files = untracked.filter((file) => !environments.some((environment) => file.startsWith(environment)));
  if (files.length > MOST_NEW_FILES)
    throw new DejabugError(`${folder} has ${files.length} untracked files.`, 'List what is generated in .gitignore.');
  return files.filter((file) => {
    const size = fs.lstatSync(path.join(folder, file), { throwIfNoEntry: false })?.size ?? 0;
    const problem = file.endsWith('/') ? 'a repository of its own' : size > LARGEST_NEW_FILE && 'over 100 MB';
    if (problem) context.warn(`${file} is left out: it is untracked and ${problem}.`);
    return !problem;
  });
}
