import { type Checkpoint, isLeftBehind, listTouched, readEdits } from '../git/checkpoint.js';
import { listFiles } from '../git/files.js';
import { openRepository, type Repository } from '../git/repository.js';
import { editSnapshot, type FileEdits, type Snapshot, takeSnapshot } from '../git/snapshot.js';
import { loadIncident, unknownId } from '../memory/load.js';
import { type Memory, openMemory } from '../memory/location.js';
import { forgetRecords } from '../recall/forget.js';
import { isDraft } from '../recall/index/card.js';
import { withIndex } from '../recall/index/open.js';
import type { Context } from '../system/context.js';
import { asExpected, DejabugError } from '../system/errors.js';
import { removeFolder } from '../system/platform/retry.js';
import { loadCapturedRun } from './captured-run.js';
import { type Verification, type VerifyRequest, verify } from './verify.js';

/**
 * Proves the fix that the hooks captured as a draft, with the command that failed and the files as they were then.
 * A proven fix takes the draft's place, and a draft that is shown to be a cheat is deleted. Its run stays, so that
 * the same command proves the fix once it is mended.
 */
export async function verifyDraft(
  context: Context,
  id: string,
  request: Omit<VerifyRequest, 'command' | 'base'> & { command?: string },
): Promise<Verification> {
  const memory = openMemory(context);
  const run = loadCapturedRun(context, memory.project, id);
  const incident = loadIncident(memory, id);
  if (!run && !incident) throw unknownId(memory, id);
  if (!run && incident?.proof)
    throw new DejabugError(`${id} is proven already.`, `To run its proof again: ${context.cli} recheck ${id}`);
  if (!run || isLeftBehind(run.checkpoint))
    throw new DejabugError(
      run
        ? `Another commit was checked out after ${id} was captured.`
        : `The hooks of this checkout have not captured ${id} lately.`,
      `Name the failing command, and a commit that has the bug: ${context.cli} verify --cmd '…' --base REV --cause '…'`,
    );

  const base = await restoreCheckpoint(await openRepository(context), run.checkpoint);
  const result = await verify(context, { ...request, command: request.command ?? run.command, cwd: run.cwd, base });
  const isCheat = result.status === 'overfitted' || result.status === 'tests_changed';
  if (isCheat || (result.incident && result.incident.id !== id)) await dropDraft(memory, id);
  if (result.incident) removeIfPossible(run.checkpoint.folder);
  return { ...result, base: 'the files as they were when the command failed' };
}

/** The user's files now, with each one that changed since the checkpoint put back. */
async function restoreCheckpoint(repository: Repository, checkpoint: Checkpoint): Promise<Snapshot> {
  const now = await takeSnapshot(repository);
  const [present, committed] = await Promise.all(
    [now, checkpoint.head ?? now].map((commit) => listFiles(repository, commit)),
  );
  const edits: FileEdits = new Map();
  for (const { file, before, after } of readEdits(checkpoint, listTouched(checkpoint))) {
    // An ignored file is in neither snapshot.
    if (after && !present?.has(file)) continue;
    const mode = (present?.get(file) ?? committed?.get(file))?.mode ?? '100644';
    // With `--path`, git converts line ends as it did for the snapshot.
    const id = before && (await repository.git(['hash-object', '-w', '--stdin', `--path=${file}`], { input: before }));
    edits.set(file, id ? { mode, id } : undefined);
  }
  return editSnapshot(repository, now, edits);
}

async function dropDraft(memory: Memory, id: string): Promise<void> {
  const card = await withIndex(memory, (index) => index.withId(id));
  if (card && isDraft(card)) await forgetRecords(memory, [id]);
}

/** A sandbox may make the git folder read-only. The hooks delete what is left after a week. */
function removeIfPossible(folder: string): void {
  try {
    removeFolder(folder);
  } catch (error) {
    if (!asExpected(error)) throw error;
  }
}
