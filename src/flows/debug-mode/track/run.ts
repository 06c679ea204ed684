import * as z from 'zod/mini';
import type { Step } from '../../../runs/flow.js';
import { inTrack, type Seat, type TrackName } from '../line-up.js';
import type { Repro } from '../repro.js';
import { type Bug, isAccepted, type Signal } from '../results.js';
import { settleDispute } from './dispute.js';
import { proveStep, reproduceStep } from './examine.js';
import { iterationStep } from './iterate.js';
import { askUser } from './manual.js';
import { recordStep } from './progress.js';
import type { Advance, Round, Track } from './types.js';

/** Plays one track as far as the log reaches. It is told nothing of the other. */
export function runTrack(bug: Bug, name: TrackName, repro: Repro): Track {
  const { run } = bug;
  const track: Track = { name, repro, retired: [], rounds: [], tree: repro.start, isOver: false };
  const advance: Advance = (step) => {
    const outcome = run.attempt(inTrack(name, step));
    if (outcome?.ok !== false) return outcome;
    Object.assign(track, { isOver: true, crash: { step, problem: outcome.problem } });
    return undefined;
  };
  if (run.settings.in_host && !advance(gateStep(run.id, name))) return track;

  const seats = run.input.line_up[name];
  const queue = [...seats.entries()];
  for (let next = queue.shift(); next; next = queue.shift()) {
    const [index, seat] = next;
    const place = { number: index + 1, isVerification: index === seats.length - 1 };
    const round = playRound(bug, track, advance, { ...place, seat, isLast: queue.length === 0 });
    if (!round) return track;
    track.rounds.push(round);
    if (!advance(recordStep(track))) return track;
    if (round.signal === 'READY_FOR_FIX' || round.trial?.status === 'skipped') break;
    // What is skipped stays in the queue, for the case that the verifier wants more work.
    if (round.signal === 'SKIP_TO_VERIFY' && !track.rounds.some(({ isVerification }) => isVerification))
      queue.unshift(...queue.splice(-1));
  }
  track.isOver = true;
  return track;
}

/** The round whose change the track stands by: a later iteration may spoil what was proven. */
export function bestRound({ rounds }: Track): Round | undefined {
  return rounds.findLast(({ trial }) => isAccepted(trial)) ?? rounds.findLast(({ trial }) => trial);
}

export function gateId(name: TrackName): string {
  return `${name}-start`;
}

function gateStep(runId: string, name: TrackName): Step<string> {
  return {
    kind: 'user',
    id: gateId(name),
    title: 'Start the track',
    phase: 'tracks',
    role: 'track-orchestrator',
    question: `debug-mode track ${name} --run ${runId}`,
    result: z.string(),
  };
}

type Turn = Pick<Round, 'number' | 'isVerification'> & { seat: Seat; isLast: boolean };

function playRound(bug: Bug, track: Track, advance: Advance, turn: Turn): Round | undefined {
  const { number, isVerification, seat, isLast } = turn;
  const id = `${track.name}-${number}`;
  const edited = advance(iterationStep(bug, { ...track, rounds: [...track.rounds] }, turn, seat));
  if (!edited?.snapshot) return undefined;
  const { value: report, snapshot } = edited;
  track.tree = snapshot;
  const ruling = report.dispute?.trim() ? settleDispute(bug, track, advance, id, report.dispute) : '';
  if (ruling === undefined) return undefined;

  const { repro } = track;
  const showing =
    repro.mode === 'MANUAL'
      ? askUser(bug, track, advance, { id, repro, report })
      : advance(reproduceStep(bug, { ...track, repro }, id))?.value;
  if (!showing) return undefined;
  track.tree = showing.tree;

  const isClaimed = report.signal === 'READY_FOR_FIX' || report.signal === 'SKIP_TO_VERIFY';
  const before = track.rounds.at(-1);
  let trial = showing.trial ?? (before?.showing?.tree === showing.tree && !ruling ? before.trial : undefined);
  if (!trial && repro.mode !== 'MANUAL' && (isClaimed || showing.is_pass || isLast)) {
    trial = advance(proveStep(bug, `${id}-prove`, repro, showing.tree))?.value;
    if (!trial) return undefined;
  }
  const overruled: Signal | false =
    trial?.status === 'confirmed' ? 'READY_FOR_FIX' : isClaimed && !isAccepted(trial) && 'NEEDS_MORE_WORK';
  return { number, isVerification, report, ruling, showing, trial, signal: overruled || report.signal };
}
