import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { type Checkpoint, openCheckpoint } from '../git/checkpoint.js';
import { spareFolder } from '../git/repository.js';
import { checkId } from '../memory/ids.js';
import type { Context } from '../system/context.js';
import { listFolder, parseJson, readText, statIfPresent, writeAtomic } from '../system/files.js';
import { copyNow } from '../system/platform/copy-now.js';
import { removeFolder } from '../system/platform/retry.js';
import { type Project, topOf } from '../system/project.js';
import { DAY_MS } from '../system/units.js';

const runSchema = z.object({ version: z.literal(1), command: z.string(), cwd: z.string() });

/** The failure that the hooks saw before they made a draft: its command, and the files as they were. */
export type CapturedRun = Omit<z.infer<typeof runSchema>, 'version'> & { checkpoint: Checkpoint };

/** By then the files have moved on, and a proof would be of more than the fix. */
const LIFETIME_MS = 7 * DAY_MS;

/**
 * Keeps a run in the git folder, and not in the draft: a command is run from here, so it must not be able to arrive
 * with a pull.
 */
export function saveCapturedRun(checkpoint: Checkpoint, id: string, run: { command: string; cwd: string }): void {
  const folder = folderOf(checkpoint.context, checkpoint.project, id);
  const parent = path.dirname(folder);
  for (const old of listFolder(parent).map((name) => path.join(parent, name)))
    if (old === folder || Date.now() - (statIfPresent(old)?.mtimeMs ?? 0) > LIFETIME_MS) removeFolder(old);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  copyNow(checkpoint.folder, folder, (name) => name !== 'watch.json');
  writeAtomic(path.join(folder, 'run.json'), JSON.stringify({ version: 1, ...run }), { mode: 0o600 });
}

export function loadCapturedRun(context: Context, project: Project, id: string): CapturedRun | undefined {
  const folder = folderOf(context, project, id);
  const run = runSchema.safeParse(parseJson(readText(path.join(folder, 'run.json')))).data;
  const checkpoint = openCheckpoint(context, project, folder);
  return run && checkpoint && { command: run.command, cwd: run.cwd, checkpoint };
}

function folderOf(context: Context, project: Project, id: string): string {
  const base = project.git ? path.join(project.git.gitDir, 'dejabug') : spareFolder(context, topOf(project));
  return path.join(base, 'captured', checkId(id));
}
