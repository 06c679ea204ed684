import { describeFailure, parseFailure, readOutput } from '../failure/parse.js';
import { namesOf, parseTestResults, type Test } from '../failure/test-results.js';
import type { Failure } from '../failure/types.js';
import type { Environment } from '../system/context.js';
import { removeFile } from '../system/platform/retry.js';
import type { ProcessResult } from '../system/process.js';
import { plainText } from '../system/text.js';
import { MEGABYTE } from '../system/units.js';
import { type Invocation, readInvocation } from './invocation.js';
import { findObstacle, type Obstacle } from './obstacles.js';
import { runObserved } from './reporters/observe.js';
import type { ObserverRequest } from './reporters/protocol.js';
import { combineResults, type Results } from './reporters/results.js';
import type { Reproduction } from './reproduction.js';
import { asInCheckout, type Worktree } from './worktree/run.js';

export interface RunRequest extends Reproduction {
  env?: Environment;
  signal?: AbortSignal;
}

export interface ExecuteRequest extends RunRequest, ObserverRequest {
  /** Keeps running after a failure until this many runs are made, which measures how often the bug shows. */
  minRuns?: number;
  /** What the command reaches, if the caller has read that already. */
  invocation?: Invocation;
  /** Runs every test even after a failure: `-x` and `--bail` are turned off, and a failing runner stops no chain. */
  keepGoing?: boolean;
}

export type RunCount = { runs: number; failures: number };

/** What a command did in a worktree. Of several runs it describes the first that failed, or else the last. */
export interface Execution extends Pick<ProcessResult, 'ending' | 'exitCode' | 'durationMs'>, Results {
  /** Without colours, and with the worktree's paths turned into the checkout's. Not redacted. */
  output: string;
  /** Missing when the command passed. */
  failure?: Failure;
  /** Why the result says nothing about the code. */
  obstacle?: Obstacle;
  tally: RunCount;
}

/** Enough for the name of every test in a large suite. */
const OUTPUT_LIMIT = 8 * MEGABYTE;

/** Runs the command until it fails, at most `runs` times. Throws the signal's reason if it is aborted. */
export async function execute(worktree: Worktree, request: ExecuteRequest): Promise<Execution> {
  const { command, runs = 1, minRuns = 1 } = request;
  const { repository } = worktree;
  const cwd = asInCheckout(worktree, worktree.cwd);
  const invocation =
    request.invocation ?? (await readInvocation(repository, worktree.base, { commands: [command], cwd }));
  let decisiveRun = await runOnce(worktree, request, invocation);
  const tally = { runs: 1, failures: Number(!decisiveRun.isPass) };
  for (; tally.runs < (tally.failures > 0 ? minRuns : runs); tally.runs++) {
    const run = await runOnce(worktree, request, invocation);
    if (tally.failures === 0) decisiveRun = run;
    if (!run.isPass) tally.failures++;
  }

  const { printed, ...run } = decisiveRun;
  const obstacle = await findObstacle(worktree, decisiveRun, invocation);
  if (run.isPass) return { ...run, tally, obstacle };
  const failure = failureOf(run, repository);
  return { ...run, tally, obstacle, failure: run.ending === 'timed_out' ? { ...failure, kind: 'timeout' } : failure };
}

/** `failure` is set only if its format was recognised, and `printed` has the worktree's own paths. */
async function runOnce(worktree: Worktree, request: ExecuteRequest, { text: scripts }: Invocation) {
  const { command, timeoutMs, signal, env, keepGoing, selection, inspection } = request;
  // The probe log is read afterwards, and must hold the lines of one run only.
  removeFile(worktree.probeLog);
  const options = { timeoutMs, signal, env, outputLimit: OUTPUT_LIMIT, scripts, keepGoing, selection, inspection };
  const result = await runObserved(worktree, command, options);
  signal?.throwIfAborted();

  const { ending, exitCode, durationMs, report } = result;
  const printed = plainText(result.output);
  const output = asInCheckout(worktree, printed) + describeEnding(result);
  const showsFailure = exitCode !== 0 || report?.tests.some(({ status }) => status === 'failed');
  const read = showsFailure ? readOutput(output, worktree.repository) : { results: parseTestResults(output) };
  const results = combineResults(result, read.results, options);
  return {
    ending,
    exitCode,
    durationMs,
    output,
    printed,
    ...results,
    failure: results.isPass ? undefined : read.failure,
  };
}

/** A pipe or a quiet reporter may have kept the error and the tests' names out of the output. */
function failureOf(run: Omit<Execution, 'tally'>, project: { root: string }): Failure {
  const isPrinted = run.failure && run.failure.frames.length > 0;
  const reported = isPrinted ? undefined : parseFailure(firstError(run.tests), project);
  const failure =
    (reported?.frames.length ? reported : run.failure) ??
    describeFailure(run.output.trim() || `The command exited with ${run.exitCode}`, project);
  const failed = run.testSource === 'runner' ? namesOf(run.tests, 'failed') : [];
  if (failed.length === 0) return failure;
  // The test that this error belongs to stays first.
  const first = failure.failing_tests.slice(0, 1).filter((name) => failed.includes(name));
  return { ...failure, failing_tests: [...new Set([...first, ...failed])] };
}

function firstError(tests: Test[]): string {
  return tests.find(({ error }) => error)?.error ?? '';
}

function describeEnding({ ending, durationMs, signal }: ProcessResult): string {
  if (ending === 'timed_out') return `\nTimeoutError: the command timed out after ${Math.round(durationMs / 1000)} s\n`;
  return ending === 'signalled' ? `\nThe command was killed by ${signal}\n` : '';
}
