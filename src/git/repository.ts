import fs from 'node:fs';
import path from 'node:path';
import type { Context, Environment } from '../system/context.js';
import { DejabugError } from '../system/errors.js';
import { randomSuffix } from '../system/files.js';
import { digest } from '../system/hash.js';
import { realPath, relativePath } from '../system/paths.js';
import { findProject, homeFolder } from '../system/project.js';
import { scratchFolder } from '../system/scratch.js';
import { type GitOptions, type GitResult, git, gitBytes, gitFields, tryGit } from './command.js';

export interface RepositoryOptions extends Omit<GitOptions, 'cwd'> {
  /** The folder that git takes for the checkout. The user's, unless given. */
  workTree?: string;
  /** An index of our own. Every command that writes one must be given this. */
  index?: string;
}

/** The user's checkout, and git as it must be called to see snapshots. Paths in git's output are relative to `top`. */
export interface Repository {
  context: Context;
  top: string;
  /** The project's root, which is `top` or a folder in it. */
  root: string;
  gitDir: string;
  /** Every folder that may hold the objects of a snapshot. */
  objectFolders: string[];
  git(args: string[], options?: RepositoryOptions): Promise<string>;
  fields(args: string[], options?: RepositoryOptions): Promise<string[]>;
  bytes(args: string[], options?: RepositoryOptions): Promise<Buffer>;
  attempt(args: string[], options?: RepositoryOptions): Promise<GitResult>;
}

/**
 * Snapshots are unreferenced objects in the user's repository, like those of `git stash create`. Where there is no
 * repository, or a sandbox makes it read-only, they go to a spare one in the scratch folder.
 */
export async function openRepository(context: Context): Promise<Repository> {
  const { root, git: layout } = findProject(context);
  if (!layout && (root === realPath(homeFolder(context)) || root === path.dirname(root)))
    throw new DejabugError(`${root} is not a git repository or a project.`, "Run this in your project's folder.");
  const top = layout?.top ?? root;
  const spare = spareFolder(context, top);
  if (!layout) await git(context, ['init', '--quiet', '--bare', '--template=', spare]);
  const gitDir = layout?.gitDir ?? spare;
  const objectFolders = chooseObjectFolders(layout?.commonDir, spare);
  const [written, ...others] = objectFolders.filter((folder) => fs.existsSync(folder));

  const variables: Environment = {
    GIT_DIR: gitDir,
    GIT_OBJECT_DIRECTORY: written,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: others.join(path.delimiter) || undefined,
  };
  const complete = ({ workTree = top, index, ...options }: RepositoryOptions = {}): GitOptions => ({
    ...options,
    cwd: workTree,
    env: { ...variables, GIT_WORK_TREE: workTree, GIT_INDEX_FILE: index, ...options.env },
  });
  return {
    context,
    top,
    root,
    gitDir,
    objectFolders,
    git: (args, options) => git(context, args, complete(options)),
    fields: (args, options) => gitFields(context, args, complete(options)),
    bytes: (args, options) => gitBytes(context, args, complete(options)),
    attempt: (args, options) => tryGit(context, args, complete(options)),
  };
}

/** Where this checkout's state goes that may be lost. It may not exist yet. */
export function spareFolder(context: Context, top: string): string {
  return path.join(scratchFolder(context), 'checkouts', digest(top));
}

/** Lends the name of an index file, and removes the file afterwards. */
export async function withGitIndex<T>({ context }: Repository, use: (index: string) => Promise<T>): Promise<T> {
  const index = path.join(scratchFolder(context), `index-${randomSuffix(10)}`);
  try {
    return await use(index);
  } finally {
    fs.rmSync(index, { force: true });
  }
}

/** Where a request's commands run, as a folder of the user's checkout. */
export function workingFolder({ context }: Repository, { cwd }: { cwd?: string }): string {
  return realPath(cwd ?? context.cwd);
}

/** A path from git's output as records hold it: relative to the project's root. */
export function fromRoot({ top, root }: Repository, file: string): string {
  return relativePath(root, path.join(top, file));
}

/** The one that new objects are written to comes first. */
function chooseObjectFolders(commonDir: string | undefined, spare: string): string[] {
  const spareObjects = path.join(spare, 'objects');
  if (!commonDir) return [spareObjects];
  const ownObjects = path.join(commonDir, 'objects');
  if (isWritable(ownObjects)) return [ownObjects, spareObjects];
  fs.mkdirSync(spareObjects, { recursive: true });
  return [spareObjects, ownObjects];
}

/** Tries it, since `access` does not know every sandbox's rules. */
function isWritable(folder: string): boolean {
  try {
    fs.rmdirSync(fs.mkdtempSync(path.join(folder, 'tmp_')));
    return true;
  } catch {
    return false;
  }
}
