import { readText } from './reading.js';
import type { TestResults } from './test-run.js';

export type { Counts, Test } from './runners/run.js';
export { namesOf, type TestResults } from './test-run.js';

/** What the test runners in some output reported, or nothing when it shows no test run. */
export function parseTestResults(output: string): TestResults | undefined {
  const { run } = readText(output, { isWhole: true });
  return run && { tests: run.tests, counts: run.counts };
}
