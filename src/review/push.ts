import { openRepository } from '../git/repository.js';
import { findCommit } from '../git/snapshot.js';
import type { Memory } from '../memory/location.js';
import { UsageError } from '../system/errors.js';
import { arrange, statusOf } from './finding.js';
import { findForkPoint } from './range.js';
import { type Review, type ReviewRequest, review } from './review.js';

/** What git gives a pre-push hook for each ref: the local ref and commit, and the remote ones. A missing commit is zeros. */
const PUSHED_REF = /^.+ ([\da-f]{40,64}) (\S+) ([\da-f]{40,64})$/;

/**
 * Reviews the commits that are about to be pushed, which need not be checked out. `input` is the hook's stdin.
 * Returns nothing when there is nothing to compare: for a deletion, a tag, or the first push of a repository.
 */
export async function reviewPush(memory: Memory, input: string, request: ReviewRequest): Promise<Review | undefined> {
  const repository = await openRepository(memory.context);
  const reviews: Review[] = [];
  for (const line of input.split(/\r?\n/).filter((line) => line.trim())) {
    const [, head = '', ref = '', remote = ''] = PUSHED_REF.exec(line) ?? [];
    if (!head)
      throw new UsageError(
        '--pre-push reads what git gives that hook on stdin.',
        'Leave it out when you run a review by hand.',
      );
    if (/^0+$/.test(head) || !ref.startsWith('refs/heads/')) continue;
    // The whole branch is reviewed, so that its earlier waivers hold. The default branch has only its new commits.
    const fork = await findForkPoint(repository, head, request.base);
    const base = fork && fork.commit !== head ? fork.name : await findCommit(repository, remote);
    if (base) reviews.push(await review(memory, { ...request, base, head }));
  }
  const findings = arrange(reviews.flatMap((it) => it.findings));
  const status = statusOf(findings);
  const worst = reviews.find((it) => it.status === status);
  return worst && { ...worst, findings, files: [...new Set(reviews.flatMap(({ files }) => files))] };
}
