import { EventEmitter } from 'node:events';
import type { Selection } from '../../execution/reporters/inspection.js';
import { onFirstAssignment, safely } from '../intercept.js';
import type { ObservedTest, Reporter } from '../reporter.js';
import { isSelected } from '../selection.js';

/** A test or a hook. */
interface Runnable {
  file?: string;
  parent?: { file?: string };
  titlePath(): string[];
  /** A retry is a copy of the test, and this gives the original. */
  retriedTest?(): Runnable | undefined;
}

interface Suite {
  tests: Runnable[];
  suites: Suite[];
  bail(): boolean;
}

interface Runner extends EventEmitter {
  suite: Suite;
}

export function observeMocha(reporter: Reporter): void {
  let isRunning = false;
  onFirstAssignment<Runner>(EventEmitter.prototype, '_defaultGrep', (runner) => {
    // Under --parallel the main process has a subclass, which only repeats what the workers' runners say.
    if (runner.constructor.name !== 'Runner' || isRunning || reporter.belongsToAnother('mocha')) return;
    reporter.announce('mocha', { bails: runner.suite.bail() });
    reporter.restoreEnvironment();
    if (reporter.settings.selection) prune(runner.suite, reporter.settings.selection);
    const on = (event: string, listener: (test: Runnable, error: unknown) => unknown) =>
      runner.on(event, (test, error) => safely(() => listener(test, error)));
    on('start', () => (isRunning = true));
    on('end', () => (isRunning = false));
    on('test', (test) => reporter.start(describe(test)));
    on('pass', (test) => reporter.end(describe(test), 'passed'));
    on('fail', (test, error) => reporter.end(describe(test), 'failed', error));
    on('pending', (test) => reporter.end(describe(test), 'skipped'));
  });
}

function prune(suite: Suite, selection: Selection): void {
  suite.tests = suite.tests.filter((test) => isSelected(selection, describe(test)));
  for (const inner of suite.suites) prune(inner, selection);
}

function describe(test: Runnable): ObservedTest {
  const name = test.titlePath().join(' > ');
  return { key: test.retriedTest?.() ?? test, file: test.file ?? test.parent?.file, name };
}
