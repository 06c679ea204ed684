import type { Protocol } from 'devtools-protocol';
import type { CoverageRecord, Inspection, RanFunction, ScriptCoverage } from '../../execution/reporters/inspection.js';
import type { TestStatus } from '../../execution/reporters/protocol.js';
import type { ObservedTest } from '../reporter.js';
import { makeWriter } from '../writer.js';
import type { Debugger } from './debugger.js';

// Bound here, because the project's tests may replace it with a fake.
const { uptime } = process;

/** The share of a process's time that may go into reading coverage, beyond the first `FREE_SECONDS`. */
const BUDGET = 0.35;
const FREE_SECONDS = 0.5;

/** Records what each test runs. V8 resets its counters whenever they are read, so they are read after each test. */
export class CoverageRecorder {
  private readonly write: Record<'passed' | 'failed', (record: CoverageRecord) => void>;
  /** The tests that are running, with all that ran since each began. node:test nests them, and may overlap them. */
  private readonly running = new Map<object, { test: ObservedTest; scripts: ScriptCoverage[] }>();
  private hasSeenTest = false;
  private file: string | undefined;
  private spentSeconds = 0;
  private hasUnreadTests = false;

  constructor(
    private readonly debug: Debugger,
    private readonly inspection: Inspection,
  ) {
    this.write = { passed: makeWriter(inspection.folder, 'passed'), failed: makeWriter(inspection.folder, 'failed') };
    this.startCounting();
  }

  start(test: ObservedTest): void {
    // What ran before a file's first test is the loading of modules.
    if (!this.hasSeenTest || test.file !== this.file) {
      this.read();
      this.hasUnreadTests = false;
    }
    this.hasSeenTest = true;
    this.file = test.file;
    this.running.set(test.key, { test, scripts: [] });
  }

  end(test: ObservedTest, status: TestStatus): void {
    const started = this.running.get(test.key);
    const isOverBudget = this.spentSeconds > FREE_SECONDS + BUDGET * uptime();
    if (status === 'failed') this.recordFailure(test);
    else if (status === 'passed' && started) {
      if (isOverBudget && this.inspection.coverage === 'budgeted') this.hasUnreadTests = true;
      else {
        const isRough = this.hasUnreadTests;
        const scripts = this.read().map(({ script, ranges }) => ({ script, ranges }));
        const { file, name } = test;
        this.write.passed({
          record: 'coverage',
          test: { file, name },
          hasFailed: false,
          hasStarted: true,
          isRough,
          scripts,
        });
        this.hasUnreadTests = false;
      }
    }
    this.running.delete(test.key);
  }

  /** A test that is still running has failed, and a process without tests stands for one. */
  recordExit(code: number): void {
    if (this.running.size > 0 || (!this.hasSeenTest && code !== 0)) this.recordStall();
  }

  recordStall(): void {
    this.recordFailure([...this.running.values()].pop()?.test);
    this.running.clear();
  }

  private recordFailure(test: ObservedTest | undefined): void {
    const latest = this.read();
    const started = test && this.running.get(test.key);
    this.write.failed({
      record: 'coverage',
      test: test && { file: test.file, name: test.name },
      hasFailed: true,
      hasStarted: Boolean(started),
      isRough: this.hasUnreadTests,
      scripts: started?.scripts ?? latest,
    });
    this.hasUnreadTests = false;
  }

  private read(): ScriptCoverage[] {
    const began = uptime();
    const all = this.debug.post('Profiler.takePreciseCoverage')?.result;
    // The project's own coverage tool has stopped the counters.
    if (!all) this.startCounting();
    const own = (all ?? []).filter(({ url }) => this.debug.projectFileOf(url));
    if (own.length > 0) this.debug.enable();
    const scripts = own.flatMap(({ scriptId, functions }) => {
      const script = this.debug.keyOf(scriptId);
      return script ? describe(script, functions) : [];
    });
    for (const test of this.running.values()) test.scripts.push(...scripts);
    this.spentSeconds += uptime() - began;
    return scripts;
  }

  private startCounting(): void {
    this.debug.post('Profiler.enable');
    this.debug.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  }
}

/** V8 lists an outer function before those inside it, and a function's whole range before its blocks. */
function describe(script: string, functions: Protocol.Profiler.FunctionCoverage[]): ScriptCoverage {
  const coverage = { script, ranges: [] as number[], functions: [] as RanFunction[] };
  for (const { functionName, ranges } of functions) {
    for (const { startOffset, endOffset, count } of ranges) coverage.ranges.push(startOffset, endOffset, count);
    const [whole] = ranges;
    if (whole) coverage.functions.push([functionName, whole.startOffset, whole.endOffset, whole.count]);
  }
  return coverage;
}
