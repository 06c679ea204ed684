import * as z from 'zod/mini';
import { stripSnapshot } from '../../evidence/probes/files.js';
import { snapshotWorktree } from '../../execution/worktree/worktree.js';
import { type Diff, diffSnapshots } from '../../git/changes.js';
import { openRepository } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import { describeConflicts } from '../../proof/apply.js';
import { applyChange } from '../../runs/change.js';
import type { Run } from '../../runs/flow.js';
import { viewRun } from '../../runs/view/read.js';
import type { RunView } from '../../runs/view/types.js';
import { findWorktree } from '../../runs/workspaces.js';
import { DejabugError, UsageError } from '../../system/errors.js';
import { findArchive } from './archive.js';
import { isByHand, toolsOf } from './current.js';
import { TRACKS, type TrackName } from './ids.js';
import { isAccepted } from './results.js';
import { type TrackState, trackStateSchema } from './types.js';

/** Nothing until the tracks have started. */
export function trackState({ state }: RunView, track: TrackName): TrackState | undefined {
  return z.safeParse(z.record(z.enum(TRACKS), trackStateSchema), state.tracks).data?.[track];
}

/** A track's files as they stand. A person's worktree is read as it is; dejabug's own may be halfway through a reset. */
export async function trackTree(run: Run, track: TrackName): Promise<{ base: Snapshot; tree: Snapshot }> {
  const view = viewRun(run);
  const { base } = view;
  if (!base)
    throw new DejabugError(
      `Run ${run.id} has no tracks yet.`,
      `See why with: ${run.memory.context.cli} inspect ${run.id}`,
    );
  const logged = trackState(view, track)?.tree ?? base;
  if (!isByHand(run)) return { base, tree: logged };
  const tools = toolsOf(run);
  const worktree = await findWorktree(tools, track);
  if (worktree) return { base, tree: await snapshotWorktree(worktree) };
  return { base, tree: (await findArchive(await openRepository(tools.context), run.id, track)).tip ?? logged };
}

export async function diffTrack(run: Run, track: TrackName): Promise<Diff> {
  const { base, tree } = await trackTree(run, track);
  return diffSnapshots(await openRepository(run.memory.context), base, tree);
}

/** Brings one track's change, or else the winning one, into the user's files without its probes. `standing` says how far it was checked. */
export async function applyTrack(run: Run, track: TrackName | undefined, { force }: { force?: boolean }) {
  const { cli } = run.memory.context;
  const view = viewRun(run);
  if (!track && isByHand(run)) throw new UsageError('A run by hand has no winner.', 'Name track-a or track-b.');
  if (!track) return { files: await applyChange(run, view), standing: view.proof?.status ?? 'confirmed' };
  const patch = trackState(view, track)?.patch;
  const accepted = isAccepted(patch) ? patch : undefined;
  if (!accepted && !force && !isByHand(run))
    throw new DejabugError(
      `The change of ${track} is not proven${patch ? ` (${patch.status})` : ''}, so nothing was applied.`,
      `Read it with: ${cli} debug-mode diff ${track} --run ${run.id}\nAdd --force to apply it all the same.`,
    );
  const { base, tree } = await trackTree(run, track);
  const repository = await openRepository(run.memory.context);
  const { snapshot, problems } = await stripSnapshot(repository, base, accepted?.tree ?? tree);
  if (problems.length > 0)
    throw new DejabugError(
      `Probes cannot be stripped safely, so nothing was applied:\n${describeConflicts(problems)}`,
      `Mend or remove them in the worktree of ${track}.`,
    );
  const { patch: diff, files } = await diffSnapshots(repository, base, snapshot);
  if (files.length === 0)
    throw new DejabugError(
      `There is no change in ${track}, apart from any probes.`,
      'Edit its worktree, or apply the other track.',
    );
  const change = { tree: snapshot, summary: '', diff, files };
  const again = `debug-mode apply ${track} --run ${run.id}${force ? ' --force' : ''}`;
  return { files: await applyChange(run, { base, change }, again), standing: accepted?.status ?? 'unproven' };
}
