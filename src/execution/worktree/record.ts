import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import type { Context } from '../../system/context.js';
import { startJob } from '../../system/detach.js';
import { errorMessage } from '../../system/errors.js';
import { listFolder, parseJson, readText, statIfPresent, writeAtomic } from '../../system/files.js';
import { realPath } from '../../system/paths.js';
import { isAlive, thisProcess } from '../../system/platform/alive.js';
import { removeTree } from '../../system/platform/remove.js';
import { discard } from '../../system/platform/retry.js';
import { scratchFolder } from '../../system/scratch.js';
import { DAY_MS } from '../../system/units.js';

/** A worktree lies in a folder of its own, its container, beside this record and what else it needs. */
const recordSchema = z.object({
  version: z.literal(1),
  /** The top of the checkout that it was made from. */
  origin: z.string(),
  /** The snapshot that was last put in place. */
  base: z.string(),
  /** Where commands run, from the top. */
  folder: z.string(),
  setup: z.optional(z.string()),
  /** Paths from the top that were copied from the checkout. */
  carried: z.array(z.string()),
  /** Paths from the top that the setup command made. */
  generated: z.array(z.string()),
  /** A throwaway worktree may go once this process has. */
  owner: z.optional(z.object({ pid: z.number(), namespace: z.string() })),
});

export type WorktreeRecord = z.infer<typeof recordSchema>;

/** How long a command spends deleting a worktree before it leaves the rest to a background process. */
const DELETE_MS = 3000;
/** Trash this old is deleted again: its background process was killed, as a sandbox does when its command ends. */
const TRASH_MS = 5 * 60_000;

export function readRecord(container: string): WorktreeRecord | undefined {
  return z.safeParse(recordSchema, parseJson(readText(recordFile(container)))).data;
}

export function writeRecord(container: string, record: WorktreeRecord): void {
  writeAtomic(recordFile(container), JSON.stringify(record));
}

export async function makeContainer(context: Context, name: string): Promise<string> {
  const parent = containersFolder(context);
  fs.mkdirSync(parent, { recursive: true });
  await sweepContainers(context);
  return fs.mkdtempSync(path.join(parent, `${name.replace(/[^\w-]/g, '-')}-`));
}

/** Removes the throwaway worktrees that a killed process left behind, and parked files that nobody came for. */
export async function sweepContainers(context: Context): Promise<void> {
  const parent = containersFolder(context);
  const inside = (folder: string) => listFolder(folder).map((entry) => path.join(folder, entry));
  const forgotten = inside(path.join(parent, '..', 'trash')).filter((folder) => ageOf(folder) > TRASH_MS);
  await Promise.allSettled([
    ...inside(parent)
      .filter(isAbandoned)
      .map((container) => removeContainer(context, container)),
    ...inside(parkingFolder(context))
      .filter((folder) => ageOf(folder) > DAY_MS)
      .map((folder) => removeContainer(context, folder)),
    ...forgotten.map((folder) => emptyTrash(context, folder)),
  ]);
}

/**
 * The container is gone at once. A disk that trims each freed block can take a minute over a node_modules, so what is not
 * deleted in a moment is left to a process of its own.
 */
export async function removeContainer(context: Context, container: string): Promise<void> {
  const trashed = path.join(path.dirname(container), '..', 'trash', path.basename(container));
  try {
    fs.mkdirSync(path.dirname(trashed), { recursive: true });
    await fs.promises.rename(container, trashed).catch(() => removeTree(container));
    await emptyTrash(context, trashed);
  } catch (error) {
    // A failed clean-up must not cost a verdict. Without its record, a later sweep takes the folder for abandoned.
    discard(recordFile(container));
    context.warn(`${container} could not be removed, and is left for later: ${errorMessage(error)}`);
  }
}

export function parkingFolder(context: Context): string {
  return path.join(containersFolder(context), '..', 'parked');
}

function containersFolder(context: Context): string {
  return path.join(realPath(scratchFolder(context)), 'worktrees');
}

function recordFile(container: string): string {
  return path.join(container, '.worktree.json');
}

/** A sandbox has its own process ids, so from outside it only a worktree's age shows that its owner is gone. */
function isAbandoned(container: string): boolean {
  const record = readRecord(container);
  if (record && !record.owner) return false;
  if (record?.owner?.namespace === thisProcess().namespace && !isAlive(record.owner.pid)) return true;
  return ageOf(container) > DAY_MS;
}

function ageOf(folder: string): number {
  return Date.now() - (statIfPresent(folder)?.ctimeMs ?? Date.now());
}

async function emptyTrash(context: Context, folder: string): Promise<void> {
  await removeTree(folder, Date.now() + DELETE_MS);
  if (fs.existsSync(folder)) startJob({ ...context, cwd: path.dirname(folder) }, { name: 'remove', folder });
}
