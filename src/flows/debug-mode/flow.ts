import { composePrompt, quoted } from '../../agents/prompt.js';
import type { Ending } from '../../runs/events.js';
import type { Flow, Planner } from '../../runs/flow.js';
import { removeWorktrees } from '../../runs/workspaces.js';
import { describeCase } from '../fix/case.js';
import { observeStep, recallStep, suspectsStep } from '../fix/observe.js';
import { NO_MEMORIES } from '../fix/results.js';
import { archiveStep } from './archive.js';
import { establishRepro } from './assessor.js';
import { bundleStep, surveyStep } from './context/build.js';
import { decide } from './decide.js';
import { describeSingleHost, needFromEither } from './line-up.js';
import type { Repro } from './repro.js';
import { type Bug, isAccepted, type RivalsInput, rivalsInputSchema } from './results.js';
import { describeTrack, hypothesesOf, laneOf } from './track/findings.js';
import { stationsStep } from './track/manual.js';
import { bestRound, runTrack } from './track/run.js';
import type { Track, TrackState } from './track/types.js';

/** Context and reproduction, two rival tracks, and a judge. */
export const rivalsFlow: Flow<RivalsInput> = {
  name: 'debug-mode',
  input: rivalsInputSchema,
  phases: ['context', 'tracks', 'judge', 'remember'],
  release: removeWorktrees,
  plan(run) {
    const single = describeSingleHost(run.settings);
    if (single) run.findings.notes.push(single);
    const bug = gatherContext(run);
    if (!bug) return undefined;
    const repro = establishRepro(bug);
    if (!repro || 'status' in repro) return repro;
    if (repro.mode === 'MANUAL' && !run.need(stationsStep)) return undefined;
    reportRepro(run, repro);
    return race(bug, repro);
  },
};

function gatherContext(run: Planner<RivalsInput>): Bug | undefined {
  const { input, findings } = run;
  const phase = 'context';
  findings.command = input.command;
  const observed = run.need({ ...observeStep(input), phase });
  if (!observed) return undefined;
  findings.base = observed.base;
  findings.failure = observed.failure;
  const suspects = run.attempt({ ...suspectsStep(observed), phase });
  const recalled = run.attempt({ ...recallStep(input, observed), phase });
  if (!suspects || !recalled) return undefined;
  const memories = recalled.ok ? recalled.value : NO_MEMORIES;
  findings.recalled = memories.matches;

  const bug = { run, observed, suspects: suspects.ok ? suspects.value : '', memories };
  const subject = {
    id: 'context',
    base: observed.base,
    setup: input.setup,
    lineUp: input.line_up,
    description: composePrompt(describeCase(bug), quoted('Recently changed near the failure', bug.suspects)),
    memories,
    files: observed.failure?.frames.flatMap(({ file, in_project }) => (in_project ? file : [])).slice(0, 8),
  };
  const survey = needFromEither(run, surveyStep(subject));
  return survey && run.need(bundleStep(subject, survey)) ? bug : undefined;
}

function reportRepro({ findings }: Planner<RivalsInput>, repro: Repro): void {
  const { mode, command } = repro;
  findings.state.repro = { mode, command: command ?? null, steps: mode === 'MANUAL' ? repro.steps : [] };
  findings.checked.push(mode === 'MANUAL' ? 'MANUAL: you reproduce it.' : `${mode}: ${command} fails without a fix.`);
  if (repro.mode === 'MANUAL') return;
  findings.command = command;
  findings.failure = repro.failure;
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

  // With nothing to choose from, a track that crashed deserves the rest of its turns: `resume` gives it those.
  const crashes = tracks.flatMap(({ crash }) => crash ?? []);
  if (crashes.length > 0 && !tracks.some((track) => isAccepted(bestRound(track)?.trial))) {
    for (const { step } of crashes) run.need(step);
    return undefined;
  }
  const ending = decide(bug, tracks);
  const trees = { 'track-a': tracks[0].tree, 'track-b': tracks[1].tree };
  const archived = ending && run.attempt(archiveStep(bug.observed.base, trees));
  if (archived?.ok) findings.notes.push(`Both tracks are kept as branches: ${archived.value.join(', ')}.`);
  else if (archived) findings.notes.push(`The tracks were not archived: ${archived.problem.message}`);
  return archived && ending;
}

function stateOf(track: Track): TrackState {
  const trial = bestRound(track)?.trial;
  return {
    tree: track.tree,
    is_over: track.isOver,
    signals: track.rounds.map(({ signal }) => signal),
    patch: trial && { tree: trial.tree, status: trial.status },
  };
}
