// The parts of a case, as agents are told them.
import { composePrompt, quoted } from '../../agents/prompt.js';
import { excerptOf } from '../../failure/excerpt.js';
import type { Failure } from '../../failure/types.js';
import { type Case, type Sighting, suiteCommand } from './case.js';
import { describeSuite } from './suite.js';
import { describeWhy } from './why.js';

/** How many characters of the command's output the first agent gets, and a later one if no test or frame was parsed. */
const OUTPUT = { full: 4000, short: 1500 };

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
      quoted('Output', excerptOf(output, OUTPUT[inFull ? 'full' : 'short']), Infinity),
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

/** For an agent that edits. */
export function describeSuiteToRun(bug: Sighting, given: string | undefined): string | undefined {
  const isLeftOut = given && bug.suite && !suiteCommand(bug, given);
  return isLeftOut
    ? `The suite is ${bug.suite?.stopped ? 'slow' : 'not working as a whole'}, so leave it to the prover, which runs what it can.`
    : quoted('Suite, which must not get worse', suiteCommand(bug, given));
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
