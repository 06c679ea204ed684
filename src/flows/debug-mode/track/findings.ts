import { withoutOutput } from '../../../runs/view/format.js';
import type { HypothesisView, LaneView } from '../../../runs/view/types.js';
import { oneLine, plural } from '../../../system/text.js';
import { proofViewOf } from '../../fix/trial.js';
import { TRACK_LETTERS, TRACK_TITLES } from '../line-up.js';
import { isAccepted } from '../results.js';
import { bestRound } from './run.js';
import type { Track } from './types.js';

export function laneOf(track: Track): LaneView {
  const { name, rounds, isOver, crash } = track;
  const best = bestRound(track);
  const trial = best?.trial;
  const ending = trial && isAccepted(trial) ? trial.status : crash ? 'crashed' : trial?.status;
  const isRun = trial && track.repro.mode !== 'MANUAL';
  return {
    id: name,
    title: TRACK_TITLES[name],
    status: (isOver ? ending : rounds.at(-1)?.signal) ?? 'open',
    summary: (best ?? rounds.at(-1))?.report.summary,
    diff: trial?.diff,
    proof: isRun ? proofViewOf(trial) : undefined,
  };
}

/** A tag keeps its meaning within a track, so the last word on each stands. */
export function hypothesesOf({ name, rounds }: Pick<Track, 'name' | 'rounds'>): HypothesisView[] {
  const latest = new Map(rounds.flatMap(({ report }) => report.hypotheses.map((item) => [item.tag, item] as const)));
  return [...latest.values()].map(({ tag, ...rest }) => ({ id: `${TRACK_LETTERS[name]}-${tag}`, ...rest, lane: name }));
}

export function describeTrack(track: Track): string {
  const trial = bestRound(track)?.trial;
  const result = trial ? `, ${trial.status}: ${oneLine(withoutOutput(trial.reason), 240)}` : '.';
  const crash = track.crash ? ` It stopped: ${track.crash.problem.message}` : '';
  return `${TRACK_TITLES[track.name]}, ${plural(track.rounds.length, 'iteration')}${result}${crash}`;
}
