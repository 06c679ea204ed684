import { toLines } from './lines.js';
import { firstError, type ParsedError, readAll } from './reader.js';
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
import type { Counts, Status, Test } from './runners/run.js';
import { tap } from './runners/tap.js';
import { unittest } from './runners/unittest.js';
import { vitest } from './runners/vitest.js';

export type { Counts, Test };

const RUNNERS = [vitest, jest, mocha, nodeSpec, tap, pytest, unittest, goTest, cargo, junit, rspec, minitest, phpunit];

/** Leaf tests by outcome. Most runners name passing tests only when verbose, so a count can exceed its list. */
export interface TestResults {
  tests: Test[];
  counts: Counts;
}

/** What the test runners in some output reported, or nothing when it shows no test run. */
export function parseTestResults(output: string): TestResults | undefined {
  const run = readTestRun(toLines(output));
  return run && { tests: run.tests, counts: run.counts };
}

export function readTestRun(lines: string[]): (TestResults & { finding: ParsedError | undefined }) | undefined {
  const runs = readAll(RUNNERS, lines).filter(({ tests, counts, finding }) => tests.length > 0 || counts || finding);
  if (runs.length === 0) return undefined;
  const count = (status: Status) =>
    runs.reduce((sum, run) => sum + Math.max(run.counts?.[status] ?? 0, namesOf(run.tests, status).length), 0);
  // A runner may print a test twice: in its list, and again in its summary.
  const listed = runs.flatMap(({ tests }) => tests.map(({ file, name, status }): Test => ({ file, name, status })));
  return {
    tests: [...new Map(listed.map((test) => [`${test.status} ${test.file} ${test.name}`, test])).values()],
    counts: { passed: count('passed'), failed: count('failed'), skipped: count('skipped') },
    finding: firstError(runs.flatMap(({ finding }) => finding ?? [])),
  };
}

/** The names of the tests with this status, each once. */
export function namesOf(tests: Test[], wanted: Status): string[] {
  return [...new Set(tests.filter(({ status }) => status === wanted).map(({ name }) => name))];
}
