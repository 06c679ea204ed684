import * as z from 'zod/mini';
import { recordOutcome } from '../../memory/outcomes.js';
import type { Ending } from '../../runs/events.js';
import type { Tools } from '../../runs/flow.js';
import type { LaneView } from '../../runs/view/types.js';
import { oneLine } from '../../system/text.js';
import { proofViewOf, proveStep } from '../steps/prove.js';
import type { Memories } from '../steps/recall.js';
import { type Cause, rememberFix } from '../steps/remember.js';
import { editStep, type Fix, type Provable, replayStep, tryChange } from './attempt.js';
import { reportDiagnosis } from './diagnose.js';
import { STEPS } from './ids.js';

/** The fixer hears each rejection. One that has failed three times rarely succeeds at a fourth try. */
const MOST_FIXES = 3;

/** Fix and prove. Each try starts from the base again, so that a rejected edit cannot linger. */
export function repair(bug: Provable, cause: Cause): Ending | undefined {
  const rejected: Fix[] = [];
  for (let number = 1; number <= MOST_FIXES; number++) {
    const fix = tryFix(bug, openLane(bug, String(number), `Fix ${number}`), cause, [...rejected]);
    if (!fix) return undefined;
    if (!fix.attempt) return { status: 'no_code_fix', reason: `The fixer found no honest change. ${fix.summary}` };
    if (fix.attempt.proof) return conclude(bug, cause, fix);
    rejected.push(fix);
  }
  const statuses = rejected.map(({ attempt }) => attempt?.status);
  return {
    status: 'all_fixes_rejected',
    reason: `The prover rejected all ${MOST_FIXES} fixes (${statuses.join(', ')}). Your files are unchanged.`,
    remedy: statuses.includes('tests_changed')
      ? 'Read the attempts with `inspect`. If the test really is wrong, start again with --accept-test-changes.'
      : 'Read the attempts with `inspect`, or give the bug to debug-mode.',
  };
}

/** A proven patch that still applies needs no model. Otherwise the fixer makes the remembered fix, once. */
export function tryKnownFix(bug: Provable, known: NonNullable<Memories['known']>): Ending | 'failed' | undefined {
  const { run } = bug;
  const cause = { root_cause: known.cause, kind: known.kind, file: known.file, location: known.file, ruled_out: [] };
  const lane = openLane(bug, 'known', `Known fix ${known.id}`);
  const isReplayable = known.has_proof && !known.is_untrusted;
  if (known.is_untrusted)
    run.findings.notes.push(
      `The patch of ${known.id} was not run, since it was not proven here. To read and allow it: dejabug trust ${known.id}`,
    );
  const replayed = isReplayable ? run.need(replayStep(bug, known.id)) : null;
  if (replayed === undefined) return undefined;
  const fix = replayed
    ? report(bug, lane, { lane: lane.id, summary: known.fix, attempt: replayed })
    : tryFix(bug, lane, cause, []);
  if (!fix) return undefined;
  // With no failure to mend, the attempt says nothing about the stored fix, so no outcome is recorded.
  if (fix.attempt?.status === 'not_reproduced') return 'failed';

  const outcome = !fix.attempt?.proof ? 'failed' : isReplayable && !replayed ? 'modified' : 'worked';
  const entry = { incident_id: known.id, outcome, verdict_given: 'KNOWN_FIX', notes: `Run ${run.id}` } as const;
  const perform = async ({ memory }: Tools) => (await recordOutcome(memory, entry)).outcome;
  if (!run.need<string>({ ...STEPS.outcome, kind: 'code', result: z.string(), perform })) return undefined;
  if (outcome === 'failed') return 'failed';
  reportDiagnosis(run.findings, { root_cause: known.cause, location: known.file });
  return conclude(bug, cause, fix);
}

function openLane({ run }: Provable, id: string, title: string): LaneView {
  const lane = { id, title, status: 'unfinished' };
  run.findings.lanes.push(lane);
  return lane;
}

function tryFix(bug: Provable, lane: LaneView, cause: Cause, rejected: Fix[]): Fix | undefined {
  const { run } = bug;
  const step = editStep(bug, lane.id, cause, rejected);
  const [edit, snapshot] = [run.need(step), run.attempt(step)?.snapshot];
  if (!edit || !snapshot) return undefined;
  const { summary, outcome } = edit;
  lane.summary = run.findings.state.fix_proposal = summary;
  if (outcome === 'no_code_fix') return report(bug, lane, { lane: lane.id, summary });
  const attempt = run.need(proveStep(STEPS.prove(lane.id), (tools) => tryChange(tools, bug, snapshot)));
  return attempt && report(bug, lane, { lane: lane.id, summary, attempt });
}

function report({ run: { findings } }: Provable, lane: LaneView, fix: Fix): Fix {
  const { summary, attempt } = fix;
  lane.summary = findings.state.fix_proposal = summary;
  lane.status = attempt?.status ?? 'no_code_fix';
  const gist = attempt && !attempt.proof ? (attempt.reason.split(/\.\s/)[0] ?? '') : summary;
  findings.checked.push(`${lane.title}, ${lane.status}: ${oneLine(gist, 300)}`);
  if (!attempt) return fix;

  lane.diff = attempt.diff;
  lane.proof = findings.proof = proofViewOf(attempt);
  findings.state.verification_status = attempt.proof ? 'passed' : 'failed';
  findings.state.verification_output = attempt.output;
  return fix;
}

function conclude(bug: Provable, cause: Cause, { summary, attempt }: Fix): Ending | undefined {
  if (!attempt || !rememberFix(bug, STEPS.store, { cause, summary, attempt })) return undefined;
  return { status: 'fixed', reason: attempt.reason };
}
