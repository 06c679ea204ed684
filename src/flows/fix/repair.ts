import * as z from 'zod/mini';
import { recordOutcome } from '../../memory/outcomes.js';
import type { Ending } from '../../runs/events.js';
import type { LaneView } from '../../runs/view/types.js';
import { oneLine } from '../../system/text.js';
import { type Cause, describeMissingSuite } from './case.js';
import type { KnownFix } from './results.js';
import { storeStep } from './store.js';
import { type Attempt, editStep, type Provable, proofViewOf, proveStep, replayStep } from './trial.js';

const ATTEMPTS = 3;

/** Fix and prove. Each attempt starts from the base again, so that a rejected edit cannot linger. */
export function repair(bug: Provable, cause: Cause): Ending | undefined {
  const rejected: Attempt[] = [];
  for (let number = 1; number <= ATTEMPTS; number++) {
    const lane = openLane(bug, String(number), `Fix ${number}`);
    const attempt = attemptFix(bug, lane, cause, [...rejected]);
    if (!attempt) return undefined;
    if (!attempt.trial)
      return { status: 'no_code_fix', reason: `The fixer found no honest change. ${attempt.summary}` };
    if (attempt.trial.proof) return conclude(bug, cause, attempt);
    rejected.push(attempt);
  }
  const statuses = rejected.map(({ trial }) => trial?.status);
  return {
    status: 'all_fixes_rejected',
    reason: `The prover rejected all ${ATTEMPTS} fixes (${statuses.join(', ')}). Your files are unchanged.`,
    remedy: statuses.includes('tests_changed')
      ? 'Read the attempts with `inspect`. If the test really is wrong, start again with --accept-test-changes.'
      : 'Read the attempts with `inspect`, or give the bug to debug-mode.',
  };
}

/** A proven patch that still applies needs no model. Otherwise the fixer makes the remembered fix, once. */
export function tryKnownFix(bug: Provable, known: KnownFix): Ending | 'failed' | undefined {
  const { run } = bug;
  const cause = { root_cause: known.cause, kind: known.kind, file: known.file, location: known.file, ruled_out: [] };
  const lane = openLane(bug, 'known', `Known fix ${known.id}`);
  const replayed = known.has_proof ? run.need(replayStep(bug, lane.id, known.id)) : null;
  if (replayed === undefined) return undefined;
  const attempt = replayed
    ? report(bug, lane, { lane: lane.id, summary: known.fix, trial: replayed })
    : attemptFix(bug, lane, { ...cause, remembered_fix: known.fix }, []);
  if (!attempt) return undefined;
  // Without a failure to mend, the trial says nothing about the stored fix.
  if (attempt.trial?.status === 'not_reproduced') return 'failed';

  const outcome = !attempt.trial?.proof ? 'failed' : known.has_proof && !replayed ? 'modified' : 'worked';
  const recorded = run.need({
    kind: 'code',
    id: 'outcome',
    title: 'Record how the known fix did',
    phase: 'prove',
    result: z.string(),
    summarize: (result) => result,
    perform: async ({ memory, id }) =>
      (await recordOutcome(memory, { incident_id: known.id, outcome, verdict_given: 'KNOWN_FIX', notes: `Run ${id}` }))
        .outcome,
  });
  if (!recorded) return undefined;
  if (outcome === 'failed') return 'failed';
  run.findings.diagnosis = { root_cause: known.cause, location: known.file };
  run.findings.state.diagnosis = {
    root_cause: known.cause,
    location: known.file ?? null,
    supported_hypothesis_id: null,
  };
  return conclude(bug, cause, attempt);
}

function openLane({ run }: Provable, id: string, title: string): LaneView {
  const lane = { id, title, status: 'unfinished' };
  run.findings.lanes.push(lane);
  return lane;
}

function attemptFix(bug: Provable, lane: LaneView, cause: Cause, rejected: Attempt[]): Attempt | undefined {
  const { run } = bug;
  const step = editStep(bug, lane.id, cause, rejected);
  const edited = run.need(step) && run.attempt(step);
  if (!edited?.ok || !edited.snapshot) return undefined;
  const { summary, outcome } = edited.value;
  lane.summary = run.findings.state.fix_proposal = summary;
  if (outcome === 'no_code_fix') return report(bug, lane, { lane: lane.id, summary });
  const trial = run.need(proveStep(bug, lane.id, edited.snapshot));
  return trial && report(bug, lane, { lane: lane.id, summary, trial });
}

function report({ run: { findings } }: Provable, lane: LaneView, attempt: Attempt): Attempt {
  const { summary, trial } = attempt;
  lane.summary = findings.state.fix_proposal = summary;
  lane.status = trial?.status ?? 'no_code_fix';
  findings.checked.push(
    `${lane.title}, ${lane.status}: ${oneLine(trial && !trial.proof ? (trial.reason.split(/\.\s/)[0] ?? '') : summary, 300)}`,
  );
  if (!trial) return attempt;

  lane.diff = trial.diff;
  lane.proof = findings.proof = proofViewOf(trial);
  findings.state.verification_status = trial.proof ? 'passed' : 'failed';
  findings.state.verification_output = trial.output;
  return attempt;
}

function conclude(bug: Provable, cause: Cause, { summary, trial }: Attempt): Ending | undefined {
  const { run } = bug;
  const { findings } = run;
  if (!trial) return undefined;
  findings.change = { tree: trial.tree, summary, diff: trial.diff, files: trial.files };
  findings.notes.push(...describeMissingSuite(run.input.suite));
  if (trial.doubt) findings.notes.push(trial.doubt);
  findings.incident_id = run.need(storeStep(bug, cause, summary, trial));
  if (!findings.incident_id) return undefined;
  return { status: 'fixed', reason: trial.reason };
}
