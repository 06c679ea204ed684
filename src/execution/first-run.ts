import { excerptOf } from '../failure/excerpt.js';
import type { Test } from '../failure/test-results.js';
import type { Failure } from '../failure/types.js';
import type { Repository } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import { redact, redactDeep } from '../system/redact.js';
import { prefixLines } from '../system/text.js';
import { execute, type RunRequest } from './execute.js';
import { withWorktree } from './worktree/worktree.js';

/** Why a command or a change was judged as it was. Bounded and redacted, so fit for the user or for a model. */
export interface Explanation {
  summary: string;
  /** The summary, followed by the output that it rests on. */
  reason: string;
}

/** `output` is bounded, and every field is redacted. */
export type FirstRun = Explanation & { output: string; exitCode: number | null } & (
    | { status: 'reproduced'; failure: Failure; failed_tests: Test[] }
    | { status: 'not_reproduced' | 'error'; failure?: undefined }
  );

/** The characters of a run's output that are kept: room for several stack traces, and still fit for a prompt. */
export const KEPT_OUTPUT = 16_000;
/** The characters of it that an explanation quotes, about one screen. */
const QUOTED_OUTPUT = 3000;

/**
 * Looks for the bug in a snapshot, in a throwaway worktree. A missing runner or a sandbox denial is an `error`.
 * Throws the signal's reason if it is aborted.
 */
export async function showFailure(repository: Repository, snapshot: Snapshot, request: RunRequest): Promise<FirstRun> {
  const run = await withWorktree(repository, snapshot, { ...request, name: 'proof' }, (worktree) => {
    repository.context.progress(`Running: ${request.command}`);
    return execute(worktree, request);
  });
  const { failure, obstacle, exitCode, tally } = run;
  const seen = { output: redact(excerptOf(run.output, KEPT_OUTPUT)), exitCode };
  if (!failure) {
    const summary = `The command passes${tally.runs > 1 ? ` all ${tally.runs} runs` : ''}, so it does not show the bug.`;
    return { status: 'not_reproduced', ...explain(summary), ...seen };
  }
  if (obstacle) return { status: 'error', ...explain(obstacle.summary, run.output), ...seen };
  const failed_tests = run.tests.filter(({ status }) => status === 'failed');
  return { status: 'reproduced', ...explain('The command fails.'), ...seen, ...redactDeep({ failure, failed_tests }) };
}

export function explain(summary: string, output = ''): Explanation {
  const quoted = output.trim() && `\nIts output:\n${prefixLines('  | ', excerptOf(output.trim(), QUOTED_OUTPUT))}`;
  return { summary: redact(summary), reason: redact(summary + quoted) };
}
