import { composePrompt, locationProblem, quoted } from '../../agents/prompt.js';
import type { AgentStep } from '../../runs/flow.js';
import { reader } from '../../runs/workspaces.js';
import { describeCase, describeCode } from '../steps/brief.js';
import type { Case } from '../steps/case.js';
import { experimentStep, isEmpty, objectToExperiment } from './experiment.js';
import { CHECK_TURNS, STEPS, WORKTREE } from './ids.js';
import { type Check, type CheckedHypothesis, checkSchema, type Hypothesis } from './results.js';

/** Runs each hypothesis's experiment, and has it judged. One that is still being checked comes back without a verdict. */
export function checkAll(bug: Case, hypotheses: Hypothesis[]): CheckedHypothesis[] {
  const checked: CheckedHypothesis[] = hypotheses.map((hypothesis) => ({ ...hypothesis }));
  let open = checked;
  for (let turn = 1; open.length > 0; turn++) {
    // Experiments run one at a time, since two runs of a project's tests may need the same port or database.
    if (!open.every((hypothesis) => runExperiment(bug, hypothesis, turn))) return checked;
    const results = judgeAll(bug, open, turn);
    open = open.filter((hypothesis, place) => {
      const { verdict, evidence, experiment, cause } = results[place] ?? {};
      const isFollowedUp = verdict === 'inconclusive' && !isEmpty(experiment) && mayFollowUp(bug, turn);
      Object.assign(hypothesis, isFollowedUp ? { evidence, experiment } : { evidence, verdict }, cause && { cause });
      return isFollowedUp;
    });
    if (results.includes(undefined)) break;
  }
  return checked;
}

function mayFollowUp({ run }: Case, turn: number): boolean {
  return run.settings.experiments && turn < CHECK_TURNS;
}

/** Adds what the experiment showed to the hypothesis. Returns false while that is not known yet. */
function runExperiment(bug: Case, hypothesis: CheckedHypothesis, turn: number): boolean {
  const { id, experiment, observed } = hypothesis;
  if (!experiment || isEmpty(experiment) || !bug.run.settings.experiments) return true;
  const outcome = bug.run.attempt(experimentStep(STEPS.experiment(id, turn), bug, experiment));
  if (!outcome) return false;
  const shown = outcome.ok ? outcome.value : `The experiment could not be run. ${outcome.problem.message}`;
  hypothesis.observed = composePrompt(observed, shown);
  return true;
}

/**
 * A checker that times out or gives no valid reply leaves its hypothesis inconclusive. Any other problem, such as a
 * lost login, would fail the next step too, so it stops the run.
 */
function judgeAll(bug: Case, hypotheses: CheckedHypothesis[], turn: number): (Check | undefined)[] {
  const { run } = bug;
  const steps = hypotheses.map((hypothesis) => checkStep(bug, { ...hypothesis }, turn));
  const hasVerdict = turn > 1 || steps.some((step) => run.attempt(step)?.ok);
  return steps.map((step) => {
    const outcome = run.attempt(step);
    return outcome?.ok === false && hasVerdict && /invalid_reply|timed_out/.test(outcome.problem.kind)
      ? { verdict: 'inconclusive', evidence: `Not checked. ${outcome.problem.message}`, experiment: null, cause: null }
      : run.need(step);
  });
}

function checkStep(bug: Case, hypothesis: CheckedHypothesis, turn: number): AgentStep<Check> {
  const { id, text, predicted_check, experiment, observed, evidence } = hypothesis;
  return {
    ...reader(WORKTREE, bug.baseline.base, bug.run.input.setup),
    ...STEPS.check(id, turn),
    role: 'hypothesis-checker',
    result: checkSchema,
    summarize: ({ verdict }) => verdict,
    objection: ({ cause, experiment }, folder) =>
      (cause?.file ? locationProblem(folder, cause.file, cause.line) : undefined) ??
      (mayFollowUp(bug, turn) ? objectToExperiment(experiment, folder) : undefined),
    prompt: () =>
      composePrompt(
        describeCase(bug),
        describeCode(bug),
        quoted(`Hypothesis ${id}`, `${text}\nPredicted check: ${predicted_check}`),
        quoted('What the first check found', evidence),
        observed && quoted(`The script ${experiment?.script?.file}`, experiment?.script?.content),
        quoted('What the experiment showed, on the unfixed code', observed, 10_000),
        !mayFollowUp(bug, turn) && 'No further experiment will be run, so `experiment` is null.',
      ),
  };
}
