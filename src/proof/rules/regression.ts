import type { Execution } from '../../execution/execute.js';
import { UNFINISHED } from '../../execution/reporters/report.js';
import { loadKnownFailures, saveKnownFailures } from '../../execution/suite/known-failures.js';
import { isSameTest } from '../../failure/compare.js';
import type { Test } from '../../failure/test-results.js';
import type { Snapshot } from '../../git/snapshot.js';
import { toSlashes } from '../../system/paths.js';
import { shellOf } from '../../system/platform/shell-choice.js';
import { unchain } from '../../system/shell.js';
import { type ProofSession, runOn } from '../session.js';
import { listNames } from '../verdict.js';
import { failedTests, findNewFailures, newlyFailingTests } from './results.js';

/** One run of a suite's command that is to be compared with the base. */
export interface SuiteRun {
  snapshot: Snapshot;
  command: string;
  run: Execution;
  /** Set when the run may be cut off by a time budget, so that a timeout is no failure. */
  budgetMs?: number | undefined;
}

export interface Regression {
  what: string;
  /** Empty when the runner names no tests. */
  tests: Test[];
}

/** Finds a failure of the suite that the base lacks. A test that passes on a second try gets a warning instead. */
export async function findRegression(session: ProofSession, suiteRun: SuiteRun): Promise<Regression | undefined> {
  const first = await compareWithBase(session, suiteRun);
  if (!first || first.tests.length === 0) return first;
  const { snapshot, command, budgetMs } = suiteRun;
  const run = await runOn(session, snapshot, { label: 'Suite once more', command, timeoutMs: budgetMs });
  const second = await compareWithBase(session, { ...suiteRun, run });
  const isRepeated = second?.tests.some((test) => first.tests.some((other) => isSameTest(test, other)));
  if (isRepeated || second?.tests.length === 0) return second;
  const message = `${namesOf(first.tests)} failed with the change, and not when the suite ran again.`;
  session.warnings.push({ rule: 'flaky_test', message });
  return undefined;
}

async function compareWithBase(session: ProofSession, suiteRun: SuiteRun): Promise<Regression | undefined> {
  const { snapshot, command, run, budgetMs } = suiteRun;
  const { base, hunks, repository } = session;
  if (run.isPass) return undefined;
  const label = 'Suite without the change';
  if (budgetMs && run.ending === 'timed_out') {
    const finished = failedTests(run).filter(({ error }) => error !== UNFINISHED);
    if (finished.length === 0) return undefined;
    const { tests } = await runOn(session, base, { label, command, timeoutMs: budgetMs, isReused: true });
    const passed = tests.filter(({ status }) => status === 'passed');
    return regressionOf(finished.filter((test) => passed.some((other) => isSameTest(test, other))));
  }

  const isFixedFrame = (frame: string) =>
    frame.includes(repository.top) && !hunks.some(({ file }) => toSlashes(frame).includes(`/${file}`));
  // A stored result can clear a change. Only a fresh one may count against it.
  const known = run.mayBeCutShort ? undefined : loadKnownFailures(session.worktree, base, command);
  if (known && !findNewFailures(known, run, isFixedFrame)) return undefined;
  const onBase = await runOn(session, base, { label, command, isReused: true });
  saveKnownFailures(session.worktree, base, command, onBase);
  if (onBase.isPass) return regressionOf(failedTests(run)) ?? { what: 'it passed before', tests: [] };

  const what = findNewFailures(onBase, run, isFixedFrame);
  const regression = what ? { what, tests: newlyFailingTests(onBase, run) } : undefined;
  // The bug may have stopped the suite before it came to an old failure, and an old failure may now hide a new one.
  if (regression ? !onBase.mayBeCutShort : !run.mayBeCutShort) return regression;
  const separator = shellOf(command, session.repository.context.env).name === 'cmd' ? '&' : ';';
  const runAll = (side: Snapshot, label: string) =>
    runOn(session, side, { label, command: unchain(command, separator), keepGoing: true, isReused: side === base });
  const allOnBase = await runAll(base, 'All of the suite without the change');
  if (regression && findNewFailures(allOnBase, run, isFixedFrame)) return regression;
  if (!run.mayBeCutShort) return undefined;
  return regressionOf(newlyFailingTests(allOnBase, await runAll(snapshot, 'All of the suite with the change')));
}

function regressionOf(tests: Test[]): Regression | undefined {
  return tests.length > 0 ? { what: `${namesOf(tests)} did not fail before`, tests } : undefined;
}

function namesOf(tests: Test[]): string {
  return listNames(tests.map(({ name }) => name));
}
