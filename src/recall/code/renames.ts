import fs from 'node:fs';
import path from 'node:path';
import type { Memory } from '../../memory/location.js';
import { asExpected } from '../../system/errors.js';
import { readText, statIfPresent, writeAtomic } from '../../system/files.js';
import { digest } from '../../system/hash.js';
import { scratchFolder } from '../../system/scratch.js';

/**
 * The renames in this checkout, oldest first, one on each line as `old<tab>new`. The first line is
 * `stamp<space>commit`: the state of git at the time of listing, and the last commit listed. It stays a string, because
 * searching a long list is quicker than parsing it.
 */
export type Renames = string;

/** Marks a list that a hook gave up on, and that a background process is finishing. */
const UNFINISHED = 'unfinished';

/** Starts git only when HEAD or the set of staged paths has changed since the last call. */
export async function loadRenames(memory: Memory, { forHook }: { forHook?: boolean } = {}): Promise<Renames> {
  const { git } = memory.project;
  if (!git) return '';
  const [reflog, index] = ['logs/HEAD', 'index'].map((name) => statIfPresent(path.join(git.gitDir, name)));
  // Use the size of git's index and not its time, since even `git status` rewrites that file.
  const stamp = `${(reflog ?? index)?.mtimeMs}-${reflog?.size}-${index?.size}`;
  try {
    const file = listFile(memory);
    const known = readText(file) ?? '';
    const isCurrent = known.startsWith(`${stamp} `) || (forHook && known.startsWith(`${stamp}-${UNFINISHED} `));
    if (isCurrent) return known;
    const [header = '', ...earlier] = known.trimEnd().split('\n');
    const since = / ([0-9a-f]{40,64})$/.exec(header)?.[1];
    const listed = await (await import('./list-renames.js')).listRenames(memory, { since, forHook });
    // A rename that is listed again, as when it was staged before, takes its later place.
    const lines = [...new Set([...(listed?.renames ?? []), ...earlier.reverse()])].reverse();
    const state = listed ? `${stamp} ${listed.head}` : `${stamp}-${UNFINISHED} ${since ?? ''}`;
    const renames = `${[state, ...lines].join('\n')}\n`;
    writeAtomic(file, renames);
    return renames;
  } catch (error) {
    // Without git, or a place for the list, files are known by their present names alone.
    if (asExpected(error)) return '';
    throw error;
  }
}

/** The list as `loadRenames` last left it, for a caller that cannot wait for git. */
export function knownRenames(memory: Memory): Renames {
  try {
    return (memory.project.git && readText(listFile(memory))) || '';
  } catch (error) {
    if (asExpected(error)) return '';
    throw error;
  }
}

function listFile({ context, project }: Memory): string {
  return path.join(scratchFolder(context), `renames.v1-${digest(project.root)}`);
}

/** The current name of a file that was renamed. */
export function presentName(memory: Memory, renames: Renames, file: string): string | undefined {
  for (let [name, at] = [file, renames.indexOf(`\n${file}\t`)]; at >= 0; at = renames.indexOf(`\n${name}\t`, at + 1)) {
    name = renames.slice(renames.indexOf('\t', at) + 1, renames.indexOf('\n', at + 1));
    if (isPresent(memory, name)) return name;
  }
  return undefined;
}

/** What a file used to be called. A name that another file has taken since is left to that file. */
export function formerNames(memory: Memory, renames: Renames, file: string): string[] {
  const names: string[] = [];
  for (let at = renames.lastIndexOf(`\t${file}\n`); at >= 0; at = renames.lastIndexOf(`\t${names.at(-1)}\n`, at - 1))
    names.push(renames.slice(renames.lastIndexOf('\n', at) + 1, at));
  return [...new Set(names)].filter((name) => !isPresent(memory, name));
}

export function isPresent({ project }: Memory, file: string): boolean {
  return fs.existsSync(path.resolve(project.root, file));
}
