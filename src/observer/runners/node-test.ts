import { AsyncResource } from 'node:async_hooks';
import { isMainThread } from 'node:worker_threads';
import { beforeCall, onFirstAssignment, safely } from '../intercept.js';
import type { ObservedTest, Reporter } from '../reporter.js';
import { isSelected } from '../selection.js';

/** The internal class of node:test. Suites, hooks and whole files are subclasses of it. */
interface Test {
  name: string;
  parent: Test | null;
  loc?: { file?: string };
  passed: boolean;
  skipped: boolean;
  isTodo: boolean;
  fn(): unknown;
  /** From Node 22, a test that a name pattern or `only` leaves out. */
  filtered?: boolean;
  /** A wrapper, whose cause is what the test threw. */
  error: { cause?: unknown } | null;
}

export function observeNodeTest(reporter: Reporter): void {
  const seen = { hasClass: false, hasFailure: false };
  const isObserved = (test: Test) => test.parent && !test.filtered && !reporter.belongsToAnother('node:test');

  const onRun = (test: Test) => {
    if (!isObserved(test) || test.constructor.name !== 'Test') return;
    reporter.announce('node:test');
    reporter.restoreEnvironment();
    if (isSelected(reporter.settings.selection, describe(test))) reporter.start(describe(test));
    else Object.assign(test, { skipped: true, fn() {} });
  };
  // At this point a result is the test's own: the failures of its subtests have not been added yet.
  const onPostRun = (test: Test) => {
    const kind = test.constructor.name;
    const isBrokenSuite = kind === 'Suite' && test.error;
    if (!isObserved(test) || !(kind === 'Test' || isBrokenSuite)) return;
    const status = test.isTodo || (test.skipped && !test.error) ? 'skipped' : test.passed ? 'passed' : 'failed';
    seen.hasFailure ||= status === 'failed';
    reporter.announce('node:test');
    reporter.end(describe(test), status, status === 'failed' ? (test.error?.cause ?? test.error) : undefined);
  };

  onFirstAssignment<Test>(AsyncResource.prototype, 'pendingSubtests', (root) => {
    if (seen.hasClass || root.constructor.name !== 'Test') return;
    seen.hasClass = true;
    beforeCall(Object.getPrototypeOf(root), 'run', onRun);
    beforeCall(Object.getPrototypeOf(root), 'postRun', onPostRun);
  });

  // `node --test` counts a file as a test if the file has no test, or fails outside its tests.
  const file = process.argv[1];
  if (!file || !isMainThread || !process.env.NODE_TEST_CONTEXT) return;
  // Such a file may start children of its own, at any time.
  reporter.restoreEnvironment();
  process.on('exit', (code) =>
    safely(() => {
      if (code === 0 ? seen.hasClass : seen.hasFailure) return;
      reporter.announce('node:test');
      reporter.endFile(file, code === 0 ? 'passed' : 'failed');
    }),
  );
}

function describe(test: Test): ObservedTest {
  const names = [];
  for (let level = test; level.parent; level = level.parent) names.unshift(level.name);
  return { key: test, file: test.loc?.file ?? process.argv[1], name: names.join(' > ') };
}
