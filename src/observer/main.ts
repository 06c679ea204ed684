import path from 'node:path';
import { isMainThread } from 'node:worker_threads';
import type { ObserverSettings, RunnerName } from '../execution/reporters/protocol.js';
import { safely } from './intercept.js';
import { Reporter, type TestListener } from './reporter.js';
import { observeJest } from './runners/jest.js';
import { observeMocha } from './runners/mocha.js';
import { observeNodeTest } from './runners/node-test.js';
import { observeVitest } from './runners/vitest.js';
import { skipFiles } from './selection.js';

/** What turns off "stop at the first failure" on each runner's command line. */
const NO_BAIL = { jest: '--bail=0', vitest: '--bail=0', mocha: '--no-bail' };

/** The entry of `dist/observer/node.js`, which NODE_OPTIONS loads into every Node process of the user's command. */
export function observe(settings: ObserverSettings, listener?: TestListener): void {
  const reporter = new Reporter(settings, listener);
  const program = runnerProgram();
  if (settings.selection) skipFiles(settings.selection, program);
  if (isMainThread) safely(() => outlastCrossEnv(settings));
  if (program) safely(() => reporter.announce(program));
  if (settings.keepGoing && isMainThread) keepGoing(program);
  for (const install of [observeNodeTest, observeJest, observeVitest, observeMocha]) safely(() => install(reporter));
}

/** The runner that this process was started as. Its tests may run in other processes. */
export function runnerProgram(): RunnerName | undefined {
  if (!isMainThread) return undefined;
  if (process.execArgv.includes('--test')) return 'node:test';
  const script = process.argv[1] ?? '';
  const name = path.basename(script).replace(/^_|\.[cm]?js$/g, '');
  const isInstalled = /[\\/](?:node_modules|bin)[\\/]/.test(script);
  return isInstalled && (name === 'jest' || name === 'vitest' || name === 'mocha') ? name : undefined;
}

/** `cross-env NODE_OPTIONS=…` replaces the variable that loads the observer. Windows has no shim that would add it back. */
function outlastCrossEnv({ additions }: ObserverSettings): void {
  if (!/[\\/]cross-env(?:-shell)?(?:\.js)?$/.test(process.argv[1] ?? '')) return;
  process.argv = process.argv.map((word) =>
    word.replace(
      /^NODE_OPTIONS=(['"]?)(.*)\1$/,
      (_, _quote, value) => `NODE_OPTIONS=${additions.NODE_OPTIONS} ${value}`,
    ),
  );
}

function keepGoing(program: RunnerName | undefined): void {
  if (program === 'jest' || program === 'vitest' || program === 'mocha') {
    const isBail = (word = '') => /^(?:-b|--bail(?:=.*)?)$/.test(word);
    const words = process.argv
      .slice(2)
      .filter((word, at, all) => !isBail(word) && !(isBail(all[at - 1]) && /^\d+$/.test(word)));
    process.argv.splice(2, Infinity, NO_BAIL[program], ...words);
  }
  // This process is one test file, and `node --test` reads its result from the exit code.
  if (process.env.NODE_TEST_CONTEXT) return;
  // Runners set their exit code in a listener of their own, so this has to come after all listeners.
  const emit = process.emit as (...args: unknown[]) => boolean;
  process.emit = function (this: unknown, ...args: unknown[]) {
    const result = emit.apply(this, args);
    if (args[0] === 'exit') process.exitCode = 0;
    return result;
  } as typeof process.emit;
}
