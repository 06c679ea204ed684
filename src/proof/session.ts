import { type Execution, execute, type RunCount, type RunRequest } from '../execution/execute.js';
import type { Invocation } from '../execution/invocation.js';
import type { Suite } from '../execution/suite/find.js';
import type { Worktree } from '../execution/worktree/run.js';
import { resetWorktree } from '../execution/worktree/worktree.js';
import type { Hunk } from '../git/patch.js';
import type { Repository } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import type { ProofWarning } from '../memory/proof-warning.js';
import type { Consent } from '../system/consent.js';

export interface ProofRequest extends RunRequest {
  base: Snapshot;
  /** The base with the change in it, or the patch that makes it so. Probes are stripped. */
  change: Snapshot | { patch: string };
  /** The caller says that the tests were wrong. */
  acceptsTestChanges?: boolean;
  /** Where the user was asked about that, if they were. */
  testChangesConsent?: Consent;
  /** The proof will not be stored, so no runs are spent on finding out which untracked files it needs. */
  isUnstored?: boolean;
  /** The base already has the tests that came with the change, as when a past commit is replayed. */
  hasNewTestsInBase?: boolean;
  /** Nobody claims that the change is a fix, so no run is spent on finding out why the base passes. */
  mayFixNothing?: boolean;
}

/** One proof under way: what every rule works with. */
export interface ProofSession {
  repository: Repository;
  request: ProofRequest;
  base: Snapshot;
  change: Snapshot;
  hunks: Hunk[];
  invocation: Invocation;
  suite: Suite | undefined;
  worktree: Worktree;
  /** Every run so far. */
  executions: { key: string; run: Execution }[];
  /** The snapshot that the worktree is set up for. All sides share one, so the dependencies are copied once. */
  ready?: Snapshot;
  before: RunCount;
  after: RunCount;
  /** Any rule may add to these. Their files are relative to the top of the repository. */
  warnings: ProofWarning[];
  /** The run that showed the bug. */
  failing?: Execution;
  /** The run with the change that passed, or the first that did not. */
  withChange?: Execution;
}

/** The two sides of a change, for the rules that only read them. */
export type Sides = Pick<ProofSession, 'repository' | 'base' | 'change' | 'hunks' | 'invocation'>;

interface Step {
  /** Shown as progress. */
  label: string;
  /** The reproduction's command by default. */
  command?: string;
  runs?: number;
  minRuns?: number;
  keepGoing?: boolean;
  /** In place of the reproduction's deadline. */
  timeoutMs?: number;
  /** An earlier run of this command on this snapshot will do. */
  isReused?: boolean;
}

/** Puts a snapshot in the session's worktree and runs a command there, once unless the step asks for more. */
export async function runOn(session: ProofSession, snapshot: Snapshot, step: Step): Promise<Execution> {
  const { request, invocation, repository } = session;
  const { label, command = request.command, runs = 1, minRuns, keepGoing, timeoutMs = request.timeoutMs } = step;
  const key = JSON.stringify([snapshot, command, keepGoing]);
  const earlier = step.isReused && session.executions.findLast((it) => it.key === key);
  if (earlier) return earlier.run;
  if (session.ready !== snapshot) {
    session.worktree = await resetWorktree(session.worktree, snapshot, request.signal);
    session.ready = snapshot;
  }
  repository.context.progress(`${label}${runs > 1 ? `, ${runs} times` : ''}: ${command}`);
  const run = await execute(session.worktree, { ...request, command, runs, minRuns, keepGoing, timeoutMs, invocation });
  session.executions.push({ key, run });
  return run;
}
