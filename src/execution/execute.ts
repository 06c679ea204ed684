import { describeFailure } from '../failure/parse.js';
import type { Failure } from '../failure/types.js';
import type { ProcessOptions, ProcessResult } from '../system/process.js';
import { plainText } from '../system/text.js';
import { MEGABYTE } from '../system/units.js';
import { asInCheckout, runInWorktree, type Worktree } from './worktree/run.js';

/** One run of a command in a worktree. */
export interface Observation extends Pick<ProcessResult, 'ending' | 'exitCode' | 'durationMs'> {
  isPass: boolean;
  /** Plain, and with the worktree's paths turned into the checkout's. Not redacted. */
  output: string;
  /** As it was printed. */
  rawOutput: string;
}

/** Enough for the name of every test in a large suite. */
const OUTPUT_LIMIT = 8 * MEGABYTE;

/** Throws the signal's reason if it is aborted. */
export async function observe(
  worktree: Worktree,
  command: string,
  options: Partial<Pick<ProcessOptions, 'timeoutMs' | 'signal' | 'env'>> = {},
): Promise<Observation> {
  const { timeoutMs, signal, env } = options;
  const result = await runInWorktree(worktree, command, { timeoutMs, signal, env, outputLimit: OUTPUT_LIMIT });
  signal?.throwIfAborted();
  const { ending, exitCode, durationMs } = result;
  const rawOutput = plainText(result.output);
  const notes: Partial<Record<typeof ending, string>> = {
    timed_out: `\nTimeoutError: the command timed out after ${Math.round(durationMs / 1000)} s\n`,
    signalled: `\nThe command was killed by ${result.signal}\n`,
  };
  const output = asInCheckout(worktree, rawOutput) + (notes[ending] ?? '');
  return { ending, exitCode, durationMs, isPass: exitCode === 0, output, rawOutput };
}

/** What a failed run shows. */
export function failureOf({ repository }: Pick<Worktree, 'repository'>, run: Observation): Failure {
  const failure = describeFailure(run.output.trim() || `The command exited with ${run.exitCode}`, {
    root: repository.root,
  });
  return run.ending === 'timed_out' ? { ...failure, kind: 'timeout' } : failure;
}
