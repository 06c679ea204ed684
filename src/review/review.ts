import type { RunRequest } from '../execution/execute.js';
import { listChanges } from '../git/changes.js';
import { openRepository } from '../git/repository.js';
import { editSnapshot, findCommit, resolveRevision, type Snapshot, takeSnapshot } from '../git/snapshot.js';
import type { Memory } from '../memory/location.js';
import type { ProofResult } from '../proof/verdict.js';
import { checkOutputIsSeen } from '../proof/verify.js';
import { DejabugError } from '../system/errors.js';
import { findProject } from '../system/project.js';
import { redact } from '../system/redact.js';
import { firstNames, oneLine } from '../system/text.js';
import { reviewCommand } from './command.js';
import { arrange, type Finding, statusOf } from './finding.js';
import { reviewFixes } from './fixes.js';
import { reviewLines } from './lines.js';
import { describeMissing, findMissingFiles, REFETCH } from './missing.js';
import { findForkPoint } from './range.js';
import { applyWaivers, readWaivers } from './waivers.js';

export interface ReviewRequest extends Partial<RunRequest> {
  /** What the branch is to be merged into. By default the pull request's target, or the default branch. */
  base?: string;
  /** The commit to review. By default the user's files, uncommitted changes included. */
  head?: string;
}

export interface Review {
  status: 'clean' | 'warned' | 'failed';
  findings: Finding[];
  /** The base's name, and the commit at which the branch left it. */
  base: string;
  base_commit: string;
  /** The changed files, from the top of the repository. */
  files: string[];
  /** With a command: what it showed, in a sentence and as `verify` gives it. */
  command_summary?: string;
  proof?: ProofResult & { base: string };
}

/** Reviews a branch for weakened tests, overfitting and undone fixes. Without a `command` it runs no code of the project. */
export async function review(memory: Memory, request: ReviewRequest): Promise<Review> {
  const { context } = memory;
  const { command } = request;
  if (!findProject(context).git)
    throw new DejabugError(
      `${context.cwd} is not in a git repository.`,
      'Run this in the checkout of the branch to review.',
    );
  if (command) checkOutputIsSeen(context, command);
  const repository = await openRepository(context);
  const head = request.head ? await resolveRevision(repository, request.head) : await findCommit(repository, 'HEAD');
  if (!head)
    throw new DejabugError(`${repository.top} has no commit yet.`, 'Commit the base first, and then make the branch.');
  const fork = await findForkPoint(repository, head, request.base);
  if (!fork)
    throw new DejabugError('There is no default branch to compare with.', 'Name the base: --base origin/NAME.');
  const [base, change] = [fork.commit, request.head ? head : await takeSnapshot(repository)];

  const waivers = await readWaivers(repository, base, head);
  const missing = await findMissingFiles(memory.project, repository, base, change);
  if (command && missing.length > 0)
    throw new DejabugError(
      `This clone lacks the content of ${firstNames(missing, 3)}, so the command cannot run.`,
      REFETCH,
    );
  const readable = (snapshot: Snapshot) =>
    editSnapshot(repository, snapshot, new Map(missing.map((file) => [file, undefined])));
  const [before, after] = [await readable(base), await readable(change)];
  const read = [
    ...missing.map(describeMissing),
    ...(await reviewFixes(memory, repository, before, after)),
    ...(await reviewLines(repository, before, after, command)),
  ];
  const { runs, setup, timeoutMs, signal } = request;
  const ran = command
    ? await reviewCommand({ memory, repository, base, change, waivers }, { command, runs, setup, timeoutMs, signal })
    : undefined;
  const findings = arrange(applyWaivers(arrange([...(ran?.findings ?? []), ...read]), waivers)).map(forDisplay);
  return {
    status: statusOf(findings),
    findings,
    base: fork.name,
    base_commit: base,
    files: (await listChanges(repository, base, change)).map(({ file }) => file),
    ...(ran && { command_summary: ran.summary, proof: { ...ran.proof, base: fork.name } }),
  };
}

/** A finding quotes the branch's code and commit messages, and is published in logs and comments. */
function forDisplay({ text, waived, message, ...finding }: Finding): Finding {
  return {
    ...finding,
    message: redact(message),
    ...(text?.trim() && { text: oneLine(redact(text), 200) }),
    ...(waived && { waived: { ...waived, reason: redact(waived.reason) } }),
  };
}
