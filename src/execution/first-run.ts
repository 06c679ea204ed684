import { excerptOf } from '../failure/excerpt.js';
import type { Failure } from '../failure/types.js';
import { type Repository, workingFolder } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import type { ProofRequest } from '../proof/session.js';
import { explainRejection, KEPT_OUTPUT } from '../proof/verdict.js';
import { redact, redactDeep } from '../system/redact.js';
import { failureOf, observe } from './execute.js';
import { readInvocation } from './invocation.js';
import { findObstacle } from './obstacles.js';
import { withWorktree } from './worktree/worktree.js';

export type RunRequest = Pick<ProofRequest, 'command' | 'runs' | 'cwd' | 'setup' | 'timeoutMs' | 'env' | 'signal'>;

/** `output` is bounded, and all of it is redacted. */
export type FirstRun = { reason: string; output: string; exitCode: number | null } & (
  | { status: 'reproduced'; failure: Failure }
  | { status: 'not_reproduced' | 'error'; failure?: undefined }
);

/**
 * Looks for the bug in a snapshot, in a throwaway worktree, with up to `runs` tries. A missing runner or a sandbox
 * denial is an `error`. Throws the signal's reason if it is aborted.
 */
export async function showFailure(repository: Repository, snapshot: Snapshot, request: RunRequest): Promise<FirstRun> {
  const { command, runs = 1 } = request;
  const cwd = workingFolder(repository, request);
  const invocation = await readInvocation(repository, snapshot, { commands: [command], cwd });
  return withWorktree(repository, snapshot, { ...request, name: 'proof' }, async (worktree) => {
    repository.context.progress(`Running: ${command}`);
    let run = await observe(worktree, command, request);
    for (let tries = 1; run.isPass && tries < runs; tries++) run = await observe(worktree, command, request);
    const seen = { output: redact(excerptOf(run.output, KEPT_OUTPUT)), exitCode: run.exitCode };
    if (run.isPass) {
      const reason = `The command passes${runs > 1 ? ` all ${runs} runs` : ''}, so it does not show the bug.`;
      return { status: 'not_reproduced', reason, ...seen };
    }
    const problem = await findObstacle(worktree, run, invocation);
    if (problem) return { status: 'error', reason: explainRejection(problem), ...seen };
    return {
      status: 'reproduced',
      reason: 'The command fails.',
      ...seen,
      failure: redactDeep(failureOf(worktree, run)),
    };
  });
}
