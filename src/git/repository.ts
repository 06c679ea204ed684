import fs from 'node:fs';
import path from 'node:path';
import type { Context, Environment } from '../system/context.js';
import { DejabugError } from '../system/errors.js';
import { randomSuffix } from '../system/files.js';
import { digest } from '../system/hash.js';
import { realPath, relativePath } from '../system/paths.js';
import { discard } from '../system/platform/retry.js';
import { findProject, homeFolder } from '../system/project.js';
import { scratchFolder } from '../system/scratch.js';
import { type GitOptions, type GitResult, git, gitFailure, tryGit } from './command.js';
import { checkOwnership } from './ownership.js';

export interface RepositoryOptions extends Omit<GitOptions, 'cwd'> {
  /** The folder that git takes for the checkout. The user's, unless given. */
  workTree?: string;
  /** An index of our own. Every command that writes one must be given this. */
  index?: string;
  /** Reuses the result of the same arguments. Only for a command that reads objects by id, which never change. */
  isCached?: boolean;
}

/** The user's checkout, with ways to call git that can see snapshots. Paths in git's output are relative to `top`. */
export interface Repository {
  context: Context;
  top: string;
  /** The project's root, which is `top` or a folder in it. */
  root: string;
  gitDir: string;
  /** Every folder that may hold the objects of a snapshot. */
  objectFolders: string[];
  /** The variables that point git at this repository and those folders. */
  env: Environment;
  /** The output without its last newline. Like `fields` and `bytes`, it throws when git fails. */
  git(args: string[], options?: RepositoryOptions): Promise<string>;
  /** The output of a command that was given `-z`. */
  fields(args: string[], options?: RepositoryOptions): Promise<string[]>;
  bytes(args: string[], options?: RepositoryOptions): Promise<Buffer>;
  /** Returns a failure as data. */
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
  if (layout) await checkOwnership(context, layout);
  const top = layout?.top ?? root;
  const spare = spareFolder(context, top);
  if (!layout) await git(context, ['init', '--quiet', '--bare', '--template=', spare]);
  const gitDir = layout?.gitDir ?? spare;
  const objectFolders = chooseObjectFolders(layout?.commonDir, spare);
  const [written, ...others] = objectFolders.filter((folder) => fs.existsSync(folder));

  const env: Environment = {
    GIT_DIR: gitDir,
    GIT_OBJECT_DIRECTORY: written,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: others.join(path.delimiter) || undefined,
  };
  const cache = new Map<string, GitResult>();
  const attempt: Repository['attempt'] = async (args, { workTree = top, index, isCached, ...options } = {}) => {
    const key = args.join('\0');
    const variables = { ...env, GIT_WORK_TREE: workTree, GIT_INDEX_FILE: index, ...options.env };
    const result =
      (isCached && cache.get(key)) || (await tryGit(context, args, { ...options, cwd: workTree, env: variables }));
    // Exit code 1 is how `git grep` says that nothing matched.
    if (isCached && (result.exitCode === 0 || result.exitCode === 1)) cache.set(key, result);
    return result;
  };
  const bytes: Repository['bytes'] = async (args, options) => {
    const result = await attempt(args, options);
    if (result.exitCode !== 0) throw gitFailure(args, options?.workTree ?? top, result);
    return result.stdout;
  };
  return {
    context,
    top,
    root,
    gitDir,
    objectFolders,
    env,
    attempt,
    bytes,
    git: async (args, options) => (await bytes(args, options)).toString().replace(/\n$/, ''),
    fields: async (args, options) => (await bytes(args, options)).toString().split('\0').slice(0, -1),
  };
}

/** A temporary folder for this checkout, used where its git folder cannot be written. It may not exist yet. */
export function spareFolder(context: Context, top: string): string {
  return path.join(scratchFolder(context), 'checkouts', digest(top));
}

/** Calls `use` with the path for a temporary git index, and removes that file afterwards. */
export async function withGitIndex<T>({ context }: Repository, use: (index: string) => Promise<T>): Promise<T> {
  const index = path.join(scratchFolder(context), `index-${randomSuffix(10)}`);
  try {
    return await use(index);
  } finally {
    discard(index);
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

/** The reverse of `fromRoot`: a path from the project's root, as git names it. */
export function toTop({ top, root }: Repository, file: string): string {
  return relativePath(top, path.resolve(root, file));
}

/** The folder to which new objects are written comes first. */
function chooseObjectFolders(commonDir: string | undefined, spare: string): string[] {
  const spareObjects = path.join(spare, 'objects');
  if (!commonDir) return [spareObjects];
  const ownObjects = path.join(commonDir, 'objects');
  if (isWritable(ownObjects)) return [ownObjects, spareObjects];
  fs.mkdirSync(spareObjects, { recursive: true });
  return [spareObjects, ownObjects];
}

/** Tries a write, since `fs.access` does not know every sandbox's rules. */
function isWritable(folder: string): boolean {
  try {
    fs.rmdirSync(fs.mkdtempSync(path.join(folder, 'tmp_')));
    return true;
  } catch {
    return false;
  }
}
