import path from 'node:path';
import type { Fault } from '../../cheats/fault.js';
import { findEarlyEnds, findTricks } from '../../cheats/tricks.js';
import type { Execution } from '../../execution/execute.js';
import { listChanges } from '../../git/changes.js';
import { readVersion, withContent } from '../../git/files.js';
import { editSnapshot, type FileEdits } from '../../git/snapshot.js';
import { isCode, roleOf } from '../../system/file-roles.js';
import type { ProofSession } from '../session.js';

/** Finds the suspect lines in the changed source files, and makes a snapshot of the change with them made harmless. */
export async function disarm(
  session: ProofSession,
  failing: Execution,
  { isAnyExitSuspect }: { isAnyExitSuspect: boolean },
) {
  const { repository, base, change, hunks, invocation } = session;
  const isChecker = !failing.counts?.failed;
  const faults: Fault[] = [];
  const edits: FileEdits = new Map();
  for (const { file, after } of await listChanges(repository, base, change)) {
    if (!after || !isCode(file) || roleOf(file, invocation) !== 'source') continue;
    const isBlamedByChecker = isChecker && failing.output.includes(path.posix.basename(file));
    const text = await readVersion(repository, after);
    const found = findTricks({ file, text, hunks }, { isAnyExitSuspect, isBlamedByChecker });
    faults.push(...found.faults);
    if (found.harmless !== text) edits.set(file, withContent(after, found.harmless));
  }
  return { snapshot: await editSnapshot(repository, change, edits), faults };
}

export async function findEarlyEndsInTests({
  repository,
  base,
  change,
  hunks,
  invocation,
}: ProofSession): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const { file, before, after } of await listChanges(repository, base, change)) {
    if (!before || roleOf(file, invocation) !== 'test') continue;
    faults.push(...findEarlyEnds({ file, hunks, text: await readVersion(repository, after) }));
  }
  return faults;
}
