import path from 'node:path';
import { listProbes } from '../../evidence/probes/files.js';
import { openRepository } from '../../git/repository.js';
import { findCommit } from '../../git/snapshot.js';
import type { Memory } from '../../memory/location.js';
import { cancelRun } from '../../runs/control.js';
import type { Run } from '../../runs/flow.js';
import { appendEvent } from '../../runs/log.js';
import { viewRun } from '../../runs/view/read.js';
import { removeWorktrees } from '../../runs/workspaces.js';
import { DejabugError } from '../../system/errors.js';
import { listFolder } from '../../system/files.js';
import { removeFolder } from '../../system/platform/retry.js';
import { redactDeep } from '../../system/redact.js';
import { archiveTracks, pinTracks } from './archive.js';
import { isByHand, listDebugModeRuns, toolsOf } from './current.js';
import { trackTree } from './trees.js';

/** The log, the context and the progress documents stay, as the run's record. */
const TEMPORARY = ['briefs', 'probes', 'worktrees', 'driver.log'];

/** Closes the run, if the project has one, and looks for what is left over. */
export async function cleanUp(memory: Memory, run: Run | undefined) {
  const branches = run ? await closeRun(run) : [];
  const home = run?.memory ?? memory;
  const open = listDebugModeRuns(home).filter(({ folder }) => listFolder(path.join(folder, 'worktrees')).length > 0);
  return {
    branches,
    leftover_probes: redactDeep(await listProbes(await openRepository(home.context))),
    other_open_runs: open.map(({ id }) => id),
  };
}

/** Stops a run, archives its tracks and removes what it left. Nothing is removed before it is archived. */
async function closeRun(run: Run): Promise<string[]> {
  const tools = toolsOf(run);
  const { context } = tools;
  if (viewRun(run).status === 'running' && !isByHand(run))
    throw new DejabugError(
      `Run ${run.id} is still running.`,
      `Wait for it, or stop it first: ${context.cli} cancel ${run.id}`,
    );
  const { base, status, lanes } = await cancelRun(run);
  const repository = await openRepository(context);
  let branches: string[] = [];
  if (base && lanes.length > 0 && (await findCommit(repository, base))) {
    const [first, second] = [await trackTree(run, 'track-a'), await trackTree(run, 'track-b')];
    branches = await archiveTracks(tools, base, { 'track-a': first.tree, 'track-b': second.tree });
  }
  await removeWorktrees(tools);
  await pinTracks(tools, undefined);
  for (const name of TEMPORARY) removeFolder(path.join(run.folder, name));
  if (isByHand(run) && status !== 'closed')
    appendEvent(run, { type: 'run_ended', ending: { status: 'closed', reason: 'The run was cleaned up.' } });
  return branches;
}
