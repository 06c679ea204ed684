import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '../../system/context.js';
import { statIfPresent, writeAtomic } from '../../system/files.js';
import { runProcess } from '../../system/process.js';
import { isInside } from '../../system/project.js';
import { removeTree } from './remove.js';

/** Folders and their copies. An earlier pair counts first. */
export type Moves = [from: string, to: string][];

const COPY_MS = 30 * 60_000;
const LARGEST_LAUNCHER = 256 * 1024;

/** Files in which installers write absolute paths: launchers, editable installs and pnpm's state. */
const HOLDS_PATHS =
  /[\\/](?:\.?bin|Scripts)[\\/][^\\/]+$|\.(?:pth|egg-link)$|[\\/](?:_{1,2}editable_[^\\/]*\.py|direct_url\.json|pyvenv\.cfg|\.modules\.yaml|\.pnpm-workspace-state[^\\/]*)$/;

/** Each clones where the file system can, and is twice as fast as Node where it cannot. */
const CP_FLAGS: Partial<Record<NodeJS.Platform, string[]>> = { linux: ['-a', '--reflink=auto'], darwin: ['-cRp'] };

/**
 * Copies a file or folder so that nothing in the copy leads back to the original: links and launchers follow `moves`.
 * It never hard-links, since a write to a hard link changes the original too.
 */
export async function copyRelocated(
  context: Context,
  [from, to]: Moves[number],
  { moves, signal }: { moves: Moves; signal?: AbortSignal },
): Promise<void> {
  const source = fs.realpathSync(from);
  fs.mkdirSync(path.dirname(to), { recursive: true });
  await removeTree(to);
  if (!fs.statSync(source).isDirectory()) return fs.copyFileSync(source, to);
  const flags = CP_FLAGS[process.platform];
  const copied = flags && (await runProcess(context, ['cp', ...flags, source, to], { timeoutMs: COPY_MS, signal }));
  signal?.throwIfAborted();
  if (copied?.exitCode !== 0) {
    await removeTree(to);
    const isCopyable = (file: string) => process.platform !== 'win32' || !fs.lstatSync(file).isSymbolicLink();
    await fs.promises.cp(source, to, {
      recursive: true,
      verbatimSymlinks: true,
      preserveTimestamps: true,
      filter: isCopyable,
    });
  }
  await relocateFolder(source, to, [[source, to], ...moves]);
}

/** The text with every path into a moved folder leading to its copy, however a shell or a URL spells it. */
export function relocateText(text: string, moves: Moves): string {
  const spellings = [(file: string) => file, (file: string) => file.replaceAll(' ', '\\ '), encodeURI];
  const pairs = spellings.flatMap((spell) => moves.map(([from, to]) => [spell(from), spell(to)] as const));
  const names = pairs.map(([from]) => from.replace(/[^\w/]/g, '\\$&')).join('|');
  return text.replace(
    new RegExp(`(?<![\\w.-])(?:${names})(?![\\w.@+-])`, 'g'),
    (found) => pairs.find(([from]) => from === found)?.[1] ?? found,
  );
}

export function relocate(file: string, moves: Moves): string {
  const move = moves.find(([from]) => isInside(from, file));
  return move ? move[1] + file.slice(move[0].length) : file;
}

async function relocateFolder(folder: string, copy: string, moves: Moves): Promise<void> {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const [file, twin] = [folder + path.sep + entry.name, copy + path.sep + entry.name];
    if (entry.isSymbolicLink()) relocateLink(file, twin, moves);
    else if (entry.isDirectory())
      await (isCache(folder, entry.name) ? removeTree(twin) : relocateFolder(file, twin, moves));
    else if (entry.isFile() && HOLDS_PATHS.test(file)) relocateLauncher(twin, moves);
  }
}

function relocateLauncher(file: string, moves: Moves): void {
  const stats = statIfPresent(file);
  if (!stats || stats.size > LARGEST_LAUNCHER) return;
  const text = fs.readFileSync(file, 'utf8');
  const moved = /[\0\uFFFD]/.test(text) ? text : relocateText(text, moves);
  if (moved !== text) writeAtomic(file, moved, { mode: stats.mode });
}

/** On Windows every link is made here, as a junction where it can be, since a symbolic link needs a privilege. */
function relocateLink(file: string, twin: string, moves: Moves): void {
  const text = fs.readlinkSync(file);
  const target = relocate(path.resolve(path.dirname(file), text), moves);
  const isWindows = process.platform === 'win32';
  if (!isWindows && path.resolve(path.dirname(twin), text) === target) return;
  if (!isWindows) fs.unlinkSync(twin);
  fs.symlinkSync(target, twin, isWindows && statIfPresent(file)?.isDirectory() ? 'junction' : 'file');
}

/** What tools compiled from the user's sources would answer for the worktree's. */
function isCache(folder: string, name: string): boolean {
  return ['.cache', '.vite', '.vite-temp', '.tmp'].includes(name) && path.basename(folder) === 'node_modules';
}
