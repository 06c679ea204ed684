import { HOST_FACTS, installedHosts } from '../../../agents/host.js';
import { openRepository } from '../../../git/repository.js';
import { takeSnapshot } from '../../../git/snapshot.js';
import type { Memory } from '../../../memory/location.js';
import { driveInBackground } from '../../../runs/background.js';
import { cancelRun, createRun, reopenRun, waitForRun } from '../../../runs/control.js';
import { driveRun } from '../../../runs/drive.js';
import type { Run } from '../../../runs/flow.js';
import { checkMayDrive } from '../../../runs/guard.js';
import { submitReply } from '../../../runs/submit.js';
import { isOpen } from '../../../runs/view/format.js';
import { viewRun } from '../../../runs/view/read.js';
import type { RunView } from '../../../runs/view/types.js';
import { freshWorktree, removeWorktrees } from '../../../runs/workspaces.js';
import { DejabugError } from '../../../system/errors.js';
import { readText, writeAtomic } from '../../../system/files.js';
import { pinTracks } from '../archive.js';
import { contextFile, readContext } from '../context/build.js';
import { isByHand, noteInitialized, toolsOf } from '../current.js';
import type { TrackName } from '../ids.js';
import { readLineUp } from '../line-up.js';
import { SIGNALS } from '../results.js';
import { progressFile, renderProgress } from '../track/progress.js';
import { trackTree } from '../trees.js';
import { type HandInput, handFlow, type Order } from './flow.js';

const HINT = `End each iteration with a line "Signal: " and one of ${SIGNALS.join(', ')}.`;

/** Starts a run that a person drives, from their files as they are, or from where an `earlier` run's tracks stopped. */
export async function initByHand(memory: Memory, { setup, earlier }: { setup?: string; earlier?: Run } = {}) {
  const [first, second] = earlier ? [await trackTree(earlier, 'track-a'), await trackTree(earlier, 'track-b')] : [];
  const base = first?.base ?? (await takeSnapshot(await openRepository(memory.context)));
  const trees = { 'track-a': first?.tree ?? base, 'track-b': second?.tree ?? base };
  const input: HandInput = { base, trees, setup, line_up: readLineUp(memory.project.root) };
  const run = createRun(memory, { flow: handFlow, title: earlier ? `Continues ${earlier.id}` : 'By hand', input }, {});
  const context = earlier && readContext(earlier);
  if (context) writeAtomic(contextFile(run), context);

  const open = async (name: TrackName) => {
    const progress = progressFile(run, name);
    const kept = earlier && readText(progressFile(earlier, name));
    writeAtomic(progress, kept ?? `${renderProgress({ name, rounds: [] })}\n${HINT}\n`);
    return { worktree: (await freshWorktree(toolsOf(run), name, trees[name], setup)).root, progress };
  };
  try {
    const tracks = { 'track-a': await open('track-a'), 'track-b': await open('track-b') };
    await pinTracks(toolsOf(run), trees);
    await driveRun(run);
    noteInitialized(run);
    return { run, tracks };
  } catch (error) {
    await cancelRun(run);
    await removeWorktrees(toolsOf(run));
    throw error;
  }
}

/** Starts the context builder, or Codex in a track, in the background. A run that has ended is continued in a new one. */
export async function giveOrder(current: Run, line: TrackName | 'context', order: Order): Promise<Run> {
  const { context } = current.memory;
  checkMayDrive(context);
  if (installedHosts(context).length === 0)
    throw new DejabugError(
      'Neither Codex nor Claude Code is on PATH, so no agent can start.',
      `Install Codex with \`${HOST_FACTS.codex.install}\`, or edit the worktrees yourself.`,
    );
  const run = await takeOver(current);
  const findOpen = ({ waiting_for }: RunView) => waiting_for.find(({ step }) => step.startsWith(`${line}-`))?.step;
  const isBusy = ({ timeline }: RunView) =>
    timeline.some(({ id, status, by }) => id.startsWith(`${line}-`) && status === 'running' && by !== 'code');
  await driveInBackground(run);
  const step = findOpen(await waitForRun(run, { until: (view) => Boolean(findOpen(view)) || isBusy(view) }));
  if (!step)
    throw new DejabugError(
      `An agent is still at work on ${line}.`,
      `Ask again when this says done: ${context.cli} debug-mode ${line === 'context' ? 'context poll' : `codex poll ${line}`}`,
    );
  const objection = submitReply(run, step, order);
  if (objection) throw new DejabugError(`That order is not valid: ${objection}.`, 'Give a prompt that is not empty.');
  await driveInBackground(run);
  // Until the call shows in the log, a poll would report the one before.
  const call = step.replace(/-order$/, '');
  await waitForRun(run, { until: ({ timeline }) => timeline.some(({ id }) => id === call) });
  return run;
}

async function takeOver(run: Run): Promise<Run> {
  const { context } = run.memory;
  const view = viewRun(run);
  if (isByHand(run) && view.status !== 'closed') {
    if (!isOpen(view)) await reopenRun(run, {});
    return run;
  }
  if (isOpen(view))
    throw new DejabugError(
      `Run ${run.id} starts its own agents.`,
      `Let it end, or stop it first: ${context.cli} cancel ${run.id}`,
    );
  const next = await initByHand({ ...run.memory, context: toolsOf(run).context }, { earlier: run });
  context.progress(`Run ${run.id} is over, so ${next.run.id} goes on by hand from where its tracks stopped.`);
  return next.run;
}
