import { runnerReader } from './formats/runner-format.js';
import { RUNNER_FORMATS } from './formats/runners.js';
import { type ParsedError, readAll } from './reader.js';
import { readReport } from './reports/read-report.js';
import { cargo } from './runners/cargo.js';
import { goTest } from './runners/go-test.js';
import { jest } from './runners/jest.js';
import { junit } from './runners/junit.js';
import { minitest } from './runners/minitest.js';
import { mocha } from './runners/mocha.js';
import { nodeSpec } from './runners/node-spec.js';
import { phpunit } from './runners/phpunit.js';
import { pytest } from './runners/pytest.js';
import { rspec } from './runners/rspec.js';
import type { Counts, Run, Status, Test } from './runners/run.js';
import { tap } from './runners/tap.js';
import { unittest } from './runners/unittest.js';
import { vitest } from './runners/vitest.js';

const RUNNERS = [
  vitest,
  jest,
  mocha,
  nodeSpec,
  tap,
  pytest,
  unittest,
  goTest,
  cargo,
  junit,
  rspec,
  minitest,
  phpunit,
  ...Object.values(RUNNER_FORMATS).map(runnerReader),
];

/** Leaf tests by outcome. Most runners name passing tests only when verbose, so a count can exceed its list. */
export interface TestResults {
  tests: Test[];
  counts: Counts;
}

export type TestRun = TestResults & { errors: ParsedError[] };

/** What the test runners in some output, or an XML or JSON report, say. Nothing when it shows no test run. */
export function readTestRun(lines: string[]): TestRun | undefined {
  const printed = readAll(RUNNERS, lines).filter(
    ({ tests, counts, errors }) => tests.length + errors.length > 0 || counts,
  );
  // What is left of a report that was cut off, or printed in a log.
  const report = printed.length === 0 ? readReport(lines.join('\n')) : undefined;
  return report ? combine([report]) : printed.length > 0 ? combine(printed) : undefined;
}

/** How a report begins, perhaps after a title or a package manager's banner. */
const OPENS_REPORT = /^\s*(?:[^\n<{]{1,300}\n\s*)?(?:[>$] .*\n\s*){0,4}[<{]/;

/** The run in a text that is a report. It is read apart from other output, since it quotes what runners print. */
export function readReportRun(text: string): TestRun | undefined {
  const report = OPENS_REPORT.test(text.slice(0, 2000)) ? readReport(text) : undefined;
  return report && combine([report]);
}

function combine(runs: Run[]): TestRun {
  const count = (status: Status) =>
    runs.reduce((sum, run) => sum + Math.max(run.counts?.[status] ?? 0, namesOf(run.tests, status).length), 0);
  // A runner may print a test twice: in its list, and again in its summary.
  const listed = runs.flatMap(({ tests }) => tests.map(({ file, name, status }): Test => ({ file, name, status })));
  return {
    tests: [...new Map(listed.map((test) => [`${test.status} ${test.file} ${test.name}`, test])).values()],
    counts: { passed: count('passed'), failed: count('failed'), skipped: count('skipped') },
    errors: runs.flatMap(({ errors }) => errors).sort((one, other) => one.at - other.at),
  };
}

/** The names of the tests with this status, each once. */
export function namesOf(tests: Test[], wanted: Status): string[] {
  return [...new Set(tests.filter(({ status }) => status === wanted).map(({ name }) => name))];
}
