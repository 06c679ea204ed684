import fs from 'node:fs';
import path from 'node:path';
import { MAGIC_PATHS } from '../git/command.js';
import { fromRoot } from '../git/repository.js';
import { statIfPresent } from '../system/files.js';
import { fromFileUrl, isInside, realPath, relativePath } from '../system/paths.js';
import type { Obstacle } from './environment.js';
import { partsOf, type Worktree } from './worktree/run.js';

const COMPLAINT =
  /ENOENT|No such file|Cannot find|not found|No module named|cannot import name|(?:Failed to|Could not) (?:load|resolve|read)/i;
/** A name in quotes, or next to the words that say that it is missing. */
const NAME = /['"`]([^'"`]+)['"`]|(\S+): No such|no such file or directory: (\S+)|load url (\S+)/gi;
const PYTHON_IMPORT = /cannot import name '(\w+)' from (?:partially initialized module )?'([\w.]+)'/;
/** What Node, bundlers and Python add to the name of a module. */
const ENDINGS = ['', '.js', '.json', '.cjs', '.mjs', '.ts', '.node', '.py'];
/** The first errors name what is missing, and the first files that they mention are the ones that asked for it. */
const MOST_COMPLAINTS = 20;
const MOST_FOLDERS = 10;

/** Finds a file that a run missed, and that the user's checkout has: one that git ignores, or one beside the repository. */
export async function findMissedFile(
  worktree: Worktree,
  lines: string[],
  output: string,
): Promise<Obstacle | undefined> {
  const { repository, path: top } = worktree;
  const names = lines
    .filter((line) => COMPLAINT.test(line))
    .slice(0, MOST_COMPLAINTS)
    .flatMap(namesIn);
  const folders = names.length > 0 ? findAskingFolders(worktree, output) : [];
  for (const wanted of new Set(names.flatMap((name) => folders.map((folder) => path.resolve(folder, name))))) {
    if (!isInside(partsOf(top).container, wanted) || ENDINGS.some((ending) => statIfPresent(wanted + ending))) continue;
    const original = path.join(repository.top, path.relative(top, wanted));
    const found = ENDINGS.map((ending) => original + ending).find((file) => fs.existsSync(file));
    if (!found) continue;
    if (!isInside(top, wanted)) {
      const summary = `The command needs ${relativePath(repository.root, found)}, which lies outside the repository, so the worktree lacks it. Name it by its absolute path, or link it there with --setup.`;
      return { summary };
    }
    const file = relativePath(repository.top, realPath(found));
    if ((await repository.attempt(['check-ignore', '--quiet', '--', file], { env: MAGIC_PATHS })).exitCode !== 0)
      continue;
    const summary = `The command needs ${fromRoot(repository, file)}, which git ignores, so the worktree lacks it. If it is built, give the build command with --setup. Otherwise list it under "worktree.copy" in .claude/dejabug.json.`;
    return { summary };
  }
  return undefined;
}

function namesIn(line: string): string[] {
  const [, member, module] = PYTHON_IMPORT.exec(line) ?? [];
  if (module) return [`${module.replaceAll('.', '/')}/${member}`];
  const names = [...line.matchAll(NAME)].map((match) => fromFileUrl(match.slice(1).find(Boolean) ?? ''));
  if (line.includes('No module named')) return names.map((name) => name.replaceAll('.', '/'));
  // Without its "./", the name of a missing package could be taken for a folder of the project.
  return /Cannot find (?:module|package)/.test(line) ? names.filter((name) => /^\.|^(?:\w:)?[\\/]/.test(name)) : names;
}

/** A relative name is resolved from the working folder, a source root, or the folder of the file that asked for it. */
function findAskingFolders({ path: top, cwd, root }: Worktree, output: string): string[] {
  const mentioned = [...output.replaceAll(top, '.').matchAll(/(?<![\w./\\-])[\w.@-]+(?:[\\/][\w.@-]+)+\.\w+/g)]
    .map(([file]) => file)
    .filter((file) => !/node_modules|site-packages/.test(file));
  const folders = [...new Set(mentioned)]
    .flatMap((file) => [top, cwd].map((folder) => path.join(folder, file)))
    .filter((file) => isInside(top, file) && statIfPresent(file))
    .map((file) => path.dirname(file));
  return [...new Set([cwd, root, path.join(root, 'src'), ...folders])].slice(0, MOST_FOLDERS);
}
