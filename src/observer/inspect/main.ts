import { isMainThread } from 'node:worker_threads';
import type { Inspection } from '../../execution/reporters/inspection.js';
import type { ObserverSettings } from '../../execution/reporters/protocol.js';
import { safely } from '../intercept.js';
import { observe as observeTests, runnerProgram } from '../main.js';
import type { TestListener } from '../reporter.js';
import { isSameFile } from '../selection.js';
import { makeWriter } from '../writer.js';
import { Breakpoints } from './breakpoints.js';
import { CallWatcher } from './calls.js';
import { CoverageRecorder } from './coverage.js';
import { Debugger } from './debugger.js';
import { watchLines } from './logpoints.js';
import { followWaits, startWatchdog } from './stall.js';
import { watchThrows } from './throws.js';

/** These only start other programs. */
const PACKAGE_MANAGER = /[\\/](?:npm|npx|pnpm|yarn|corepack)(?:-cli|-[\d.]+)?(?:\.c?js)?$/;

/** The entry of `dist/observer/inspect.js`, which `why` loads in place of `node.js`. */
export function observe(settings: ObserverSettings & { inspection: Inspection }): void {
  const program = runnerProgram();
  const runsNoTests = program === 'vitest' || program === 'node:test' || PACKAGE_MANAGER.test(process.argv[1] ?? '');
  observeTests(settings, runsNoTests ? undefined : safely(() => inspect(settings.inspection)));
}

function inspect(inspection: Inspection): TestListener {
  const { focus, watch, stallMs } = inspection;
  const debug = new Debugger(inspection, makeWriter(inspection.folder));
  const coverage = inspection.coverage && new CoverageRecorder(debug, inspection);
  let stops: (() => void)[] = [];
  let focused: object | undefined;

  const begin = (test: string | undefined, elapsedMs: number) => {
    debug.enable();
    if (watch) {
      const breakpoints = new Breakpoints(debug);
      const calls = watch.functions.map(
        (watched, index) => new CallWatcher(debug, breakpoints, { ...watched, index, test }),
      );
      watchLines(debug, breakpoints, watch.logpoints);
      stops.push(() => breakpoints.clear());
      if (watch.message !== undefined) stops.push(watchThrows(debug, watch.message, calls));
    }
    if (stallMs === undefined) return;
    const waits = followWaits(debug);
    stops.push(waits.stop);
    if (!isMainThread) return;
    const onStall = (isRunning: boolean) => {
      if (!isRunning) waits.record();
      coverage?.recordStall();
    };
    stops.push(startWatchdog(debug, stallMs - elapsedMs, onStall));
  };
  const finish = () => {
    for (const stop of stops) stop();
    stops = [];
    focused = undefined;
  };

  if (!focus && (watch || stallMs)) begin(undefined, Date.now() - inspection.startedAt);
  process.on('exit', (code) =>
    safely(() => {
      finish();
      coverage?.recordExit(code);
    }),
  );
  return {
    start(test) {
      coverage?.start(test);
      if (focused || !focus?.some(({ file, name }) => name === test.name && isSameFile(file, test.file))) return;
      focused = test.key;
      begin(test.name, 0);
    },
    end(test, status) {
      if (test.key === focused) finish();
      coverage?.end(test, status);
    },
  };
}
