import type { Counts, Test, TestResults } from '../../failure/test-results.js';
import { splitCommands } from '../../system/shell.js';
import type { ObservedRun } from './observe.js';
import type { RunnerName } from './protocol.js';
import { UNFINISHED } from './report.js';

/** What the tests of one run did, by their runner's own word where there is one. */
export interface Results {
  isPass: boolean;
  /** Text names passing tests only when the runner is verbose, and seldom their files. */
  tests: Test[];
  /** Missing when no test runner reported anything. */
  counts?: Counts;
  /** Where `tests` come from: the runner itself or its JUnit XML, or as the fallback the text that it printed. */
  testSource: 'runner' | 'text';
  /** The runners that the observer saw. */
  runners: RunnerName[];
  /** A runner was at work, and no test passed or failed. That is never a pass. */
  ranNoTests: boolean;
  /** A failure may have kept later tests from running, as under `pytest -x` or in `a && b`. */
  mayBeCutShort: boolean;
}

const PREPARES = /^(?:cd|export|source|\.) /;
const STATUSES = ['passed', 'failed', 'skipped'] as const;

/** Joins what the runners reported with what the output shows. `scripts` is the command and the scripts that it reaches. */
export function combineResults(
  { exitCode, report }: Pick<ObservedRun, 'exitCode' | 'report'>,
  printed: TestResults | undefined,
  { scripts, keepGoing }: { scripts: string; keepGoing?: boolean | undefined },
): Results {
  const commands = splitCommands(scripts);
  const operators = new Set(commands.map(({ operator }) => operator));
  const hasFailure = Boolean(report?.tests.some(({ status }) => status === 'failed'));
  const mayHideExitCode = keepGoing || ['|', '|&', '||', ';', '&'].some((operator) => operators.has(operator));
  const wasCutOff = report?.tests.some(({ error }) => error === UNFINISHED);
  // A failure behind an exit code of 0 needs an explanation. Without one, a script ran a runner, kept the output to
  // itself and expected it to fail, as the tests of a runner's plugin do.
  const isTrusted = exitCode !== 0 || !hasFailure || mayHideExitCode || wasCutOff || printed?.counts.failed;
  const isReported = report && isTrusted && (report.tests.length > 0 || !printed);
  const results = isReported ? supplement(report.tests, printed) : printed;

  const ranNoTests = Boolean(results && results.counts.passed + results.counts.failed === 0);
  const isPass = exitCode === 0 && !ranNoTests && !(isReported && hasFailure);
  const isChain = commands.some(
    ({ operator }, at) => operator === '&&' && !PREPARES.test(commands[at - 1]?.text ?? ''),
  );
  const stopsEarly = report?.bails || isChain || /\s(?:-x|--bail|--?fail-?fast)\b/.test(scripts);
  return {
    isPass,
    tests: [],
    ...results,
    testSource: isReported ? 'runner' : 'text',
    runners: isReported ? report.runners : [],
    ranNoTests,
    mayBeCutShort: Boolean(!isPass && !keepGoing && stopsEarly),
  };
}

/** Where the text counts more tests, another runner took part, such as rustdoc after Cargo's own tests. */
function supplement(reported: Test[], printed: TestResults | undefined): TestResults {
  const names = new Set(reported.map(({ name }) => name));
  const tests = [...reported];
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const status of STATUSES) {
    const own = reported.filter((test) => test.status === status).length;
    const isMore = (printed?.counts[status] ?? 0) > own;
    const others = isMore
      ? (printed?.tests.filter((test) => test.status === status && !names.has(test.name)) ?? [])
      : [];
    tests.push(...others);
    counts[status] = own + others.length;
  }
  return { tests, counts };
}
