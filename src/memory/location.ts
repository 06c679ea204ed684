import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '../system/context.js';
import { DejabugError } from '../system/errors.js';
import { readText, writeAtomic } from '../system/files.js';
import { digest } from '../system/hash.js';
import { isInside } from '../system/paths.js';
import { expandHome, findProject, homeFolder, inMainCheckout, type Project } from '../system/project.js';

/** Where one project's incidents are. Opening it touches nothing on disk. */
export interface Memory {
  context: Context;
  project: Project;
  mode: 'local' | 'shared' | 'custom';
  /** The store that is written. */
  root: string;
  /** Every store that is read, `root` first. If two have a record of the same name, the earlier store wins. */
  roots: string[];
  /** A store inside the git folder. It keeps a copy of what a linked worktree writes, to outlive that worktree. */
  mirror?: string;
}

interface MemoryOptions {
  shared?: boolean;
  /** The store's folder, in either mode. */
  path?: string;
}

export function openMemory(context: Context, options: MemoryOptions = {}): Memory {
  const project = findProject(context);
  const custom = options.path || context.env.CLAUDE_MEMORY_PATH;
  if (custom) {
    const root = path.resolve(project.root, expandHome(context, custom));
    return { context, project, mode: 'custom', root, roots: [root] };
  }
  if (options.shared ?? isSharedMode(context)) {
    const [root, older] = [sharedStore(context), path.join(homeFolder(context), '.claude-memory')];
    return { context, project, mode: 'shared', root, roots: [root, older] };
  }
  const nested = path.join(project.root, '.claude', 'memory');
  // In a `.claude` folder itself, such as the one in the home folder, make no second one. 0.9.0 may have made it.
  const isInClaude = path.basename(project.root) === '.claude' && !fs.existsSync(nested);
  const root = isInClaude ? path.join(project.root, 'memory') : nested;
  const { git } = project;
  if (!git) return { context, project, mode: 'local', root, roots: [root] };
  const mirror = path.join(git.commonDir, 'dejabug', 'memory', digest(path.relative(git.top, project.root)));
  const main = inMainCheckout(root, git);
  const isLinked = git.gitDir !== git.commonDir;
  return {
    context,
    project,
    mode: 'local',
    root,
    roots: [root, ...(main ? [main] : []), mirror],
    ...(isLinked && { mirror }),
  };
}

/** Whether a file is in the main checkout's store, as seen from a linked worktree, which reads it but never changes it. */
export function isInMainCheckout({ root, mirror }: Memory, file: string): boolean {
  return mirror !== undefined && !isInside(root, file) && !isInside(mirror, file);
}

function sharedStore(context: Context): string {
  return path.join(homeFolder(context), '.claude-code-debugger');
}

export const LOCAL_FOLDERS = ['.cache', 'drafts', 'runs', 'sessions'] as const;
export const DERIVED_FILES = ['index.json', 'keyword-index.json', 'incidents.jsonl', 'MEMORY_SUMMARY.md', '.*.tmp'];

/** A folder of the store that stays out of git. It is made if it is missing. */
export function localFolder(memory: Memory, name: (typeof LOCAL_FOLDERS)[number]): string {
  prepareStore(memory);
  const folder = path.join(memory.root, name);
  fs.mkdirSync(folder, { recursive: true });
  return folder;
}

/** Call before writing. The ignore file lists itself, so only records ever show in `git status`. */
export function prepareStore(memory: Memory): void {
  const file = path.join(memory.root, '.gitignore');
  const text = readText(file) ?? '';
  const present = text.split(/\r?\n/);
  const wanted = [...LOCAL_FOLDERS.map((name) => `/${name}/`), ...DERIVED_FILES, ...(text ? [] : ['/.gitignore'])];
  const missing = wanted.filter((line) => !present.includes(line));
  if (missing.length > 0) writeAtomic(file, `${text.replace(/[^\n]$/, '$&\n')}${missing.join('\n')}\n`);
}

function isSharedMode({ env }: Context): boolean {
  const mode = env.CLAUDE_MEMORY_MODE?.trim().toLowerCase() || 'local';
  if (mode === 'local' || mode === 'shared') return mode === 'shared';
  throw new DejabugError(`CLAUDE_MEMORY_MODE is "${mode}".`, 'Set it to "local" or "shared", or unset it.');
}

/** The same memory, for a reading whose warnings are dropped or collected instead of shown. */
export function withWarningsTo(memory: Memory, warn: Context['warn']): Memory {
  return { ...memory, context: { ...memory.context, warn } };
}
