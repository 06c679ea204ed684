// What hooks need of git. They call it directly and wait, since loading the process runner would double their time.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import type { Context } from '../system/context.js';
import { readText } from '../system/files.js';
import { findOnPath } from '../system/platform/programs.js';
import type { GitLayout } from '../system/project.js';
import { MEGABYTE } from '../system/units.js';
import { harden } from './command.js';
import { parseBatch } from './objects.js';

/** How the checkout differs from its commit. Paths are from the top. */
export interface Status {
  /** Missing before the first commit. */
  head?: string;
  changed: string[];
  untracked: string[];
}

/** The host waits for a hook, so a slow git is given up on. */
const TIMEOUT_MS = 2500;
const LARGEST_OUTPUT = 64 * MEGABYTE;
/** Often not ignored, and never part of a fix. */
const CLUTTER = /(?:^|\/)(?:\.claude|\.codex|node_modules|__pycache__|\.?venv|\.\w+_cache|\.tox|\.nyc_output)\//;

/** Undefined when git fails or is slow. */
export function readStatus(context: Context, layout: GitLayout): Status | undefined {
  const flags = [
    '--branch',
    '--no-ahead-behind',
    '--no-renames',
    '--ignore-submodules=all',
    '--untracked-files=normal',
  ];
  const before = withoutFilters(context, layout);
  const entries = fieldsOf(before && runGit(context, layout, ['status', '--porcelain=v2', '-z', ...flags], { before }));
  if (entries.length === 0) return undefined;
  const read = (pattern: RegExp) => entries.flatMap((entry) => pattern.exec(entry)?.[1] ?? []).filter(isWanted);
  const [files, folders] = [read(/^\? (.*[^/])$/s), read(/^\? (.*\/)$/s)];
  const listing = ['ls-files', '-z', '--others', '--exclude-standard', '--exclude=node_modules', '--', ...folders];
  return {
    head: read(/^# branch\.oid (\w+)$/)[0],
    changed: read(/^(?:1(?: \S+){7}|u(?: \S+){9}) (.*)/s),
    untracked: [...files, ...(folders.length > 0 ? fieldsOf(runGit(context, layout, listing)).filter(isWanted) : [])],
  };
}

export function listCommittedChanges(context: Context, layout: GitLayout, from: string, to: string): string[] {
  const args = ['diff-tree', '-r', '-z', '--name-only', '--no-renames', from, to];
  return fieldsOf(runGit(context, layout, args)).filter(isWanted);
}

/** The bytes of files in a commit. A file that it lacks maps to undefined, and one that could not be read is left out. */
export function readCommitted(context: Context, layout: GitLayout, commit: string, files: string[]) {
  const contents = new Map<string, Buffer | undefined>();
  const names = files.filter((file) => !file.includes('\n'));
  const input = names.map((file) => `${commit}:${file}\n`).join('');
  const output = input ? runGit(context, layout, ['cat-file', '--batch'], { input }) : undefined;
  if (!output) return contents;
  const objects = parseBatch(output, names);
  for (const file of names) {
    const object = objects.get(file);
    if (!object || object.type === 'blob') contents.set(file, object?.content);
  }
  return contents;
}

/** `before` holds git's own flags, which precede the subcommand. */
function runGit(
  context: Context,
  layout: GitLayout,
  given: string[],
  { input, before = [] }: { input?: string; before?: string[] } = {},
): Buffer | undefined {
  const { args, env } = harden(given, { GIT_NO_LAZY_FETCH: '1' });
  const program = findOnPath(context, 'git');
  if (!program) return undefined;
  const { status, stdout } = spawnSync(program, [...before, ...args], {
    cwd: layout.top,
    env: { ...context.env, ...env },
    input,
    timeout: TIMEOUT_MS,
    maxBuffer: LARGEST_OUTPUT,
    windowsHide: true,
  });
  return status === 0 ? stdout : undefined;
}

/**
 * Flags that switch content filters off. A repository's filter may be a script of the project, and hooks run outside
 * the host's sandbox. A name with `=` cannot be given to `-c`, and then no flags are safe.
 */
function withoutFilters(context: Context, layout: GitLayout): string[] | undefined {
  // Most repositories have no filter and include no other settings file, which saves starting git once more.
  if (!/filter|include|worktreeconfig/i.test(readText(path.join(layout.commonDir, 'config')) ?? '')) return [];
  const keys = fieldsOf(runGit(context, layout, ['config', '-z', '--list', '--name-only']));
  const filters = keys.filter((key) => key.startsWith('filter.'));
  if (keys.length === 0 || filters.some((key) => key.includes('='))) return undefined;
  return filters.flatMap((key) => ['-c', `${key}=`]);
}

const fieldsOf = (output: Buffer | undefined) => output?.toString().split('\0').slice(0, -1) ?? [];
const isWanted = (file: string) => !CLUTTER.test(file);
