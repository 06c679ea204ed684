import path from 'node:path';
import type { Ending } from '../../runs/events.js';
import type { CodeStep } from '../../runs/flow.js';
import { fileAndLine } from '../../system/text.js';
import { describeMissingSuite } from '../fix/case.js';
import type { Trial } from '../fix/results.js';
import { storeStep } from '../fix/store.js';
import { proofViewOf } from '../fix/trial.js';
import { crossTestStep } from './cross-test.js';
import { combineStep, judgeStep } from './judge.js';
import { needFromEither, TRACK_TITLES } from './line-up.js';
import { type Bug, isAccepted, type Judgement } from './results.js';
import { bestRound } from './track/run.js';
import type { Track } from './track/types.js';

interface Choice {
  /** With both patches, the track that scored higher comes first. */
  tracks: [Track, ...Track[]];
  trial: Trial;
}

/** From two finished tracks to the run's ending: cross tests, the judge, and the stored incident. */
export function decide(bug: Bug, [first, second]: [Track, Track]): Ending | undefined {
  const { run } = bug;
  const { findings } = run;
  const steps = [crossTestStep(bug, first, second), crossTestStep(bug, second, first)];
  const outcomes = steps.flatMap((step) => (step ? [run.attempt(step)] : []));
  if (outcomes.includes(undefined)) return undefined;
  const crossTests = outcomes.flatMap((outcome) => (outcome?.ok ? outcome.value : []));
  findings.checked.push(...crossTests.map(({ verdict }) => verdict));

  const judgement = needFromEither(run, judgeStep(bug, [first, second], crossTests));
  if (!judgement) return undefined;
  findings.judgement = { winner: judgement.winner, reasoning: judgement.reasoning };
  findings.state.judgement = judgement;
  for (const lane of findings.lanes) lane.scores = judgement.scores[lane.id === first.name ? first.name : second.name];
  if (judgement.winner === 'neither') return reject([first, second]);
  const choice = choose(bug, [first, second], judgement);
  return choice && conclude(bug, choice, judgement);
}

function reject(tracks: Track[]): Ending {
  const passed = tracks.find((track) => isAccepted(bestRound(track)?.trial));
  return {
    status: 'all_fixes_rejected',
    reason: `${passed ? 'The judge accepted neither patch' : 'Neither track found a fix that holds'}. Your files are unchanged.`,
    remedy: passed
      ? `If you disagree, read it with \`debug-mode diff ${passed.name}\` and take it with \`debug-mode apply ${passed.name}\`.`
      : 'Read the tracks with `inspect`. To go on from where one stopped, see `debug-mode codex run --help`.',
  };
}

/** Where both patches together do not hold, the better one wins alone. */
function choose(bug: Bug, [first, second]: [Track, Track], { winner, scores }: Judgement): Choice | undefined {
  const { run } = bug;
  const total = ({ name }: Track) => Object.values(scores[name]).reduce((sum, score) => sum + score);
  const isFirstBetter = winner === 'both' ? total(first) >= total(second) : winner === first.name;
  const [better, other] = isFirstBetter ? [first, second] : [second, first];
  const [trial, otherTrial] = [better, other].map((track) => bestRound(track)?.trial);
  if (winner !== 'both' || better.repro.mode === 'MANUAL' || !trial || !otherTrial)
    return trial && { tracks: [better], trial };
  const combined = run.need(combineStep(bug, better.repro, trial, otherTrial));
  if (!combined) return undefined;
  if (typeof combined !== 'string' && combined.proof) return { tracks: [better, other], trial: combined };
  const why = typeof combined === 'string' ? combined : combined.reason;
  run.findings.notes.push(`The patches do not hold together, so ${TRACK_TITLES[better.name]}'s stands alone. ${why}`);
  return { tracks: [better], trial };
}

function conclude(bug: Bug, choice: Choice, judgement: Judgement): Ending | undefined {
  const { findings } = bug.run;
  const { tracks, trial } = choice;
  const { tree, diff, files, reason } = trial;
  const summary = [...new Set(tracks.map(describeFix))].join(' ');
  const cause = causeOf(tracks[0]);
  findings.diagnosis = cause;
  findings.change = { tree, summary, diff, files };
  if (trial.proof) findings.notes.push(...describeMissingSuite(trial.proof.suite));
  findings.proof = trial.proof && proofViewOf(trial);
  findings.incident_id = bug.run.need(rememberStep(bug, choice, summary, judgement));
  if (!findings.incident_id) return undefined;
  const winner = `${tracks.map(({ name }) => TRACK_TITLES[name]).join(' with ')} won.`;
  return trial.proof
    ? { status: 'fixed', reason: `${winner} ${reason}` }
    : { status: 'confirmed', reason: `${winner} You confirmed its fix by hand; it is not proven.` };
}

/** In the words of the iteration that made it, since later ones only checked it. */
function describeFix(track: Track): string {
  const tree = bestRound(track)?.trial?.tree;
  return track.rounds.find(({ trial }) => trial?.tree === tree)?.report.summary ?? '';
}

function causeOf(track: Track) {
  const found = bestRound(track)?.report.cause ?? track.rounds.findLast(({ report }) => report.cause)?.report.cause;
  const [file, line] = [found?.file ?? undefined, found?.line ?? undefined];
  const location = file && fileAndLine(file, line);
  return { root_cause: found?.root_cause ?? describeFix(track), kind: found?.kind ?? 'other', file, line, location };
}

function rememberStep(bug: Bug, { tracks, trial }: Choice, summary: string, judgement: Judgement): CodeStep<string> {
  const { repro } = tracks[0];
  const refuted = bug.run.findings.hypotheses.filter(
    ({ id, verdict }) => verdict === 'refuted' && !judgement.wrongly_refuted.includes(id),
  );
  const { file, ...found } = causeOf(tracks[0]);
  const cause = {
    ...found,
    file: file && path.resolve(bug.run.cwd, file),
    ruled_out: [...new Set(refuted.map(({ text }) => text))],
  };
  if (repro.mode === 'MANUAL') {
    const verification = { status: 'verified', user_journey_tested: true, confirmed_by: 'user' };
    return storeStep(bug, cause, summary, trial, { verification, patch: trial.diff });
  }
  const observed = { ...bug.observed, is_reproduced: true, output: repro.output, failure: repro.failure };
  const step = (proof: Trial['proof']) => storeStep({ ...bug, observed }, cause, summary, { ...trial, proof });
  return {
    ...step(trial.proof),
    // Teammates read the record, and their dejabug is installed elsewhere.
    perform: (tools) =>
      step(trial.proof && { ...trial.proof, command: repro.command.replace(tools.context.cli, 'dejabug') }).perform(
        tools,
      ),
  };
}
