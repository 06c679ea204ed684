import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '../../system/context.js';
import { statIfPresent, writeAtomic } from '../../system/files.js';
import { isInside, realPath } from '../../system/paths.js';
import { copyTree, linkTarget, pointLink } from '../../system/platform/copy.js';
import { IGNORES_CASE, spellingsOf } from '../../system/platform/names.js';
import { removeTree } from '../../system/platform/remove.js';

/** Folders and their copies. An earlier pair counts first. */
export type Moves = [from: string, to: string][];

const LARGEST_LAUNCHER = 256 * 1024;

/** Files in which installers write absolute paths: launchers, editable installs and pnpm's state. */
const HOLDS_PATHS =
  /[\\/](?:\.?bin|Scripts)[\\/][^\\/]+$|\.(?:pth|egg-link)$|[\\/](?:_{1,2}editable_[^\\/]*\.py|direct_url\.json|pyvenv\.cfg|\.modules\.yaml|\.pnpm-workspace-state[^\\/]*)$/;

/**
 * Copies a file or folder so that nothing in the copy leads back to the original: links and launchers follow `moves`.
 */
export async function copyRelocated(
  context: Context,
  [from, to]: Moves[number],
  { moves, signal }: { moves: Moves; signal?: AbortSignal },
): Promise<void> {
  const source = fs.realpathSync(from);
  await copyTree(context, source, to, signal);
  if (fs.statSync(source).isDirectory()) await relocateFolder(source, to, [[source, to], ...moves]);
}

/** Copies one entry of a folder that `copyRelocated` has copied before. A link stays a link. */
export async function copyEntry(context: Context, [from, to]: Moves[number], moves: Moves): Promise<void> {
  if (fs.lstatSync(from).isSymbolicLink()) {
    await removeTree(to);
    return pointLink(to, relocateTarget(linkTarget(from), moves), from);
  }
  await copyRelocated(context, [from, to], { moves });
  if (HOLDS_PATHS.test(from) && fs.statSync(to).isFile()) relocateLauncher(to, moves);
}

/** The text with every path into a moved folder leading to its copy, however a shell or a URL spells it. */
export function relocateText(text: string, moves: Moves): string {
  const pairs = moves.flatMap(([from, to]) => spellingsOf(from, to));
  const names = pairs.map(([from]) => `(${from.replace(/[^\w/]/g, '\\$&')})`).join('|');
  return text.replace(
    new RegExp(`(?<![\\w.-])(?:${names})(?![\\w.@+-])`, IGNORES_CASE ? 'gi' : 'g'),
    (found, ...groups) => pairs[groups.findIndex(Boolean)]?.[1] ?? found,
  );
}

/** Like `relocateText`, but a word that gains a space, as in a Windows user's temporary folder, gains quotes too. */
export function relocateCommand(command: string, moves: Moves): string {
  if (!moves.some(([from, to]) => to.includes(' ') && !from.includes(' '))) return relocateText(command, moves);
  return command.replace(/(?:"[^"]*"|'[^']*'|[^\s;&|()<>=])+/g, (word) => {
    const moved = relocateText(word, moves);
    return moved.includes(' ') && !/["']/.test(word) ? moved.replace(/^[^*?]*[^*?\\]/, '"$&"') : moved;
  });
}

export function relocate(file: string, moves: Moves): string {
  const move = moves.find(([from]) => isInside(from, file));
  return move ? move[1] + file.slice(move[0].length) : file;
}

async function relocateFolder(folder: string, copy: string, moves: Moves): Promise<void> {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const [file, twin] = [folder + path.sep + entry.name, copy + path.sep + entry.name];
    if (entry.isSymbolicLink()) pointLink(twin, relocateTarget(linkTarget(file), moves), file);
    else if (entry.isDirectory())
      await (isCache(folder, entry.name) ? removeTree(twin) : relocateFolder(file, twin, moves));
    else if (entry.isFile() && HOLDS_PATHS.test(file)) relocateLauncher(twin, moves);
  }
}

/** A link may reach the checkout by way of another link. */
function relocateTarget(target: string, moves: Moves): string {
  const moved = relocate(target, moves);
  if (moved !== target) return moved;
  const real = realPath(target);
  return relocate(real, moves) === real ? target : relocate(real, moves);
}

function relocateLauncher(file: string, moves: Moves): void {
  const stats = statIfPresent(file);
  if (!stats || stats.size > LARGEST_LAUNCHER) return;
  const text = fs.readFileSync(file, 'utf8');
  const moved = /[\0\uFFFD]/.test(text) ? text : relocateText(text, moves);
  if (moved !== text) writeAtomic(file, moved, { mode: stats.mode });
}

/** These caches hold code compiled from the user's files, which tools would run in place of the worktree's. */
export function isCache(folder: string, name: string): boolean {
  return ['.cache', '.vite', '.vite-temp', '.tmp'].includes(name) && path.basename(folder) === 'node_modules';
}
