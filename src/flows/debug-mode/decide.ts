import type { Ending } from '../../runs/events.js';
import { causeFrom } from '../steps/cause.js';
import { describePartial, type ProofAttempt, proofViewOf } from '../steps/prove.js';
import { rememberFix } from '../steps/remember.js';
import { crossTestStep } from './cross-test.js';
import { STEPS, TRACK_TITLES } from './ids.js';
import { combineStep, judgeStep } from './judge.js';
import { needFromEither } from './line-up.js';
import { type Bug, isAccepted, type Judgement } from './results.js';
import { bestAttempt, bestRound } from './track/run.js';
import type { Track } from './types.js';

interface Choice {
  /** With both patches, the track that scored higher comes first. */
  tracks: [Track, ...Track[]];
  attempt: ProofAttempt;
}

/** From two finished tracks to the run's ending: cross tests, the judge, and the stored incident. */
export function decide(bug: Bug, [first, second]: [Track, Track]): Ending | undefined {
  const { run } = bug;
  const { findings } = run;
  if (run.input.plan_version >= 2 && ![first, second].some((track) => isAccepted(bestAttempt(track)))) {
    findings.judgement = { winner: 'neither', reasoning: 'No patch was accepted, so no judge was called.' };
    findings.state.judgement = findings.judgement;
    return reject(bug, [first, second]);
  }
  const steps = [crossTestStep(bug, first, second), crossTestStep(bug, second, first)];
  const outcomes = steps.flatMap((step) => (step ? [run.attempt(step)] : []));
  if (outcomes.includes(undefined)) return undefined;
  const crossTests = outcomes.flatMap((outcome) => outcome?.value ?? []);
  findings.checked.push(...crossTests.map(({ verdict }) => verdict));

  const judgement = needFromEither(run, judgeStep(bug, [first, second], crossTests));
  if (!judgement) return undefined;
  findings.judgement = { winner: judgement.winner, reasoning: judgement.reasoning };
  findings.state.judgement = judgement;
  for (const lane of findings.lanes) lane.scores = judgement.scores[lane.id === first.name ? first.name : second.name];
  if (judgement.winner === 'neither') return reject(bug, [first, second]);
  const choice = choose(bug, [first, second], judgement);
  return choice && conclude(bug, choice, judgement);
}

function reject({ run }: Bug, tracks: Track[]): Ending {
  const passed = tracks.find((track) => isAccepted(bestAttempt(track)));
  const onTrack = (action: string) => `\`dejabug debug-mode ${action} ${passed?.name} --run ${run.id}\``;
  const partial = describePartial(tracks.flatMap(({ rounds }) => rounds));
  return {
    status: 'all_fixes_rejected',
    reason: `${passed ? 'The judge accepted neither patch' : 'Neither track found a fix that holds'}. Your files are unchanged.`,
    remedy: passed
      ? `If you disagree, read it with ${onTrack('diff')} and take it with ${onTrack('apply')}.`
      : `${partial ? `${partial} ` : ''}Read the tracks with \`dejabug inspect ${run.id}\`. To go on from where one stopped, see \`dejabug debug-mode codex run --help\`.`,
  };
}

/** Where both patches together do not hold, the better one wins alone. */
function choose(bug: Bug, [first, second]: [Track, Track], { winner, scores }: Judgement): Choice | undefined {
  const { run } = bug;
  const total = ({ name }: Track) => Object.values(scores[name]).reduce((sum, score) => sum + score);
  const isFirstBetter = winner === 'both' ? total(first) >= total(second) : winner === first.name;
  const [better, other] = isFirstBetter ? [first, second] : [second, first];
  const [attempt, otherAttempt] = [better, other].map(bestAttempt);
  if (winner !== 'both' || !better.repro.prove || !attempt || !otherAttempt)
    return attempt && { tracks: [better], attempt };
  const combined = run.need(combineStep(bug, better.repro.prove, attempt.tree, otherAttempt.tree));
  if (!combined) return undefined;
  if (typeof combined !== 'string' && combined.proof) return { tracks: [better, other], attempt: combined };
  const why = typeof combined === 'string' ? combined : combined.reason;
  run.findings.notes.push(`The patches do not hold together, so ${TRACK_TITLES[better.name]}'s stands alone. ${why}`);
  return { tracks: [better], attempt };
}

function conclude(bug: Bug, { tracks, attempt }: Choice, { wrongly_refuted }: Judgement): Ending | undefined {
  const { findings } = bug.run;
  findings.proof = attempt.proof && proofViewOf(attempt);
  const refuted = findings.hypotheses.filter(
    ({ id, verdict }) => verdict === 'refuted' && !wrongly_refuted.includes(id),
  );
  const ruled_out = [...new Set(refuted.map(({ text }) => text))];
  const cause = causeOf(tracks[0]);
  const summary = [...new Set(tracks.map(describeFix))].join(' ');
  // The incident holds the failure that the reproduction showed, which need not be the one of the user's command.
  const { seen } = tracks[0].repro;
  const baseline = {
    ...bug.baseline,
    ...(seen && { is_reproduced: true, output: seen.output, failure: seen.failure }),
  };
  if (!rememberFix({ ...bug, baseline }, STEPS.store, { cause, ruled_out, summary, attempt })) return undefined;
  const winner = `${tracks.map(({ name }) => TRACK_TITLES[name]).join(' with ')} won.`;
  return attempt.proof
    ? { status: 'fixed', reason: `${winner} ${attempt.reason}` }
    : { status: 'confirmed', reason: `${winner} You confirmed its fix by hand; it is not proven.` };
}

/** The summary of the iteration that made the patch, since later ones only checked it. */
function describeFix(track: Track): string {
  const tree = bestAttempt(track)?.tree;
  return track.rounds.find(({ attempt }) => attempt?.tree === tree)?.report.summary ?? '';
}

function causeOf(track: Track) {
  const found = bestRound(track)?.report.cause ?? track.rounds.findLast(({ report }) => report.cause)?.report.cause;
  return found ? causeFrom(found) : undefined;
}
