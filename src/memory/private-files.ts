// The one rule for which files' content may enter a record. Records get committed, so it errs towards leaving out.

import path from 'node:path';
import { tryGit } from '../git/command.js';
import type { Context } from '../system/context.js';
import { isCredentialsFile } from '../system/file-roles.js';
import { isInside, realPath, relativePath } from '../system/paths.js';
import type { Project } from '../system/project.js';
import { topOf } from '../system/project.js';
import type { LeftOutReason } from './left-out.js';

/**
 * Why each file's content must stay out of git, by absolute path. A file that may be recorded is not in the map.
 * `untracked` is the weakest reason: the caller keeps such a file if the fix needs it.
 */
export async function findPrivateFiles(
  { context, project }: { context: Context; project: Project },
  files: string[],
): Promise<Map<string, LeftOutReason>> {
  const top = topOf(project);
  // An edit through a link changes its target, and git refuses to answer about a path beyond a link.
  const names = new Map([...new Set(files)].map((file) => [file, realPath(file)]));
  const inside = [...names.values()].flatMap((real) => (isInside(top, real) && relativePath(top, real)) || []);
  const reasonInGit = project.git && inside.length > 0 ? await askGit(context, top, inside) : () => undefined;
  return new Map(
    [...names].flatMap(([file, real]) => {
      const name = relativePath(top, real);
      if (!isInside(top, real)) return [[file, 'outside']];
      const reason = [name, relativePath(top, file)].some(isCredentialsFile) ? 'credentials' : reasonInGit(name);
      return reason ? [[file, reason]] : [];
    }),
  );
}

/** Whether any branch has ever had this file, in which case its content is in git already. */
export async function wasCommitted(context: Context, file: string, top: string): Promise<boolean> {
  // Debug mode's archive branches hold whole snapshots, untracked files included.
  const refs = ['--exclude=archive/*', '--branches', '--remotes', '--tags'];
  const { stdout } = await tryGit(context, ['rev-list', '-1', ...refs, '--', path.relative(top, file)], { cwd: top });
  return stdout.length > 0;
}

async function askGit(context: Context, top: string, names: string[]) {
  const ask = async (args: string[], input?: string) => {
    const env = { GIT_LITERAL_PATHSPECS: undefined };
    const result = await tryGit(context, args, { cwd: top, env, input }).catch(() => undefined);
    // `check-ignore` exits with 1 when it ignores none of the files.
    return result?.exitCode === 0 || result?.exitCode === 1 ? result.stdout.toString().split('\0') : undefined;
  };
  // `./` keeps a name that starts with a colon from being read as pathspec magic.
  const input = names.map((name) => `./${name}\0`).join('');
  const [tracked, attributes] = await Promise.all([
    ask(['ls-files', '-z']).then((list) => list && new Set(list)),
    ask(['check-attr', '-z', '--stdin', 'filter', 'diff'], input),
  ]);
  const areTracked = names.every((name) => tracked?.has(name));
  const ignoredNames = areTracked ? [] : await ask(['check-ignore', '--no-index', '-z', '--stdin'], input);
  const ignored = ignoredNames && new Set(ignoredNames);
  // Each answer is a path, an attribute and its value. Any filter but LFS means that git stores other text than the file has.
  const encrypted = new Set(
    attributes?.filter((_, at) => {
      const [attribute, value = ''] = attributes.slice(at + 1, at + 3);
      if (at % 3 !== 0) return false;
      return attribute === 'filter' ? !/^(?:unspecified|unset|lfs)$/.test(value) : /crypt|sops|vault|gpg/i.test(value);
    }),
  );
  return (name: string): LeftOutReason | undefined => {
    if (!tracked || !ignored || !attributes) return 'unchecked';
    if (encrypted.has(`./${name}`)) return 'encrypted';
    if (tracked.has(name)) return undefined;
    return ignored.has(`./${name}`) ? 'ignored' : 'untracked';
  };
}
