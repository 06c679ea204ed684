import { createHook } from 'node:async_hooks';
import { Worker } from 'node:worker_threads';
import type { RecordedFrame } from '../../execution/reporters/inspection.js';
import { safely } from '../intercept.js';
import type { Debugger } from './debugger.js';
import { projectFrames } from './show.js';

/** Time for the main thread to record its state, before the process is ended. */
const GRACE_MS = 1500;
/** Taking a stack for each promise would stall a busy program by itself. */
const MOST_STACKS = 20_000;
const MOST_WAITS = 20;

/** Runs in a thread of its own, since the main thread may be in an endless loop. Evaluating wakes one that is idle. */
const WATCHDOG = `
const { afterMs, graceMs, isDue } = require('worker_threads').workerData;
setTimeout(() => {
  Atomics.store(isDue, 0, 1);
  const session = new (require('inspector').Session)();
  session.connectToMainThread();
  session.on('Debugger.paused', () => setTimeout(() => process.kill(process.pid, 'SIGKILL'), graceMs));
  session.post('Debugger.enable');
  session.post('Debugger.pause');
  setTimeout(() => session.post('Runtime.evaluate', { expression: '0' }), graceMs / 5);
  setTimeout(() => process.kill(process.pid, 'SIGKILL'), graceMs * 4);
}, afterMs);`;

/** Interrupts the program after a time, records its stack, and ends its process. Returns a way to call that off. */
export function startWatchdog(debug: Debugger, afterMs: number, onStall: (isRunning: boolean) => void): () => void {
  const isDue = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { afterMs, graceMs: GRACE_MS, isDue };
  const worker = new Worker(WATCHDOG, { eval: true, execArgv: [], env: {}, workerData });
  worker.unref();
  debug.onAnyPause = ({ callFrames }) => {
    if (Atomics.load(isDue, 0) === 0) return;
    debug.onAnyPause = undefined;
    const frames = projectFrames(debug, callFrames);
    if (frames.length > 0) debug.record({ record: 'stall', state: 'running', frames });
    onStall(frames.length > 0);
    process.kill(process.pid, 'SIGKILL');
  };
  return () => void worker.terminate();
}

/** Remembers where the project made each promise, timer and handle that is still pending. */
export function followWaits(debug: Debugger): { record(): void; stop(): void } {
  const pending = new Map<number, NodeJS.CallSite[]>();
  let stacks = 0;
  const forget = (id: number) => void pending.delete(id);
  const hook = createHook({
    init(id, type) {
      if (type === 'TickObject' || ++stacks > MOST_STACKS) return;
      const sites = safely(callSites)?.filter((site) => debug.projectFileOf(site.getFileName() ?? ''));
      if (sites?.length) pending.set(id, sites);
    },
    promiseResolve: forget,
    // Not `destroy`: a promise that nothing can settle any more is collected, and is the likeliest cause.
    after: forget,
  }).enable();

  const record = () => {
    hook.disable();
    for (const sites of [...pending.values()].slice(-MOST_WAITS)) {
      const frames = sites.flatMap((site): RecordedFrame[] => {
        const scriptId = debug.scriptIdOf(site.getFileName() ?? '') ?? '';
        const [lineNumber, columnNumber] = [(site.getLineNumber() ?? 1) - 1, (site.getColumnNumber() ?? 1) - 1];
        const position = debug.positionOf({ scriptId, lineNumber, columnNumber });
        return position ? [{ position, function: site.getFunctionName() ?? '' }] : [];
      });
      debug.record({ record: 'stall', state: 'waiting', frames });
    }
  };
  // A runner's own timeout ends the test before the watchdog does.
  return { record, stop: record };
}

function callSites(): NodeJS.CallSite[] {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, { prepareStackTrace: (_: unknown, sites: unknown) => sites, stackTraceLimit: 30 });
  try {
    return new Error().stack as unknown as NodeJS.CallSite[];
  } finally {
    Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  }
}
