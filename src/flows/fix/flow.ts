import type { Ending } from '../../runs/events.js';
import type { Flow, Planner } from '../../runs/flow.js';
import { removeWorktrees } from '../../runs/workspaces.js';
import { plural } from '../../system/text.js';
import { type Case, observe, openCase } from '../steps/case.js';
import { diagnose } from './diagnose.js';
import { STEPS } from './ids.js';
import type { Inquiry } from './inquiry.js';
import { type Repair, repair, tryKnownFix, tryQuickFix } from './repair.js';
import { type FixInput, fixInputSchema } from './results.js';

/** The fixer may send a run back to diagnosis once. A bug that defeats two is one for debug mode. */
const DIAGNOSES = 2;

/** Observe, hypothesize, check, localize, fix, prove, remember. */
export const fixFlow: Flow<FixInput> = {
  name: 'fix',
  input: fixInputSchema,
  phases: ['observe', 'hypothesize', 'check', 'localize', 'fix', 'prove', 'remember'],
  isCorrectable: true,
  release: removeWorktrees,
  plan(run) {
    const bug = gather(run);
    if (!bug || 'status' in bug) return bug;
    const ending = investigate({ ...bug, rounds: 0, hypotheses: [], tries: [] });
    const { diagnosis, state } = run.findings;
    if (diagnosis) {
      const { root_cause, location = null, supported_hypothesis_id = null } = diagnosis;
      state.diagnosis = { root_cause, location, supported_hypothesis_id };
    }
    return ending;
  },
};

function investigate(inquiry: Inquiry): Ending | undefined {
  const { command, memories, run } = inquiry;
  if (!command || run.input.diagnose) {
    const cause = diagnose(inquiry, 1);
    if (!cause || 'status' in cause) return cause;
    return { status: 'diagnosed', reason: `The cause is at ${cause.location}. No fix was tried.` };
  }
  const bug = { ...inquiry, command };
  let repaired: Repair = memories.known ? tryKnownFix(bug, memories.known) : 'needs_diagnosis';
  if (repaired === 'needs_diagnosis' && run.input.is_quick) repaired = tryQuickFix(bug);
  for (let pass = 1; repaired === 'needs_diagnosis' && pass <= DIAGNOSES; pass++) {
    const cause = diagnose(bug, pass);
    repaired = !cause || 'status' in cause ? cause : repair(bug, cause);
  }
  if (repaired !== 'needs_diagnosis') return repaired;
  run.findings.diagnosis = undefined;
  return {
    status: 'no_code_fix',
    reason: `The fixer turned down ${plural(DIAGNOSES, 'diagnosis', 'diagnoses')}. ${bug.tries.at(-1)?.summary}`,
    remedy: `Read what was checked with \`dejabug inspect ${run.id}\`, or give the bug to debug mode.`,
  };
}

function gather(run: Planner<FixInput>): Case<FixInput> | Ending | undefined {
  const { input, findings } = run;
  findings.state = {
    repo_path: run.cwd,
    failing_test_cmd: input.command ?? null,
    symptoms: null,
    hypotheses: [],
    check_results: [],
    diagnosis: null,
    fix_proposal: null,
    verification_status: null,
    verification_output: null,
  };
  const sighting = observe(run, STEPS);
  if (!sighting) return undefined;
  const { failure, exit_code, output, is_reproduced } = sighting.baseline;
  findings.state.symptoms = { description: input.symptom, exit_code, output, failure: failure ?? null };
  const isKnownOtherwise = input.is_untested || input.evidence.length > 0 || input.hypotheses.length > 0;
  if (input.command && !is_reproduced && !isKnownOtherwise) {
    return {
      status: 'not_reproduced',
      reason: 'The command passes on a copy of your files, so there is no failure to investigate.',
      remedy:
        'Name a command that fails. If it fails only sometimes, add --runs N; if only after other tests, give those as --suite; if no test shows the bug yet, add --untested; if it needs ignored files, list them under "worktree.copy" in .claude/dejabug.json.',
    };
  }
  return openCase(run, STEPS, sighting);
}
