import fs from 'node:fs';
import { describeFailure, readOutput } from '../failure/parse.js';
import { type Counts, parseTestResults, type Test } from '../failure/test-results.js';
import type { Failure } from '../failure/types.js';
import type { Environment } from '../system/context.js';
import type { ProcessResult } from '../system/process.js';
import { plainText } from '../system/text.js';
import { MEGABYTE } from '../system/units.js';
import { type Invocation, readInvocation } from './invocation.js';
import { findObstacle, type Obstacle } from './obstacles.js';
import type { Reproduction } from './reproduction.js';
import { asInCheckout, runInWorktree, type Worktree } from './worktree/run.js';

export interface RunRequest extends Reproduction {
  env?: Environment;
  signal?: AbortSignal;
}

interface ExecuteRequest extends RunRequest {
  /** Keeps running after a failure until this many runs are made, which measures how often the bug shows. */
  minRuns?: number;
  /** What the command reaches, if the caller has read that already. */
  invocation?: Invocation;
}

export type RunCount = { runs: number; failures: number };

/** What a command did in a worktree. Of several runs it describes the first that failed, or else the last. */
export interface Execution extends Pick<ProcessResult, 'ending' | 'exitCode' | 'durationMs'> {
  isPass: boolean;
  /** Without colours, and with the worktree's paths turned into the checkout's. Not redacted. */
  output: string;
  /** The tests that a runner named. Most runners print the names of passing tests only when verbose. */
  tests: Test[];
  /** The runner's totals. Missing when no test runner reported anything. */
  counts?: Counts;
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
  let decisiveRun = await runOnce(worktree, request);
  const tally = { runs: 1, failures: Number(decisiveRun.exitCode !== 0) };
  for (; tally.runs < (tally.failures > 0 ? minRuns : runs); tally.runs++) {
    const run = await runOnce(worktree, request);
    if (tally.failures === 0) decisiveRun = run;
    if (run.exitCode !== 0) tally.failures++;
  }

  const { repository } = worktree;
  const { ending, exitCode, durationMs } = decisiveRun;
  const printed = plainText(decisiveRun.output);
  const output = asInCheckout(worktree, printed) + describeEnding(decisiveRun);
  const isPass = exitCode === 0;
  const read = isPass ? { results: parseTestResults(output), failure: undefined } : readOutput(output, repository);
  const run = { ending, exitCode, durationMs, isPass, output, tally, tests: [], ...read.results };
  const cwd = asInCheckout(worktree, worktree.cwd);
  const { words } =
    request.invocation ?? (await readInvocation(repository, worktree.base, { commands: [command], cwd }));
  const obstacle = await findObstacle(worktree, { ...run, failure: read.failure, printed }, words);
  if (isPass) return { ...run, obstacle };
  const failure = read.failure ?? describeFailure(output.trim() || `The command exited with ${exitCode}`, repository);
  return { ...run, obstacle, failure: ending === 'timed_out' ? { ...failure, kind: 'timeout' } : failure };
}

async function runOnce(worktree: Worktree, { command, timeoutMs, signal, env }: RunRequest): Promise<ProcessResult> {
  // The probe log is read afterwards, and must hold the lines of one run only.
  fs.rmSync(worktree.probeLog, { force: true });
  const result = await runInWorktree(worktree, command, { timeoutMs, signal, env, outputLimit: OUTPUT_LIMIT });
  signal?.throwIfAborted();
  return result;
}

function describeEnding({ ending, durationMs, signal }: ProcessResult): string {
  if (ending === 'timed_out') return `\nTimeoutError: the command timed out after ${Math.round(durationMs / 1000)} s\n`;
  return ending === 'signalled' ? `\nThe command was killed by ${signal}\n` : '';
}
