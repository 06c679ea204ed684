import fs from 'node:fs';
import path from 'node:path';
import { listChanges } from '../../git/changes.js';
import { type Repository, workingFolder } from '../../git/repository.js';
import { type Snapshot, snapshotFolder } from '../../git/snapshot.js';
import type { Context } from '../../system/context.js';
import { DejabugError } from '../../system/errors.js';
import { isInside, realPath, relativePath } from '../../system/paths.js';
import { thisProcess } from '../../system/platform/alive.js';
import { removeTree } from '../../system/platform/remove.js';
import { cutMiddle, plainText } from '../../system/text.js';
import { findCarried, findPackagesAbove } from './carry.js';
import { checkOut, initCheckout } from './checkout.js';
import { copyRelocated, type Moves } from './copy.js';
import { parkFiles, takeParkedFiles } from './parked.js';
import { writePythonRedirect } from './python.js';
import { makeContainer, readRecord, removeContainer, type WorktreeRecord, writeRecord } from './record.js';
import { markCopies, restoreCopies } from './restore.js';
import { environmentOf, movesOf, partsOf, runInWorktree, type Worktree } from './run.js';
import { readWorktreeSettings } from './settings.js';

export interface WorktreeOptions {
  /** Begins the folder's name. */
  name?: string;
  /** It stays until `removeWorktree`. Otherwise it is swept away some time after this process has ended. */
  isKept?: boolean;
  /** Where commands run, as a folder of the user's checkout. The context's by default. */
  cwd?: string;
  /** Instead of the configured setup command. */
  setup?: string;
  /** What is going to run there, if that is known. */
  command?: string;
  /** Will be put in place afterwards. Its new files are not copied from the checkout, even if they look like dependencies. */
  laterSnapshot?: Snapshot;
  /** Leaves the setup to the first `resetWorktree`. */
  isSetupDeferred?: boolean;
  signal?: AbortSignal;
}

/** The setup command failed. Whether that is the project's fault or a change's is for the caller to say. */
export class SetupError extends DejabugError {}

/** A snapshot's files outside the checkout, with dependencies and allowed ignored files, after the setup command. */
export async function createWorktree(
  repository: Repository,
  snapshot: Snapshot,
  options: WorktreeOptions = {},
): Promise<Worktree> {
  const record: WorktreeRecord = {
    version: 1,
    origin: repository.top,
    base: snapshot,
    folder: relativePath(repository.top, workingFolder(repository, options)),
    setup: options.setup ?? readWorktreeSettings(repository.root).setup,
    carried: [],
    generated: [],
    owner: thisProcess(),
  };
  const container = await makeContainer(repository.context, options.name ?? 'worktree');
  // Some tools take the project's name from its folder.
  const top = path.join(container, path.basename(repository.top));
  try {
    writeRecord(container, record);
    const { index, python } = partsOf(top);
    await writeFiles(repository, top, snapshot);
    writePythonRedirect(python, repository.top, top);
    const coming = options.laterSnapshot ? await listChanges(repository, snapshot, options.laterSnapshot) : [];
    const isComing = (entry: string) => coming.some(({ file }) => `${file}/`.startsWith(`${entry}/`));
    record.carried = (await findCarried(repository, index)).filter((entry) => !isComing(entry));
    await copyDependencies(repository, top, record, options);
    const worktree = describe(repository, top, record);
    if (!options.isSetupDeferred) record.generated = await setUp(worktree, record, options.signal);
    writeRecord(container, { ...record, owner: options.isKept ? undefined : record.owner });
    return worktree;
  } catch (error) {
    await removeContainer(repository.context, container);
    throw error;
  }
}

/** Calls `use` with a new worktree, and removes it afterwards. */
export async function withWorktree<T>(
  repository: Repository,
  snapshot: Snapshot,
  options: WorktreeOptions,
  use: (worktree: Worktree) => Promise<T>,
): Promise<T> {
  const worktree = await createWorktree(repository, snapshot, options);
  try {
    return await use(worktree);
  } finally {
    // Parking only saves time later, and what it fails to move is removed with the rest.
    await parkFiles(repository, worktree.path).catch(() => {});
    await removeWorktree(repository.context, worktree.path);
  }
}

/** A worktree that any process made, or nothing when it is gone, as after a restart of the machine. */
export function openWorktree(repository: Repository, top: string): Worktree | undefined {
  const record = readRecord(partsOf(top).container);
  return record?.origin === repository.top && fs.existsSync(top) ? describe(repository, top, record) : undefined;
}

/** Puts another snapshot in place with the dependencies as they were copied, and drops everything else. Runs the setup command again. */
export async function resetWorktree(worktree: Worktree, snapshot: Snapshot, signal?: AbortSignal): Promise<Worktree> {
  const { repository, path: top } = worktree;
  const { container, index } = partsOf(top);
  const record = { ...recordOf(worktree), base: snapshot };
  await checkOut(repository, { top, index, kept: [...record.carried, ...findCargoCache(worktree)] }, snapshot);
  await restoreCopies(repository, top);
  writeRecord(container, record);
  const reset = describe(repository, top, record);
  writeRecord(container, { ...record, generated: await setUp(reset, record, signal) });
  return reset;
}

/** The worktree's files as they are now, new ones included, whatever was or was not done with git there. */
export function snapshotWorktree(worktree: Worktree): Promise<Snapshot> {
  const { base, carried, generated } = recordOf(worktree);
  const source = { workTree: worktree.path, index: partsOf(worktree.path).index, parent: base };
  return snapshotFolder(worktree.repository, { ...source, leftOut: [...carried, ...generated] });
}

/** Can be repeated. It removes nothing but a worktree that dejabug made, and follows no link. */
export async function removeWorktree(context: Context, top: string): Promise<void> {
  const { container } = partsOf(top);
  if (readRecord(container)) await removeContainer(context, container);
}

async function writeFiles(repository: Repository, top: string, snapshot: Snapshot): Promise<void> {
  const { index } = partsOf(top);
  const write = async () => {
    await initCheckout(repository, top, snapshot);
    await checkOut(repository, { top, index, kept: [], isNew: true }, snapshot);
  };
  if (!takeParkedFiles(repository, top)) return write();
  // An earlier command may have left the files in a state that git cannot mend, such as in a read-only folder.
  await write().catch(async () => {
    for (const file of [top, index]) await removeTree(file);
    await write();
  });
}

function describe(repository: Repository, top: string, { base, folder }: WorktreeRecord): Worktree {
  const [root, cwd] = [path.join(top, path.relative(repository.top, repository.root)), path.join(top, folder)];
  fs.mkdirSync(cwd, { recursive: true });
  return {
    repository,
    path: top,
    root,
    cwd,
    base,
    env: environmentOf(repository, top),
    probeLog: partsOf(top).probeLog,
  };
}

/** Cargo's target folders survive a reset: they are slow to build, and Cargo recompiles whatever git rewrote. */
function findCargoCache({ path: top, root, cwd }: Worktree): string[] {
  const folders = [top, root, cwd].map((folder) => path.join(folder, 'target'));
  return folders
    .filter((folder) => fs.existsSync(path.join(folder, '.rustc_info.json')))
    .map((folder) => relativePath(top, folder));
}

function recordOf(worktree: Worktree): WorktreeRecord {
  const record = readRecord(partsOf(worktree.path).container);
  if (record) return record;
  throw new DejabugError(`The worktree ${worktree.path} is gone.`, 'Start again, or resume the run to make it anew.');
}

async function copyDependencies(repository: Repository, top: string, record: WorktreeRecord, options: WorktreeOptions) {
  const { command = '', signal } = options;
  const { container, virtualEnv } = partsOf(top);
  const copies: Moves = [];
  const copy = (from: string, to: string) => {
    copies.push([realPath(from), to]);
    return copyRelocated(repository.context, [from, to], { moves: movesOf(repository, top), signal });
  };
  for (const file of record.carried) {
    // A link in the snapshot could lead the copy out of the worktree.
    if (isInside(top, realPath(path.join(top, file))))
      await copy(path.join(repository.top, file), path.join(top, file));
  }
  const above = findPackagesAbove(repository.top, record.carried);
  if (above) await copy(above, path.join(container, 'node_modules'));
  // An active environment outside the project is only read, unless something may install into it.
  const active = repository.context.env.VIRTUAL_ENV;
  const mayInstall = record.setup || /\b(?:install|sync|develop)\b/.test(command);
  if (mayInstall && active && !isInside(repository.top, realPath(active)) && fs.existsSync(active))
    await copy(active, virtualEnv);
  await markCopies(top, copies);
}

/** Runs the setup command, and returns the files that it made, which are left out of snapshots. */
async function setUp(worktree: Worktree, { setup }: WorktreeRecord, signal?: AbortSignal): Promise<string[]> {
  if (!setup) return [];
  const { repository, path: top } = worktree;
  repository.context.progress(`Setting up: ${setup}`);
  const { ending, exitCode, output } = await runInWorktree(worktree, setup, { cwd: worktree.root, signal });
  signal?.throwIfAborted();
  if (exitCode !== 0) {
    throw new SetupError(
      `The setup command "${setup}" ${ending === 'timed_out' ? 'timed out' : 'failed'}:\n${cutMiddle(plainText(output).trim(), 2000)}`,
      'Mend it, or change "worktree.setup" in .claude/dejabug.json.',
    );
  }
  const args = ['ls-files', '-z', '--others', '--exclude-standard', '--directory', '--no-empty-directory'];
  return repository.fields(args, { workTree: top, index: partsOf(top).index });
}
