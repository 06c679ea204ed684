import * as z from 'zod/mini';
import { proveStep } from '../../steps/prove.js';
import { type TrackName, trackSteps } from '../ids.js';
import { settleDispute } from '../repro/dispute.js';
import { type Bug, isAccepted, type Signal } from '../results.js';
import type { Repro, Round, Track } from '../types.js';
import { iterationStep, type Turn } from './iterate.js';
import { recordStep } from './progress.js';

/** Each wait costs the orchestrator a request, so it lasts nearly as long as Claude Code's shell tool allows. */
const ORCHESTRATOR_SECONDS = 570;

/** Plays one track as far as the log reaches. It is told nothing of the other. */
export function runTrack(bug: Bug, name: TrackName, repro: Repro): Track {
  const { run } = bug;
  const advance: Track['advance'] = (step) => {
    const outcome = run.attempt(step);
    if (outcome?.ok !== false) return outcome;
    Object.assign(track, { isOver: true, crash: { step, problem: outcome.problem } });
    return undefined;
  };
  const track: Track = { name, repro, retired: [], rounds: [], tree: repro.start, isOver: false, advance };
  // In a host, each track waits until its own orchestrator subagent starts it.
  const question = `debug-mode track ${name} --run ${run.id} --timeout ${ORCHESTRATOR_SECONDS}`;
  const orchestrator = { role: 'track-orchestrator', question };
  if (
    run.settings.in_host &&
    !advance({ ...trackSteps(name).start, ...orchestrator, kind: 'user', result: z.string() })
  )
    return track;

  const seats = run.input.line_up[name];
  const queue = seats.map((seat, index) => ({ seat, number: index + 1, isVerification: index === seats.length - 1 }));
  for (let turn = queue.shift(); turn; turn = queue.shift()) {
    const round = playRound(bug, track, turn, queue.length === 0);
    if (!round) return track;
    track.rounds.push(round);
    if (!advance(recordStep(track, round))) return track;
    if (round.signal === 'READY_FOR_FIX' || round.signal === 'GIVE_UP' || round.attempt?.status === 'skipped') break;
    // The verifier moves to the front. The skipped turns stay queued, in case it asks for more work.
    if (round.signal === 'SKIP_TO_VERIFY' && !track.rounds.some(({ isVerification }) => isVerification))
      queue.unshift(...queue.splice(-1));
  }
  track.isOver = true;
  return track;
}

/** The round whose change the track offers. It need not be the last, since a later one may spoil what was proven. */
export function bestRound(track: Track): Round | undefined {
  const { rounds, tree } = track;
  const tried = rounds.findLast(({ attempt }) => attempt);
  // Nothing is run after a track gives up, so a rejection is out of date if its last turn edited the files.
  const isStale = hasGivenUp(track) && tried?.result?.tree !== tree;
  return rounds.findLast(({ attempt }) => isAccepted(attempt)) ?? (isStale ? undefined : tried);
}

export function hasGivenUp({ rounds }: Track): boolean {
  return rounds.at(-1)?.signal === 'GIVE_UP';
}

export function bestAttempt(track: Track) {
  return bestRound(track)?.attempt;
}

function playRound(bug: Bug, track: Track, turn: Turn, isLast: boolean): Round | undefined {
  const { number, isVerification } = turn;
  const steps = trackSteps(track.name, number);
  const edited = track.advance(iterationStep(bug, { ...track, rounds: [...track.rounds] }, turn));
  if (!edited?.snapshot) return undefined;
  const report = edited.value;
  track.tree = edited.snapshot;
  if (report.signal === 'GIVE_UP') return { number, isVerification, report, signal: report.signal };
  const ruling = report.dispute?.trim() ? settleDispute(bug, track, steps, report.dispute) : '';
  if (ruling === undefined) return undefined;

  const { check, prove } = track.repro;
  const result = check(track, steps, report);
  if (!result) return undefined;
  track.tree = result.tree;

  const isClaimed = report.signal === 'READY_FOR_FIX' || report.signal === 'SKIP_TO_VERIFY';
  const before = track.rounds.at(-1);
  let attempt = result.trial ?? (before?.result?.tree === result.tree && !ruling ? before.attempt : undefined);
  if (!attempt && prove && (isClaimed || result.is_pass || isLast)) {
    attempt = track.advance(proveStep(steps.prove, (tools) => prove(tools, result.tree)))?.value;
    if (!attempt) return undefined;
  }
  const overruled: Signal | false =
    attempt?.status === 'confirmed' ? 'READY_FOR_FIX' : isClaimed && !isAccepted(attempt) && 'NEEDS_MORE_WORK';
  return { number, isVerification, report, ruling, result, attempt, signal: overruled || report.signal };
}
