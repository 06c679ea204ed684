import type { HypothesisView, LaneView } from '../../../runs/view/types.js';
import { oneLine, plural } from '../../../system/text.js';
import { proofViewOf } from '../../steps/prove.js';
import { TRACK_LETTERS, TRACK_TITLES } from '../ids.js';
import { isAccepted } from '../results.js';
import type { Track } from '../types.js';
import { bestAttempt, bestRound, hasGivenUp } from './run.js';

export function laneOf(track: Track): LaneView {
  const { name, rounds, isOver, crash } = track;
  const best = bestRound(track);
  const attempt = best?.attempt;
  const ending =
    attempt && isAccepted(attempt)
      ? attempt.status
      : crash
        ? 'crashed'
        : hasGivenUp(track)
          ? 'gave_up'
          : attempt?.status;
  return {
    id: name,
    title: TRACK_TITLES[name],
    status: (isOver ? ending : rounds.at(-1)?.signal) ?? 'open',
    summary: (best ?? rounds.at(-1))?.report.summary,
    diff: attempt?.diff,
    proof: attempt && track.repro.prove ? proofViewOf(attempt) : undefined,
  };
}

/** A tag keeps its meaning within a track, so the latest verdict on each tag counts. */
export function hypothesesOf({ name, rounds }: Pick<Track, 'name' | 'rounds'>): HypothesisView[] {
  const latest = new Map(rounds.flatMap(({ report }) => report.hypotheses.map((item) => [item.tag, item] as const)));
  return [...latest.values()].map(({ tag, ...rest }) => ({ id: `${TRACK_LETTERS[name]}-${tag}`, ...rest, lane: name }));
}

export function describeTrack(track: Track): string {
  const attempt = bestAttempt(track);
  // Only a rejection needs its reason here, since the run's ending describes the proof.
  const why = attempt && !isAccepted(attempt) ? `: ${oneLine(proofViewOf(attempt).summary, 240)}` : '.';
  const result = attempt ? `, ${attempt.status}${why}` : '.';
  const crash = track.crash ? ` It stopped: ${track.crash.problem.message}` : '';
  const gaveUp = hasGivenUp(track) ? ` It gave up: ${track.rounds.at(-1)?.report.summary}` : '';
  return `${TRACK_TITLES[track.name]}, ${plural(track.rounds.length, 'iteration')}${result}${crash}${gaveUp}`;
}
