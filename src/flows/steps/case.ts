import { AUTO_SUITE } from '../../execution/suite/find.js';
import type { Planner, StepLabel } from '../../runs/flow.js';
import { plural } from '../../system/text.js';
import type { WhyResult } from '../../why/types.js';
import type { BugInput } from './input.js';
import { type Baseline, observeStep, type Suspects, suspectsStep } from './observe.js';
import { type Memories, recallStep } from './recall.js';
import { describeSuite, type SuiteBaseline, suiteStep } from './suite.js';
import { whyStep } from './why.js';

/** What the user's commands did on the user's files. */
export interface Sighting {
  /** The command that a fix is measured by: the user's, unless that fails only after other tests. */
  command?: string;
  baseline: Baseline;
  suite?: SuiteBaseline;
}

/** Everything that is known of a bug before any agent is called. */
export interface Case<Input extends BugInput = BugInput> extends Sighting {
  run: Planner<Input>;
  suspects?: Suspects;
  memories: Memories;
  /** How many runs a proof gives the command, if one is not enough. */
  runs?: number;
}

type Labels = Record<'observe' | 'why' | 'suspects' | 'recall', StepLabel> & { suite(corrections: number): StepLabel };

/** A flaky command is run often enough to expect five failures. All those runs then pass by luck in under 1% of proofs. */
const FLAKY = { failures: 5, mostRuns: 50 };

/** Runs the command, and then the suite. */
export function observe(run: Planner<BugInput>, labels: Labels): Sighting | undefined {
  const { input, findings } = run;
  const alone = run.need(observeStep(labels.observe, input));
  Object.assign(findings, { command: input.command, base: alone?.base, failure: alone?.failure });
  if (!alone) return undefined;
  if (input.command)
    findings.checked.push(
      `Ran ${input.command} before any change: it ${alone.is_reproduced ? 'failed' : `passed ${plural(input.runs ?? 1, 'time')}`}.`,
    );
  const sighting = { command: input.command, baseline: alone };
  if (!input.suite || input.plan_version < 2) return sighting;

  const suite = run.need(suiteStep(labels.suite(run.corrections), input, alone));
  if (!suite) return suite === null ? sighting : undefined;
  findings.checked.push(`Ran the suite, ${suite.command}, before any change: ${describeSuite(suite)}.`);
  if (!suite.in_order) return { ...sighting, suite };
  const { command, ...baseline } = suite.in_order;
  findings.notes.push(`${input.command} passes alone and fails after other tests, so ${command} measures the fix.`);
  Object.assign(findings, { command, failure: baseline.failure });
  return { command, baseline, suite };
}

/** A suite as a command that is worth running again, since `auto` is none. */
export function suiteCommand({ suite }: Sighting, given: string | undefined): string | undefined {
  if (given !== AUTO_SUITE) return given;
  return suite?.problem || suite?.stopped ? undefined : suite?.command;
}

/** Adds observed values, suspect changes and recalled incidents. They are leads, so the run goes on if a step fails. */
export function openCase<Input extends BugInput>(
  run: Planner<Input>,
  labels: Labels,
  sighting: Sighting,
): Case<Input> | undefined {
  const { command, baseline } = sighting;
  const { input, findings } = run;
  const isObservable = command && baseline.is_reproduced && input.plan_version >= 2;
  const observed = isObservable ? run.attempt(whyStep(labels.why, baseline.base, { ...input, command })) : null;
  if (observed === undefined) return undefined;
  const suspects = run.attempt(suspectsStep(labels.suspects, baseline, observed?.value));
  const recalled = run.attempt(recallStep(labels.recall, { failure: baseline.failure, texts: [input.symptom] }));
  if (!suspects || !recalled) return undefined;
  const memories = recalled.value ?? { matches: [], ruled_out: [], guidance: '' };
  Object.assign(findings, { recalled: memories.matches, why: observed?.value });
  const runs = input.runs ?? runsFor(observed?.value);
  if (runs !== input.runs) findings.notes.push(`The command fails only sometimes, so a proof runs it ${runs} times.`);
  return { ...sighting, run, suspects: suspects.value, memories, runs };
}

/** Enough runs that a change which mends nothing is unlikely to pass them all by luck. */
function runsFor(why: WhyResult | undefined): number | undefined {
  if (why?.status !== 'flaky' || !why.rate?.failures) return undefined;
  return Math.min(FLAKY.mostRuns, Math.ceil((FLAKY.failures * why.rate.runs) / why.rate.failures));
}
