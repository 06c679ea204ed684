import Module from 'node:module';
import { onAssignment, onFirstAssignment, safely } from '../intercept.js';
import type { ObservedTest, Reporter } from '../reporter.js';
import { isSelected } from '../selection.js';

interface Block {
  name: string;
  parent?: Block;
}

interface CircusEvent {
  name: string;
  test?: Block & { errors: unknown[]; mode?: string };
}

interface Environment {
  global: { process: { env: NodeJS.ProcessEnv } };
  handleTestEvent?(event: CircusEvent, state: unknown): unknown;
}

/** Jest calls this once for each test file. */
type RunFile = (
  global: { bail?: number },
  project: unknown,
  environment: Environment,
  runtime: unknown,
  file: string,
) => Result;
type Result = Promise<{ testExecError?: unknown }>;

const CIRCUS_RUNNER = /[\\/]jest-circus[\\/](?:build[\\/])?runner\.js$/;

export function observeJest(reporter: Reporter): void {
  onFirstAssignment<Module>(Module.prototype, 'loaded', (module) => {
    if (!CIRCUS_RUNNER.test(module.id)) return;
    onAssignment(module, 'loaded', () => {
      const { exports } = module;
      const observed = observeFiles(reporter, exports.default ?? exports);
      module.exports = exports.default ? { __esModule: true, default: observed } : observed;
    });
  });
}

function observeFiles(reporter: Reporter, runFile: RunFile): RunFile {
  return (...args) => {
    const [global, , environment, , file] = args;
    if (reporter.belongsToAnother('jest')) return runFile(...args);
    safely(() => reporter.announce('jest', { bails: Boolean(global.bail) }));
    safely(() => observeTests(reporter, environment, file));
    const fail = (error: unknown) => safely(() => reporter.endFile(file, 'failed', error));
    // One chain of promises, since a second listener on a promise cuts the `async` part off every stack trace.
    return runFile(...args).then(
      (summary) => {
        if (summary?.testExecError) fail(summary.testExecError);
        return summary;
      },
      (error) => {
        fail(error);
        throw error;
      },
    );
  };
}

function observeTests(reporter: Reporter, environment: Environment, file: string): void {
  reporter.restoreEnvironment();
  reporter.restoreEnvironment(environment.global.process.env);
  const report = ({ name, test }: CircusEvent) => {
    if (!test) return;
    if (name === 'test_start') {
      if (isSelected(reporter.settings.selection, describe(test, file))) reporter.start(describe(test, file));
      else test.mode = 'skip';
    }
    if (name === 'test_skip' || name === 'test_todo') reporter.end(describe(test, file), 'skipped');
    if (name !== 'test_done') return;
    // Each entry is what was thrown, or a pair of that and an error made where the test was declared.
    const [error] = test.errors.flat().filter((thrown) => thrown !== undefined);
    reporter.end(describe(test, file), test.errors.length > 0 ? 'failed' : 'passed', error);
  };
  const projectHandler = environment.handleTestEvent;
  environment.handleTestEvent = (event, state) => {
    safely(() => report(event));
    return projectHandler?.call(environment, event, state);
  };
}

function describe(test: Block, file: string): ObservedTest {
  const names = [];
  for (let level = test; level.parent; level = level.parent) names.unshift(level.name);
  return { key: test, file, name: names.join(' > ') };
}
