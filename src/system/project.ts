import path from 'node:path';
import type { Context } from './context.js';
import { readText, statIfPresent } from './files.js';
import { realPath } from './paths.js';

export interface Project {
  /** Where `.claude/` lives, and what stored paths are relative to. */
  root: string;
  git?: GitLayout;
}

export interface GitLayout {
  /** The top of this checkout. */
  top: string;
  gitDir: string;
  /** The git folder that all worktrees share. It differs from `gitDir` only in a linked worktree. */
  commonDir: string;
}

/**
 * The nearest folder that has a memory, or else the top of the checkout.
 * Reads git's files instead of starting git, which would cost a hook its whole budget.
 */
export function findProject(context: Context): Project {
  const start = realPath(context.cwd);
  const home = realPath(homeFolder(context));
  let root: string | undefined;
  let configured: string | undefined;
  for (let folder = start; ; folder = path.dirname(folder)) {
    // The home folder's `.claude` is Claude Code's own, and a repository there holds dotfiles, not this project.
    if (folder === home && folder !== start) break;
    if (!root && statIfPresent(path.join(folder, '.claude'))) {
      configured ??= folder;
      if (statIfPresent(path.join(folder, '.claude', 'memory'))) root = folder;
    }
    const git = readGitLayout(folder);
    if (git) return { root: root ?? rootInMainCheckout(start, git) ?? folder, git };
    if (folder === path.dirname(folder)) break;
  }
  return { root: root ?? configured ?? start };
}

/** The top of the checkout, or the project's root outside git. */
export function topOf({ root, git }: Project): string {
  return git?.top ?? root;
}

/** The same folder in the main checkout, when this is a linked worktree of a repository that has one. */
export function inMainCheckout(folder: string, git: GitLayout): string | undefined {
  if (git.gitDir === git.commonDir || path.basename(git.commonDir) !== '.git') return undefined;
  return path.join(path.dirname(git.commonDir), path.relative(git.top, folder));
}

export function homeFolder(context: Context): string {
  return context.env.HOME || context.env.USERPROFILE || context.cwd;
}

function readGitLayout(top: string): GitLayout | undefined {
  const marker = path.join(top, '.git');
  const stats = statIfPresent(marker);
  if (!stats) return undefined;
  if (stats.isDirectory()) {
    // Without HEAD, git takes it for no repository either. A sandbox may put an empty `.git` in any writable folder.
    return statIfPresent(path.join(marker, 'HEAD')) && { top, gitDir: marker, commonDir: marker };
  }
  const pointer = /^gitdir: *(.+)/.exec(readText(marker) ?? '')?.[1];
  if (!pointer) return undefined;
  const gitDir = path.resolve(top, pointer.trim());
  return { top, gitDir, commonDir: path.resolve(gitDir, readText(path.join(gitDir, 'commondir'))?.trim() ?? '.') };
}

/** From a linked worktree, finds a subfolder whose memory was never committed and so exists only in the main checkout. */
function rootInMainCheckout(start: string, git: GitLayout): string | undefined {
  for (let folder = start; folder !== git.top; folder = path.dirname(folder)) {
    const twin = inMainCheckout(folder, git);
    if (!twin) return undefined;
    if (statIfPresent(path.join(twin, '.claude', 'memory'))) return folder;
  }
  return undefined;
}

/** A path as a setting gives it, where `~` may stand for the home folder. */
export function expandHome(context: Context, file: string): string {
  return file.replace(/^~(?=$|[\\/])/, () => homeFolder(context));
}

export function codexHome(context: Context): string {
  return context.env.CODEX_HOME || path.join(homeFolder(context), '.codex');
}
