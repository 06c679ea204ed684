import fs from 'node:fs';
import path from 'node:path';
import { type Execution, execute, type RunRequest } from '../execution/execute.js';
import { type Invocation, readInvocation } from '../execution/invocation.js';
import type { Inspection, Selection, TestName } from '../execution/reporters/inspection.js';
import { asInCheckout, partsOf, type Worktree } from '../execution/worktree/run.js';
import { readWorktreeSettings } from '../execution/worktree/settings.js';
import { resetWorktree, snapshotWorktree } from '../execution/worktree/worktree.js';
import { isSameTest } from '../failure/compare.js';
import type { Test } from '../failure/test-results.js';
import { listChanges } from '../git/changes.js';
import { Scripts } from './scripts.js';
import type { Logpoint } from './types.js';

export interface WhyRequest extends RunRequest {
  /** A part of the name of the test to explain. The first that fails, by default. */
  test?: string;
  at?: Logpoint[];
  /** Gives the logpoints' values and nothing else, in two runs. */
  onlyLogpoints?: boolean;
  /** How many tests to explain, if they fail in different code. One by default. */
  mostFailures?: number;
}

/** One use of `why`: its worktree, and what its runs share. */
export interface Session {
  request: WhyRequest;
  worktree: Worktree;
  invocation: Invocation;
  scripts: Scripts;
  timeoutMs: number;
  /** What could not be observed. */
  notes: string[];
  runCount: number;
}

export interface Trial extends Execution {
  /** Holds the observer's records. */
  folder: string;
}

export interface TrialOptions {
  command?: string;
  selection?: Selection;
  inspection?: Pick<Inspection, 'coverage' | 'focus' | 'watch' | 'stallMs'>;
  /** Repeats a run, and so may see the files that it left. */
  isRepeat?: boolean;
}

/** Time for the observer to record a stalled program before the deadline ends it. */
const GRACE_MS = 8000;

export async function openSession(worktree: Worktree, request: WhyRequest): Promise<Session> {
  const { repository } = worktree;
  const cwd = asInCheckout(worktree, worktree.cwd);
  const folder = path.join(partsOf(worktree.path).container, '.why', 'scripts');
  fs.mkdirSync(folder, { recursive: true });
  return {
    request,
    worktree,
    invocation: await readInvocation(repository, worktree.base, { commands: [request.command], cwd }),
    scripts: new Scripts(folder, worktree),
    timeoutMs: request.timeoutMs ?? readWorktreeSettings(repository.root).timeout_seconds * 1000,
    notes: [],
    runCount: 0,
  };
}

/** Runs the command once. `label` is shown as progress. */
export async function runTrial(session: Session, label: string, options: TrialOptions = {}): Promise<Trial> {
  const { request, invocation, scripts, worktree } = session;
  const { command = request.command, selection, isRepeat } = options;
  if (session.runCount > 0 && !isRepeat) await removeLeftovers(session);
  const folder = path.join(path.dirname(scripts.folder), `run-${++session.runCount}`);
  fs.mkdirSync(folder);
  const shared = { folder, scriptFolder: scripts.folder, top: worktree.path, startedAt: Date.now() };
  const inspection = options.inspection && { ...options.inspection, ...shared };
  const timeoutMs = session.timeoutMs + (inspection?.stallMs ? inspection.stallMs + GRACE_MS : 0);
  worktree.repository.context.progress(label);
  const run = await execute(worktree, { ...request, command, runs: 1, timeoutMs, invocation, selection, inspection });
  return { ...run, folder };
}

/** Whether the test failed, or without a test the command. Nothing when the test did not run. */
export function hasFailed(trial: Trial, test: Test | undefined): boolean | undefined {
  if (!test) return !trial.isPass;
  const results = trial.tests.filter((other) => isSameTest(other, test) && other.status !== 'skipped');
  return results.length > 0 ? results.some(({ status }) => status === 'failed') : undefined;
}

/** A test as the observer knows it. */
export function nameOf({ worktree }: Session, { file, name }: Pick<Test, 'file' | 'name'>): TestName {
  return { file: file && path.resolve(worktree.root, file), name };
}

/** A file that an earlier run left would pollute a test that is meant to run alone. */
async function removeLeftovers({ worktree, request }: Session): Promise<void> {
  const { repository, base } = worktree;
  // A reset repeats the setup command, which may take minutes. So it then waits for a change that git can see.
  const hasSetup = request.setup ?? readWorktreeSettings(repository.root).setup;
  if (hasSetup && (await listChanges(repository, base, await snapshotWorktree(worktree))).length === 0) return;
  await resetWorktree(worktree, base, request.signal);
}
