import { type Observation, observe } from '../execution/execute.js';
import type { Invocation } from '../execution/invocation.js';
import type { Worktree } from '../execution/worktree/run.js';
import { resetWorktree } from '../execution/worktree/worktree.js';
import type { Hunk } from '../git/changes.js';
import type { Repository } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import type { RunCount } from './verdict.js';

export interface ProofRequest {
  command: string;
  suite?: string;
  base: Snapshot;
  /** The base with the change in it, or the patch that makes it so. Probes are stripped. */
  change: Snapshot | { patch: string };
  /** How often each side runs at least. */
  runs?: number;
  /** The user has said that the tests were wrong. Never set this on a model's word. */
  acceptsTestChanges?: boolean;
  /** More files to put back as tests, such as a reproduction script. Relative to the project's root. */
  testFiles?: string[];
  /** Where the commands run, as a folder of the user's checkout. The context's by default. */
  cwd?: string;
  /** Instead of the configured setup command. */
  setup?: string;
  /** For each command. */
  timeoutMs?: number;
  env?: Worktree['env'];
  signal?: AbortSignal;
}

/** One proof under way: what every rule works with. */
export interface Trial {
  repository: Repository;
  request: ProofRequest;
  base: Snapshot;
  change: Snapshot;
  hunks: Hunk[];
  invocation: Invocation;
  worktree: Worktree;
  /** The snapshot that the worktree is set up for. All sides share one, so the dependencies are copied once. */
  ready?: Snapshot;
  before: RunCount;
  after: RunCount;
  /** The run that showed the bug. */
  reproduction?: Observation;
  /** The run with the change that passed, or the first that did not. */
  retrial?: Observation;
}

export interface Series extends RunCount {
  /** The first run that failed, or else the last. */
  telling: Observation;
}

export async function runOn(trial: Trial, snapshot: Snapshot, command: string, label: string): Promise<Observation> {
  if (trial.ready !== snapshot) {
    trial.worktree = await resetWorktree(trial.worktree, snapshot, trial.request.signal);
    trial.ready = snapshot;
  }
  if (label) trial.repository.context.progress(`${label}: ${command}`);
  return observe(trial.worktree, command, trial.request);
}

/** Runs the command `times` times. After `atLeast` runs, one failure is enough. */
export async function repeatOn(
  trial: Trial,
  snapshot: Snapshot,
  { label, times, atLeast = times }: { label: string; times: number; atLeast?: number },
): Promise<Series> {
  const { command } = trial.request;
  let telling = await runOn(trial, snapshot, command, times > 1 ? `${label}, ${times} times` : label);
  const count = { runs: 1, failures: Number(!telling.isPass) };
  while (count.runs < (count.failures > 0 ? atLeast : times)) {
    const run = await runOn(trial, snapshot, command, '');
    count.runs++;
    if (!run.isPass) count.failures++;
    if (telling.isPass) telling = run;
  }
  return { ...count, telling };
}
