import type { Ending } from '../../runs/events.js';
import type { Flow, Planner } from '../../runs/flow.js';
import { removeWorktrees } from '../../runs/workspaces.js';
import { plural } from '../../system/text.js';
import { type Case, observe, openCase } from '../steps/case.js';
import { diagnose } from './diagnose.js';
import { STEPS } from './ids.js';
import { repair, tryKnownFix } from './repair.js';
import { type FixInput, fixInputSchema } from './results.js';

/** Observe, hypothesize, check, localize, fix, prove, remember. */
export const fixFlow: Flow<FixInput> = {
  name: 'fix',
  input: fixInputSchema,
  phases: ['observe', 'hypothesize', 'check', 'localize', 'fix', 'prove', 'remember'],
  release: removeWorktrees,
  plan(run) {
    const bug = gather(run);
    if (!bug || 'status' in bug) return bug;
    const { command, diagnose: stopsAtCause } = run.input;
    const { known } = bug.memories;
    if (known && command && !stopsAtCause) {
      const ending = tryKnownFix({ ...bug, command }, known);
      if (ending !== 'failed') return ending;
    }
    const cause = diagnose(bug);
    if (!cause || 'status' in cause) return cause;
    if (command && !stopsAtCause) return repair({ ...bug, command }, cause);
    return { status: 'diagnosed', reason: `The cause is at ${cause.location}. No fix was tried.` };
  },
};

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
  const baseline = observe(run, STEPS);
  if (!baseline) return undefined;
  const { failure, exit_code, output, is_reproduced } = baseline;
  findings.state.symptoms = { description: input.symptom, exit_code, output, failure: failure ?? null };
  if (input.command)
    findings.checked.push(
      `Ran ${input.command}: it ${is_reproduced ? 'failed' : `passed ${plural(input.runs ?? 1, 'time')}`}.`,
    );
  const isKnownOtherwise = input.is_untested || input.evidence.length > 0 || input.hypotheses.length > 0;
  if (input.command && !is_reproduced && !isKnownOtherwise) {
    return {
      status: 'not_reproduced',
      reason: 'The command passes on a copy of your files, so there is no failure to investigate.',
      remedy:
        'Name a command that fails. If it fails only sometimes, add --runs N; if no test shows the bug yet, add --untested; if it needs ignored files, list them under "worktree.copy" in .claude/dejabug.json.',
    };
  }
  return openCase(run, STEPS, baseline);
}
