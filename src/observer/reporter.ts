import type { ObserverSettings, ReportEvent, RunnerName, TestStatus } from '../execution/reporters/protocol.js';
import { safely } from './intercept.js';
import { makeWriter } from './writer.js';

/** An assertion's message may hold a whole document. */
const MESSAGE_LIMIT = 2000;
const FRAME_LIMIT = 30;

export interface ObservedTest {
  /** The runner's own object for the test, or anything else that stays the same when the test is retried. */
  key: object;
  file: string | undefined;
  name: string;
}

/** Told of each test as it starts and ends. A failure outside any test ends without having started. */
export interface TestListener {
  start(test: ObservedTest): void;
  end(test: ObservedTest, status: TestStatus, error: unknown): void;
}

/** Writes what the hooks in this process or thread see. */
export class Reporter {
  private readonly write: (event: ReportEvent) => void;
  private runner: RunnerName | undefined;
  private readonly ids = new WeakMap<object, number>();
  private readonly ended = new WeakMap<object, TestStatus>();
  private count = 0;

  constructor(
    readonly settings: ObserverSettings,
    private readonly listener?: TestListener,
  ) {
    this.write = makeWriter(settings.folder);
  }

  /** Says that a runner is at work here, so that a run without any test can be told from a plain script. */
  announce(runner: RunnerName, { bails = false } = {}): void {
    if (bails) this.write({ event: 'bail' });
    if (this.runner) return;
    this.runner = runner;
    this.write({ event: 'runner', runner });
  }

  /** A runner that a test starts inside its own process is that test's business. */
  belongsToAnother(runner: RunnerName): boolean {
    return this.count > 0 && this.runner !== runner;
  }

  /** Gives tests the environment that they would have had, which also keeps their child processes unobserved. */
  restoreEnvironment(env: NodeJS.ProcessEnv = process.env): void {
    for (const [name, addition] of Object.entries(this.settings.additions)) {
      const value = env[name];
      if (value === addition) delete env[name];
      else if (value?.includes(addition)) env[name] = withoutAddition(value, addition);
    }
  }

  start(test: ObservedTest): void {
    this.ended.delete(test.key);
    this.write({ event: 'start', ...this.identify(test) });
    this.listener?.start(test);
  }

  end(test: ObservedTest, status: TestStatus, error?: unknown): void {
    if (this.ended.get(test.key) === status) return;
    this.ended.set(test.key, status);
    this.write({ event: 'end', ...this.identify(test), status, error: safely(() => textOf(error)) });
    this.listener?.end(test, status, error);
  }

  /** For a file that failed outside its tests, or that is a test as a whole. */
  endFile(file: string, status: TestStatus, error?: unknown): void {
    this.end({ key: {}, file, name: file }, status, error);
  }

  private identify({ key, file, name }: ObservedTest) {
    const id = this.ids.get(key) ?? ++this.count;
    this.ids.set(key, id);
    return { id, file, name };
  }
}

/** The error as Node would print it. Runners pass real errors, errors of another context, and plain copies. */
function textOf(error: unknown): string | undefined {
  if (error === undefined || error === null) return undefined;
  const { name = 'Error', message = error, stack } = error as Partial<Error>;
  const frames = String(stack).match(/^ +at .*/gm) ?? [];
  return [`${name}: ${String(message).slice(0, MESSAGE_LIMIT)}`, ...frames.slice(0, FRAME_LIMIT)].join('\n');
}

/** Each occurrence goes together with the separator after it, or before it at the end. */
function withoutAddition(value: string, addition: string): string {
  const [first = '', ...rest] = value.split(addition);
  const remainder = first + rest.map((part) => part.slice(1)).join('');
  return value.endsWith(addition) ? remainder.slice(0, -1) : remainder;
}
