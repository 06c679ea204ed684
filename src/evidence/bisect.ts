import { findDependencyChanges } from '../execution/dependencies.js';
import { execute, type RunRequest } from '../execution/execute.js';
import { type Invocation, readInvocation } from '../execution/invocation.js';
import type { Worktree } from '../execution/worktree/run.js';
import { readWorktreeSettings } from '../execution/worktree/settings.js';
import { resetWorktree, SetupError, withWorktree } from '../execution/worktree/worktree.js';
import { compareFailures } from '../failure/compare.js';
import type { Failure } from '../failure/types.js';
import { listChanges } from '../git/changes.js';
import { git, tryGit } from '../git/command.js';
import { type Commit, listCommits } from '../git/log.js';
import { type Repository, workingFolder } from '../git/repository.js';
import { editSnapshot, type FileEdits, resolveRevision, type Snapshot } from '../git/snapshot.js';
import { DejabugError } from '../system/errors.js';
import { roleOf } from '../system/file-roles.js';

export interface BisectRequest extends RunRequest {
  good: string;
  /** The files in which the command fails, and how it fails there. */
  snapshot: Snapshot;
  failure: Failure;
}

/** `ambiguous`: one of the commits is the first bad one, but they could not all be tried. */
export type Bisection =
  { status: 'found'; commit: Commit } | { status: 'ambiguous'; commits: Commit[] } | { status: 'uncommitted' };

type Mark = 'good' | 'bad' | 'skip';

/** How many commits an ambiguous result lists. A longer list is no help in finding the bad one. */
const MOST_CANDIDATES = 20;

/** Finds the first commit in which the command fails as it does now. The user's checkout takes no part. */
export async function bisect(repository: Repository, request: BisectRequest): Promise<Bisection> {
  const [good, head] = [await resolveRevision(repository, request.good), await resolveRevision(repository, 'HEAD')];
  if ((await repository.attempt(['merge-base', '--is-ancestor', good, head])).exitCode !== 0)
    throw new DejabugError(`${request.good} is not in the history of HEAD.`, 'Name an earlier commit of this branch.');
  const changed =
    (request.setup ?? readWorktreeSettings(repository.root).setup)
      ? []
      : await findDependencyChanges(repository, good, head);
  if (changed.length > 0)
    repository.context.warn(
      `${changed.join(', ')} changed since ${request.good}. Without --setup, every commit runs with today's dependencies.`,
    );
  const cwd = workingFolder(repository, request);
  const invocation = await readInvocation(repository, request.snapshot, { commands: [request.command], cwd });
  const tests = await findNewTests(repository, invocation, { good, head, now: request.snapshot });

  return withWorktree(
    repository,
    request.snapshot,
    { ...request, name: 'bisect', isSetupDeferred: true },
    async (worktree) => {
      const judge = async (commit: string) => {
        const mark = await markOf(worktree, await editSnapshot(repository, commit, tests), request, invocation);
        repository.context.progress(`${commit.slice(0, 10)}: ${mark === 'skip' ? 'cannot be tried' : mark}`);
        return mark;
      };
      if ((await judge(head)) === 'good') return { status: 'uncommitted' };
      if ((await judge(good)) !== 'good')
        throw new DejabugError(
          `The command does not pass at ${request.good} either.`,
          'Give --good a commit where it passes.',
        );
      return search(worktree, { good, head }, judge);
    },
  );
}

/** Git chooses the commits, in the worktree's own repository, since it knows how to halve a history with merges. */
async function search(
  { repository, path: cwd }: Worktree,
  { good, head }: { good: string; head: string },
  judge: (commit: string) => Promise<Mark>,
): Promise<Bisection> {
  const { context } = repository;
  let said = await git(context, ['bisect', 'start', '--no-checkout', head, good, '--'], { cwd });
  while (said.startsWith('Bisecting:')) {
    const commit = await git(context, ['rev-parse', 'BISECT_HEAD'], { cwd });
    said = (await tryGit(context, ['bisect', await judge(commit), commit], { cwd })).stdout.toString();
  }
  const ids = (said.match(/^[\da-f]{40,}/gm) ?? []).slice(0, MOST_CANDIDATES);
  const commits = ids.length === 0 ? [] : await listCommits(repository, ['--no-walk=unsorted', ...ids, '--']);
  const [commit] = commits;
  if (!commit) throw new DejabugError(`git bisect stopped: ${said.trim()}`, 'Try another commit for --good.');
  return /^[\da-f]+ is the first/.test(said) ? { status: 'found', commit } : { status: 'ambiguous', commits };
}

/** A commit that is broken in some other way says nothing about this bug. */
async function markOf(
  worktree: Worktree,
  snapshot: Snapshot,
  request: BisectRequest,
  invocation: Invocation,
): Promise<Mark> {
  try {
    await resetWorktree(worktree, snapshot, request.signal);
  } catch (error) {
    if (error instanceof SetupError) return 'skip';
    throw error;
  }
  const { failure, tests, obstacle } = await execute(worktree, { ...request, invocation });
  if (!failure) return 'good';
  const grade = compareFailures(request.failure, { ...failure, tests });
  // Code moves over the years, so the same error elsewhere counts, unless a runner says that it is another test's.
  const isAlike = grade === 'same_error' ? failure.failing_tests.length === 0 : grade !== 'different';
  return isAlike && !obstacle ? 'bad' : 'skip';
}

/**
 * The test files to add to every commit that is tried. The test that shows a bug is often younger than the bug: it is
 * uncommitted, or the command names it and `good` lacks it.
 */
async function findNewTests(
  repository: Repository,
  invocation: Invocation,
  at: Record<'good' | 'head' | 'now', Snapshot>,
) {
  const named = (await listChanges(repository, at.good, at.now)).filter(
    ({ file, before }) => !before && invocation.paths.has(file),
  );
  const tests: FileEdits = new Map();
  for (const { file, before, after } of [...named, ...(await listChanges(repository, at.head, at.now))]) {
    const isNewScript = !before && invocation.paths.has(file) && !file.includes('/');
    if (after && (isNewScript || roleOf(file, invocation) !== 'source')) tests.set(file, after);
  }
  return tests;
}
