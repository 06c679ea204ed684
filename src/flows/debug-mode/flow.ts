import { composePrompt } from '../../agents/prompt.js';
import type { Ending } from '../../runs/events.js';
import type { Flow, Planner } from '../../runs/flow.js';
import { removeWorktrees } from '../../runs/workspaces.js';
import { describeCase, describeCode, describeSuspects } from '../steps/brief.js';
import { observe, openCase } from '../steps/case.js';
import { archiveStep } from './archive.js';
import { bundleStep, surveyStep } from './context/build.js';
import { decide } from './decide.js';
import { contextSteps, STEPS } from './ids.js';
import { describeSingleHost, needFromEither } from './line-up.js';
import { establishRepro } from './repro/establish.js';
import { type Bug, type DebugModeInput, debugModeInputSchema, isAccepted } from './results.js';
import { describeTrack, hypothesesOf, laneOf } from './track/findings.js';
import { bestAttempt, runTrack } from './track/run.js';
import type { Repro, Track, TrackState } from './types.js';

/** Context and reproduction, two rival tracks, and a judge. */
export const debugModeFlow: Flow<DebugModeInput> = {
  name: 'debug-mode',
  input: debugModeInputSchema,
  phases: ['context', 'tracks', 'judge', 'remember'],
  isCorrectable: true,
  release: removeWorktrees,
  plan(run) {
    const single = describeSingleHost(run.settings);
    if (single) run.findings.notes.push(single);
    const bug = gatherContext(run);
    if (!bug) return undefined;
    const repro = establishRepro(bug);
    if (!repro || 'status' in repro) return repro;
    if (repro.seen) {
      const { command, failure } = repro.seen;
      Object.assign(run.findings, { command, failure });
      run.findings.state.repro = { mode: repro.mode, command, steps: [] };
      const isListed = command === bug.command && bug.baseline.is_reproduced;
      if (!isListed) run.findings.checked.push(`${repro.mode}: ${command} fails without a fix.`);
    }
    return race(bug, repro);
  },
};

function gatherContext(run: Planner<DebugModeInput>): Bug | undefined {
  const { input } = run;
  const sighting = observe(run, STEPS);
  const bug = sighting && openCase(run, STEPS, sighting);
  if (!bug) return undefined;
  const { baseline } = bug;
  const subject = {
    steps: contextSteps(),
    base: baseline.base,
    setup: input.setup,
    lineUp: input.line_up,
    description: composePrompt(describeCase(bug, { inFull: true }), describeCode(bug), describeSuspects(bug)),
    memories: bug.memories,
    spans: bug.suspects?.spans,
  };
  const survey = needFromEither(run, surveyStep(subject));
  return survey && run.need(bundleStep(subject, survey)) ? bug : undefined;
}

function race(bug: Bug, repro: Repro): Ending | undefined {
  const { run } = bug;
  const { findings } = run;
  const tracks: [Track, Track] = [runTrack(bug, 'track-a', repro), runTrack(bug, 'track-b', repro)];
  findings.lanes = tracks.map(laneOf);
  findings.hypotheses = tracks.flatMap(hypothesesOf);
  findings.checked.push(...tracks.filter(({ isOver }) => isOver).map(describeTrack));
  findings.state.tracks = Object.fromEntries(tracks.map((track) => [track.name, stateOf(track)]));
  if (!tracks.every(({ isOver }) => isOver)) return undefined;

  // If no track has an accepted fix, a crash stops the run, so that `resume` can give that track its other turns.
  const crashes = tracks.flatMap(({ crash }) => crash ?? []);
  if (crashes.length > 0 && !tracks.some((track) => isAccepted(bestAttempt(track)))) {
    for (const { step } of crashes) run.need(step);
    return undefined;
  }
  const ending = decide(bug, tracks);
  const trees = { 'track-a': tracks[0].tree, 'track-b': tracks[1].tree };
  const archived = ending && run.attempt(archiveStep(bug.baseline.base, trees));
  if (archived?.ok) findings.notes.push(`Both tracks are kept as branches: ${archived.value.join(', ')}.`);
  else if (archived) findings.notes.push(`The tracks were not archived: ${archived.problem.message}`);
  return archived && ending;
}

function stateOf(track: Track): TrackState {
  const attempt = bestAttempt(track);
  return {
    tree: track.tree,
    is_over: track.isOver,
    signals: track.rounds.map(({ signal }) => signal),
    patch: attempt && { tree: attempt.tree, status: attempt.status },
  };
}
