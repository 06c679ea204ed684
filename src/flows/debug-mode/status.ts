import { driveInBackground } from '../../runs/background.js';
import { waitForRun } from '../../runs/control.js';
import type { Run } from '../../runs/flow.js';
import { checkMayDrive } from '../../runs/guard.js';
import { submitReply } from '../../runs/submit.js';
import { isOpen } from '../../runs/view/format.js';
import { viewRun } from '../../runs/view/read.js';
import type { RunView, StepView } from '../../runs/view/types.js';
import { readText } from '../../system/files.js';
import { oneLine } from '../../system/text.js';
import { type TrackName, trackSteps } from './ids.js';
import { progressFile, readSignals } from './track/progress.js';
import { trackState } from './trees.js';

export type TrackStatus = ReturnType<typeof trackStatus>;

export function trackStatus(run: Run, track: TrackName, view = viewRun(run)) {
  const progress = progressFile(run, track);
  const signals = readSignals(readText(progress) ?? '');
  const lane = view.lanes.find(({ id }) => id === track);
  const active = view.timeline.findLast((step) => step.lane === track && step.status === 'running');
  const status = progressOf(view, track);
  const result = status === 'finished' ? lane?.status : undefined;
  return {
    run_id: run.id,
    track,
    status,
    result,
    signal: signals.at(-1) ?? null,
    signals,
    step: active?.title,
    summary: lane?.summary,
    progress,
  };
}

export function renderTrackStatus(about: TrackStatus): string {
  const { track, status, result, signal, signals, step, summary, progress } = about;
  return [
    `${track}: ${status}${result || step ? ` (${result ?? step})` : ''}`,
    `Signal: ${signal ?? 'none yet'}${signals.length > 1 ? ` (after ${signals.slice(0, -1).join(', ')})` : ''}`,
    summary && `Work: ${oneLine(summary, 600)}`,
    `Progress: ${progress}`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** What an orchestrator does: starts its track if that waits to be started, and follows it for a bounded time. */
export async function followTrack(run: Run, track: TrackName, timeoutMs: number): Promise<TrackStatus> {
  const { id } = trackSteps(track).start;
  if (viewRun(run).waiting_for.some(({ step }) => step === id)) {
    checkMayDrive(run.memory.context);
    submitReply(run, id, 'started');
    await driveInBackground(run);
  }
  const until = (view: RunView) => trackStatus(run, track, view).status !== 'running';
  return trackStatus(run, track, await waitForRun(run, { timeoutMs, until, outlastsSubagents: true }));
}

/** How the newest agent call of a track or of the context stands. What follows a call, such as bundling, counts as part of it. */
export function pollAgent(run: Run, line: TrackName | 'context') {
  const isPart = ({ id }: StepView) => id.startsWith(line);
  const view = viewRun(run);
  const steps = view.timeline.filter((step) => isPart(step) && step.by !== 'user' && step.by !== 'orchestrator');
  const call = steps.findLast(({ by }) => by !== 'code');
  const last = steps.at(-1);
  const hasSettled =
    view.status !== 'running' || view.timeline.some((step) => isPart(step) && step.status === 'waiting');
  const isFollowed = last !== call || hasSettled;
  const status = !call || !last ? 'not_started' : last.status === 'done' && !isFollowed ? 'running' : last.status;
  return {
    run_id: run.id,
    status,
    step: call?.title,
    by: call?.by,
    detail: (status === 'failed' ? last : call)?.detail,
  };
}

function progressOf(view: RunView, track: TrackName) {
  if (trackState(view, track)?.is_over) return 'finished';
  if (!isOpen(view)) return view.status;
  if (view.timeline.some(({ lane, status }) => lane === track && status === 'waiting')) return 'waiting';
  return view.lanes.some(({ id }) => id === track) ? 'running' : 'not_started';
}
