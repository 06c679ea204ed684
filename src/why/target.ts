import type { CoverageRecord, Selection } from '../execution/reporters/inspection.js';
import { UNFINISHED } from '../execution/reporters/report.js';
import { isSameTest } from '../failure/compare.js';
import { describeFailure } from '../failure/parse.js';
import type { Test } from '../failure/test-results.js';
import type { Failure } from '../failure/types.js';
import { fromFileUrl, projectPath } from '../system/paths.js';
import { readCoverage } from './records.js';
import { nameOf, type Session, type Trial } from './session.js';

/** The failure that is being explained. */
export interface Target {
  /** Missing for a plain script, and for a command that fails although its tests pass. */
  test: Test | undefined;
  /** Whether it is a test that can be run alone. A file that did not load is none, and neither is a failed hook. */
  isTest: boolean;
  failure: Failure;
  /** Set when it ran out of time, by the command's deadline or by its runner's. */
  stallMs: number | undefined;
  /** Missing when the observer did not see it. */
  coverage: CoverageRecord | undefined;
  otherFailures: CoverageRecord[];
}

/** A test that hangs is run again, and is stopped after this long. */
const STALL_MS = 10_000;

/** The tests that `--test` names: those with exactly that name, or else those whose file or name holds it. */
export function findNamed(tests: Test[], name: string | undefined): Test[] {
  if (name === undefined) return tests;
  const exact = tests.filter((test) =>
    [name, ` > ${name}`, `::${name}`, `.${name}`].some((end, at) => (at ? test.name.endsWith(end) : test.name === end)),
  );
  const plain = (text: string) => text.toLowerCase().replace(/\s*(?:[>›]|::)\s*/g, ' ');
  return exact.length > 0
    ? exact
    : tests.filter((test) => plain(`${test.file ?? ''} ${test.name}`).includes(plain(name)));
}

/** `chosen` is one of the trial's failed tests. By default it is the first. */
export function chooseTarget(session: Session, trial: Trial, chosen?: Test): Target {
  const { repository } = session.worktree;
  const records = readFailures(trial);
  const failed = findNamed(trial.tests, session.request.test).filter(({ status }) => status === 'failed');
  const recordOf = (test: Test) => records.findLast((record) => isRecordOf(session, record, test));
  const isCutOff = ({ error }: Test) => error === UNFINISHED;
  const hasTimedOut = trial.ending === 'timed_out';
  const test = chosen ?? failed.find((one) => isCutOff(one) === hasTimedOut) ?? failed[0];

  const own = test && recordOf(test);
  // `node --test` reports a file that crashed after its process has written its coverage.
  const coverage =
    own?.scripts.length || (own && test?.name !== test?.file) ? own : largest(records.filter((record) => !record.test));
  const reported = test?.error && !isCutOff(test) ? describeFailure(test.error, repository) : undefined;
  const failure = reported ?? trial.failure ?? describeFailure(trial.output, repository);
  const isStalled =
    (hasTimedOut && (!test || isCutOff(test))) ||
    /^(?:Error: )?(?:thrown: ")?(?:Exceeded timeout|Timeout of|test timed out|Promise resolution is still)/i.test(
      failure.message,
    );
  const others = failed.flatMap((other) => (other !== test && recordOf(other)) || []);
  return {
    test,
    isTest: Boolean(test && test.name !== test.file && (own?.hasStarted ?? true)),
    failure,
    stallMs: isStalled ? Math.min(session.timeoutMs, STALL_MS) : undefined,
    coverage,
    otherFailures: others,
  };
}

/** The coverage of the target in a run that was made for it alone. */
export function findCoverage(session: Session, trial: Trial, { test }: Target): CoverageRecord | undefined {
  const records = readFailures(trial);
  return records.findLast((record) => test && isRecordOf(session, record, test)) ?? largest(records);
}

/** Runs only these tests out of `all`, and loads only their files and the `loaded` ones. */
export function selectTests(
  session: Session,
  all: Test[],
  tests: Test[] | undefined,
  loaded: (string | undefined)[] = [],
): Selection {
  const kept = new Set([...loaded, ...(tests ?? []).map(({ file }) => file)]);
  const skipped = kept.has(undefined)
    ? []
    : [...new Set(all.map(({ file }) => file))].filter((file) => !kept.has(file));
  return {
    tests: tests?.map((test) => nameOf(session, test)),
    skippedFiles: skipped.flatMap((file) => nameOf(session, { file, name: '' }).file ?? []),
  };
}

export function testOf(
  { worktree }: Session,
  { test }: Pick<CoverageRecord, 'test'>,
): Pick<Test, 'file' | 'name'> | undefined {
  const file = test?.file && projectPath(worktree.root, fromFileUrl(test.file));
  return test && { file, name: file && test.name === test.file ? file : test.name };
}

function isRecordOf(session: Session, record: CoverageRecord, test: Test): boolean {
  const own = testOf(session, record);
  return Boolean(own && isSameTest(own, test));
}

function readFailures({ folder }: Trial): CoverageRecord[] {
  const records: CoverageRecord[] = [];
  readCoverage(folder, 'failed', (record) => records.push(record));
  return records;
}

/** Of several processes, the one that ran the most of the project. */
function largest(records: CoverageRecord[]): CoverageRecord | undefined {
  const size = ({ scripts }: CoverageRecord) => scripts.reduce((sum, { ranges }) => sum + ranges.length, 0);
  return records.filter(size).sort((one, other) => size(other) - size(one))[0];
}
