import * as z from 'zod/mini';
import { recordOutcome } from '../../memory/outcomes.js';
import type { Ending } from '../../runs/events.js';
import type { Tools } from '../../runs/flow.js';
import type { LaneView } from '../../runs/view/types.js';
import { oneLine } from '../../system/text.js';
import { type Cause, causeFrom } from '../steps/cause.js';
import { describePartial, proofViewOf, proveStep } from '../steps/prove.js';
import type { Memories } from '../steps/recall.js';
import { rememberFix } from '../steps/remember.js';
import { editStep, replayStep, tryChange } from './attempt.js';
import { STEPS } from './ids.js';
import type { Fix, Provable } from './inquiry.js';

/** The fixer hears each rejection. One that has failed three times rarely succeeds at a fourth try. */
const MOST_FIXES = 3;

/** How a try at a fix came out. It is undefined while a step has no result. */
export type Repair = Ending | 'needs_diagnosis' | undefined;

/** Fix and prove. Each try starts from the base again, so that a rejected edit cannot linger. */
export function repair(bug: Provable, cause: Cause): Repair {
  const ownTries = () => bug.tries.filter(({ lane }) => Number(lane) > 0);
  const rejections = () => ownTries().flatMap(({ attempt }) => attempt?.status ?? []);
  while (rejections().length < MOST_FIXES) {
    const number = ownTries().length + 1;
    const fix = tryFix(bug, openLane(bug, String(number), `Fix ${number}`), cause);
    if (!fix) return undefined;
    if (fix.attempt?.proof) return conclude(bug, fix);
    bug.tries.push(fix);
    // If the fixer declines a cause that no check supported, the diagnosis is probably wrong, so look again.
    const isSupported = bug.hypotheses.some(({ verdict }) => verdict === 'supported');
    if (!fix.attempt) return fix.outcome === 'no_code_fix' && isSupported ? giveUp(bug, fix) : 'needs_diagnosis';
  }
  const advice = rejections().includes('tests_changed')
    ? 'If the test really is wrong, start again with --accept-test-changes.'
    : 'Debug mode may do better.';
  return {
    status: 'all_fixes_rejected',
    reason: `The prover rejected all ${MOST_FIXES} fixes (${rejections().join(', ')}). Your files are unchanged.`,
    remedy: `${describePartial(bug.tries) ?? advice} Read the attempts with \`dejabug inspect ${bug.run.id}\`.`,
  };
}

/** One agent finds the cause and fixes it. A rejection, or its doubt, leads to a diagnosis. */
export function tryQuickFix(bug: Provable, lane: 'quick' | 'quick-2' = 'quick'): Repair {
  const fix = tryFix(bug, openLane(bug, lane, STEPS.fix(lane).title), undefined);
  if (!fix) return undefined;
  if (fix.attempt?.proof) return conclude(bug, fix);
  bug.tries.push(fix);
  // An edit that the fixer never ran may hold a mere slip, so it gets a second try before its cause is doubted.
  if (lane === 'quick' && fix.isUnrun && fix.attempt?.status === 'still_failing') return tryQuickFix(bug, 'quick-2');
  if (fix.outcome !== 'no_code_fix') return 'needs_diagnosis';
  bug.run.findings.diagnosis = fix.cause;
  return giveUp(bug, fix);
}

/** A proven patch that still applies needs no model. Otherwise the fixer makes the remembered fix, once. */
export function tryKnownFix(bug: Provable, known: NonNullable<Memories['known']>): Repair {
  const { run } = bug;
  const cause = { root_cause: known.cause, kind: known.kind, file: known.file, location: known.file };
  const lane = openLane(bug, 'known', `Known fix ${known.id}`);
  const isReplayable = known.has_proof && !known.is_untrusted;
  if (known.is_untrusted)
    run.findings.notes.push(
      `The patch of ${known.id} was not run, since it was not proven here. To read and allow it, run \`dejabug trust ${known.id}\`.`,
    );
  const replayed = isReplayable ? run.need(replayStep(bug, known.id)) : null;
  if (replayed === undefined) return undefined;
  const fix = replayed
    ? report(bug, lane, { lane: lane.id, outcome: 'changed', summary: known.fix, cause, attempt: replayed })
    : tryFix(bug, lane, cause);
  if (!fix) return undefined;
  // With no failure to mend, the attempt says nothing about the stored fix, so no outcome is recorded.
  if (fix.attempt?.status === 'not_reproduced') return 'needs_diagnosis';

  const outcome = !fix.attempt?.proof ? 'failed' : isReplayable && !replayed ? 'modified' : 'worked';
  const entry = { incident_id: known.id, outcome, verdict_given: 'KNOWN_FIX', notes: `Run ${run.id}` } as const;
  const perform = async ({ memory }: Tools) => (await recordOutcome(memory, entry)).outcome;
  if (!run.need<string>({ ...STEPS.outcome, kind: 'code', result: z.string(), perform })) return undefined;
  if (outcome !== 'failed') return conclude(bug, fix);
  bug.tries.push(fix);
  return 'needs_diagnosis';
}

function giveUp({ tries }: Provable, { summary }: Fix): Ending {
  return {
    status: 'no_code_fix',
    reason: `The fixer found no honest change. ${summary}`,
    remedy:
      describePartial(tries) ??
      'If it says that a test must change and you agree, start again with --accept-test-changes.',
  };
}

function openLane({ run }: Provable, id: string, title: string): LaneView {
  const lane = { id, title, status: 'unfinished' };
  run.findings.lanes.push(lane);
  return lane;
}

function tryFix(bug: Provable, lane: LaneView, diagnosis: Cause | undefined): Fix | undefined {
  const { run } = bug;
  const step = editStep(bug, lane.id, diagnosis);
  const [edit, snapshot] = [run.need(step), run.attempt(step)?.snapshot];
  if (!edit || !snapshot) return undefined;
  const { summary, outcome } = edit;
  const fix = {
    lane: lane.id,
    outcome,
    summary,
    isUnrun: edit.edits.length > 0,
    cause: edit.cause ? finalCause(causeFrom(edit.cause), diagnosis) : diagnosis,
  };
  lane.summary = run.findings.state.fix_proposal = summary;
  if (outcome !== 'changed') return report(bug, lane, fix);
  const attempt = run.need(proveStep(STEPS.prove(lane.id), (tools) => tryChange(tools, bug, snapshot)));
  return attempt && report(bug, lane, { ...fix, attempt });
}

/** The fixer's cause still bears out the diagnosis's hypothesis if it lies in the same file. */
function finalCause(stated: Cause, diagnosis: Cause | undefined): Cause {
  const isSameFile = stated.file === diagnosis?.file;
  return { ...stated, supported_hypothesis_id: isSameFile ? diagnosis?.supported_hypothesis_id : undefined };
}

function report({ run: { findings } }: Provable, lane: LaneView, fix: Fix): Fix {
  const { summary, attempt } = fix;
  lane.summary = findings.state.fix_proposal = summary;
  lane.status = attempt?.status ?? fix.outcome;
  // The ending gives an accepted fix in full.
  const gist = attempt?.proof ? '.' : `: ${oneLine(attempt?.reason.split(/\.\s/)[0] ?? summary, 300)}`;
  findings.checked.push(`${lane.title}, ${lane.status}${gist}`);
  if (!attempt) return fix;

  lane.diff = attempt.diff;
  lane.proof = findings.proof = proofViewOf(attempt);
  findings.state.verification_status = attempt.proof ? 'passed' : 'failed';
  findings.state.verification_output = attempt.output;
  return fix;
}

function conclude(bug: Provable, { cause, summary, attempt }: Fix): Ending | undefined {
  const ruled_out = bug.hypotheses.flatMap(({ verdict, text }) => (verdict === 'refuted' ? text : []));
  if (!attempt || !rememberFix(bug, STEPS.store, { cause, ruled_out, summary, attempt })) return undefined;
  return { status: 'fixed', reason: attempt.reason };
}
