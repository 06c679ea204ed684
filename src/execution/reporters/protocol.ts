/**
 * What dejabug and its observer, which runs inside the user's command, tell each other. The Python, Go and shell parts
 * of the observer follow the same shapes. None of this is stored: both sides always come from one release.
 */

import type { Inspection, Selection } from './inspection.js';

export type RunnerName = 'node:test' | 'jest' | 'vitest' | 'mocha' | 'pytest' | 'unittest' | 'go' | 'cargo';
export type TestStatus = 'passed' | 'failed' | 'skipped';

export interface ObserverSettings {
  /** Where each observed process writes one file of events, as JSON Lines. */
  folder: string;
  /** What was put in front of each environment variable. The observer takes it out again before tests run. */
  additions: Record<string, string>;
  /** Turns off "stop at the first failure" and makes runners exit with 0, so that a chain of scripts runs to its end. */
  keepGoing?: boolean | undefined;
  selection?: Selection | undefined;
  inspection?: Inspection | undefined;
}

/** What a caller may ask of the observer, beyond the results of tests. */
export type ObserverRequest = Omit<ObserverSettings, 'folder' | 'additions'>;

export interface TestIdentity {
  /** Unique within one process. A test that is retried keeps its id, and its last result counts. */
  id: number | string;
  /** Absolute. */
  file?: string | undefined;
  /** As the readers of that runner's text spell it. A file that did not load is named by its path. */
  name: string;
}

export type ReportEvent =
  | { event: 'runner'; runner: RunnerName }
  /** The runner is set to stop at a failure, as with `pytest -x`. */
  | { event: 'bail' }
  | ({ event: 'start' } & TestIdentity)
  | ({ event: 'end'; status: TestStatus; error?: string | undefined } & TestIdentity);
