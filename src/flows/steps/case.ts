import { composePrompt, quoted } from '../../agents/prompt.js';
import { AUTO_SUITE } from '../../execution/suite/find.js';
import { excerptOf } from '../../failure/excerpt.js';
import type { Failure } from '../../failure/types.js';
import type { Planner, StepLabel } from '../../runs/flow.js';
import { plural } from '../../system/text.js';
import type { WhyResult } from '../../why/types.js';
import type { BugInput } from './input.js';
import { type Baseline, observeStep, type Suspects, suspectsStep } from './observe.js';
import { type Memories, recallStep } from './recall.js';
import { describeSuite, type SuiteBaseline, suiteStep } from './suite.js';
import { describeWhy, whyStep } from './why.js';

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

/** How many characters of the command's output the first agent gets, and a later one if no test or frame was parsed. */
const OUTPUT = { full: 4000, short: 1500 };
/** The heading of a coverage table, as Istanbul, node:test and coverage.py print it, and any other line of one. */
const COVERAGE = {
  heading: /\| +% Stmts +\||\| +line % +\||^Name +Stmts +Miss\b/,
  row: /\||^[#ℹ ]*[-=_]{5}|\d%|coverage report$/,
};
/** Runs in which five failures are due all pass by luck less than once in a hundred times. */
const FLAKY = { failures: 5, mostRuns: 50 };

/** Runs the command, and then the suite. */
export function observe(run: Planner<BugInput>, labels: Labels): Sighting | undefined {
  const { input, findings } = run;
  const alone = run.need(observeStep(labels.observe, input));
  Object.assign(findings, { command: input.command, base: alone?.base, failure: alone?.failure });
  if (!alone) return undefined;
  if (input.command)
    findings.checked.push(
      `Ran ${input.command}: it ${alone.is_reproduced ? 'failed' : `passed ${plural(input.runs ?? 1, 'time')}`}.`,
    );
  const sighting = { command: input.command, baseline: alone };
  if (!input.suite || input.plan_version < 2) return sighting;

  const suite = run.need(suiteStep(labels.suite(run.corrections), input, alone));
  if (!suite) return suite === null ? sighting : undefined;
  findings.checked.push(`Ran the suite, ${suite.command}: ${describeSuite(suite)}.`);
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

/** For an agent that edits. */
export function describeSuiteToRun(bug: Sighting, given: string | undefined): string | undefined {
  const isLeftOut = given && bug.suite && !suiteCommand(bug, given);
  return isLeftOut
    ? `The suite is ${bug.suite?.stopped ? 'slow' : 'not working as a whole'}, so leave it to the prover, which runs what it can.`
    : quoted('Suite, which must not get worse', suiteCommand(bug, given));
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

/** What every agent is told first. Only one that starts from nothing needs the output `inFull`. */
export function describeCase({ run, command, baseline, suite }: Case, { inFull = false } = {}): string {
  const { symptom, evidence } = run.input;
  const { failure, is_reproduced, output } = baseline;
  const isParsed = failure?.failing_tests.length || failure?.frames.some((frame) => frame.in_project);
  return composePrompt(
    quoted('Symptom', symptom, 6000),
    quoted(is_reproduced ? 'Failing command' : 'Command, which passes and so does not show the bug yet', command),
    command && `It runs in ${run.cwd}`,
    suite?.in_order &&
      quoted('This passes alone, so an earlier test leaves behind the state that makes it fail', run.input.command),
    quoted('Failure', failure && describeFailure(failure)),
    is_reproduced &&
      (inFull || !isParsed) &&
      quoted(
        'Output',
        excerptOf(failure?.failing_tests.length ? withoutCoverage(output) : output, OUTPUT[inFull ? 'full' : 'short']),
        Infinity,
      ),
    run.findings.why &&
      quoted('Observed in the failing test, before any change', describeWhy(run.findings.why), 10_000),
    inFull &&
      suite &&
      !suite.problem &&
      quoted('The suite before any change', `${suite.command}: ${describeSuite(suite)}`),
    ...evidence.slice(0, 5).map(({ title, text }) => quoted('Evidence', `${title}\n${text}`, 6000)),
  );
}

export function describeSuspects({ suspects }: Case): string | undefined {
  return quoted('Suspect changes', suspects?.changes, 12_000);
}

/** For an agent that looks at the code, which then need not spend a request on opening these lines. */
export function describeCode({ suspects }: Case): string | undefined {
  return quoted('The code at those places, with line numbers', suspects?.code, Infinity);
}

/** Where tests fail, the coverage says nothing about it, and may be most of the output. */
export function withoutCoverage(output: string): string {
  const lines = output.split('\n');
  let first = lines.findIndex((line) => COVERAGE.heading.test(line));
  if (first < 0) return output;
  let end = first + 1;
  while (COVERAGE.row.test(lines[first - 1] ?? '')) first--;
  while (COVERAGE.row.test(lines[end] ?? '')) end++;
  return withoutCoverage(lines.toSpliced(first, end - first).join('\n'));
}

function describeFailure(failure: Failure): string {
  const frames = failure.frames.filter((frame) => frame.in_project).slice(0, 8);
  return [
    `kind: ${failure.kind}`,
    ...[failure, ...failure.causes].map(
      ({ error_type, message }, depth) =>
        `${depth > 0 ? 'caused by ' : ''}${error_type ?? 'error'}: ${message.slice(0, 600)}`,
    ),
    ...frames.map((frame) => `at ${frame.file}:${frame.line ?? '?'} ${frame.function ?? ''}`),
    ...failure.failing_tests.slice(0, 10).map((name) => `failing test: ${name}`),
  ].join('\n');
}
