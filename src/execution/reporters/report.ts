import path from 'node:path';
import type { Test } from '../../failure/test-results.js';
import { listFolder, readJsonLines } from '../../system/files.js';
import { fromFileUrl, projectPath } from '../../system/paths.js';
import { plainText } from '../../system/text.js';
import { readCargoLogs } from './cargo.js';
import type { ReportEvent, RunnerName } from './protocol.js';

/** What the test runners of one run said about themselves. */
export interface Report {
  /** Empty when the results come from JUnit XML. */
  runners: RunnerName[];
  tests: Test[];
  /** A runner was set to stop at a failure. */
  bails: boolean;
}

/** The error of a test that was running when its process ended, at a crash, a deadline or a call of `exit`. */
export const UNFINISHED = 'The test did not finish.';

/** The events that the observer wrote into the folder, as one list for each process. */
export function readEvents<Event = ReportEvent>(folder: string): Event[][] {
  const files = listFolder(folder).filter((name) => name.endsWith('.jsonl'));
  return files.map((name) => readJsonLines(path.join(folder, name)) as Event[]);
}

/** Nothing when no runner was observed. */
export function readReport(folder: string, root: string): Report | undefined {
  const processes = [...readEvents(folder), ...readCargoLogs(folder)];
  const events = processes.flat();
  const runners = [...new Set(events.flatMap((event) => (event.event === 'runner' ? event.runner : [])))];
  const tests = processes.flatMap((own) => [...testsOf(own, root).values()]);
  if (runners.length === 0 && tests.length === 0) return undefined;
  return {
    runners,
    // Workers finish in any order. The sort is stable, so the tests of one file stay in the order in which they ran.
    tests: (runners.includes('go') ? withoutFailedParents(tests) : tests).sort(byFile),
    bails: events.some(({ event }) => event === 'bail'),
  };
}

/** The tests of one process by their ids, in the order in which they started. */
export function testsOf(events: ReportEvent[], root: string): Map<number | string, Test> {
  const tests = new Map<number | string, Test>();
  const paths = new Map<string, string>();
  const inProject = (file: string) =>
    paths.get(file) ?? paths.set(file, projectPath(root, fromFileUrl(file))).get(file) ?? file;
  for (const event of events) {
    if (event.event !== 'start' && event.event !== 'end') continue;
    const file = event.file ? inProject(event.file) : undefined;
    const name = file && event.name === event.file ? file : event.name;
    const { status, error } = event.event === 'end' ? event : { status: 'failed' as const, error: UNFINISHED };
    tests.set(event.id, { file, name, status, ...(error && { error: plainText(error) }) });
  }
  return tests;
}

/** Go fails a test when one of its subtests fails. */
function withoutFailedParents(tests: Test[]): Test[] {
  const failed = tests.filter(({ status }) => status === 'failed');
  const isParent = ({ name }: Test) => failed.some((other) => other.name.startsWith(`${name}/`));
  return tests.filter((test) => test.status !== 'failed' || !isParent(test));
}

function byFile({ file: one = '' }: Test, { file: other = '' }: Test): number {
  return Number(one > other) - Number(one < other);
}
