import { diffSnapshots } from '../git/changes.js';
import { openRepository } from '../git/repository.js';
import { findCommit, type Snapshot, takeSnapshot } from '../git/snapshot.js';
import { applyPatch, describeConflicts } from '../proof/apply.js';
import type { Context } from '../system/context.js';
import { DejabugError } from '../system/errors.js';
import { REDACTED } from '../system/redact.js';
import { appendEvent, checkIsOwnRun, type RunLog } from './log.js';
import type { Findings } from './view/types.js';

/**
 * Brings a run's change into the user's files, and returns the files that it altered. On a conflict it alters none, and
 * names `command` as the way to try again.
 */
export async function applyChange(
  run: RunLog,
  { base, change }: Pick<Findings, 'base' | 'change'>,
  command = `apply ${run.id}`,
): Promise<string[]> {
  const { context } = run.memory;
  if (!base || !change)
    throw new DejabugError(`Run ${run.id} has no accepted change.`, `See why with: ${context.cli} inspect ${run.id}`);
  await checkIsOwnRun(run);
  const repository = await openRepository(context);
  // Git prunes snapshots after some weeks. The diff in the log is the fallback, unless redaction damaged it.
  const isKept = (await findCommit(repository, base)) && (await findCommit(repository, change.tree));
  if (!isKept && change.diff.includes(REDACTED))
    throw new DejabugError(
      `Git has pruned the snapshots of run ${run.id}, and its logged diff is redacted.`,
      `Make the change by hand from: ${context.cli} inspect ${run.id}`,
    );
  const patch = isKept ? (await diffSnapshots(repository, base, change.tree)).patch : change.diff;
  const applied = await applyPatch(repository, patch);
  if (applied.status === 'conflict')
    throw new DejabugError(
      `The change conflicts with your files, so nothing was applied:\n${describeConflicts(applied.conflicts)}`,
      `Set those edits aside and run: ${context.cli} ${command}`,
    );
  appendEvent(run, { type: 'change_applied', files: applied.files });
  return applied.files;
}

export function renderApplied(files: string[]): string {
  return files.length > 0 ? `Applied to ${files.join(', ')}.` : 'Your files have this change already.';
}

/** The user's files that differ from a run's base, or nothing when git has pruned that snapshot. */
export async function changedSince(context: Context, base: Snapshot): Promise<string[] | undefined> {
  const repository = await openRepository(context);
  if (!(await findCommit(repository, base))) return undefined;
  return (await diffSnapshots(repository, base, await takeSnapshot(repository))).files;
}
