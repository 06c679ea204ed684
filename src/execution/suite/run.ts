import type { Repository } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import { type Execution, execute, type RunRequest } from '../execute.js';
import { withWorktree } from '../worktree/worktree.js';
import { findSuite } from './find.js';
import { saveKnownFailures } from './known-failures.js';

/**
 * Runs a reproduction's whole suite on a snapshot, in a throwaway worktree. Later proofs on that base reuse its
 * failures. Returns nothing if there is no suite. A suite that dejabug found times out after a `share` of its budget.
 */
export async function runSuite(
  repository: Repository,
  snapshot: Snapshot,
  request: RunRequest,
  share = 1,
): Promise<{ command: string; run: Execution } | undefined> {
  const suite = await findSuite(repository, snapshot, request);
  if (!suite) return undefined;
  const { command, budgetMs } = suite;
  const timeoutMs = budgetMs ? budgetMs * share : request.timeoutMs;
  return withWorktree(repository, snapshot, { ...request, command, name: 'suite' }, async (worktree) => {
    repository.context.progress(`Running the suite: ${command}`);
    const run = await execute(worktree, { ...request, command, timeoutMs, runs: 1 });
    saveKnownFailures(worktree, snapshot, command, run);
    return { command, run };
  });
}
