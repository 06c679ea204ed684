import type { CommitInFull } from '../../git/log.js';
import { type Explanation, readExplanation } from '../explanation.js';

/** In a cause that the commit message states, and in one that is only the message's prose. */
export const CONFIDENCE = { stated: 0.6, guessed: 0.3 };
/** Anything shorter is a remark, such as "As discussed." */
const SHORTEST_GUESS = 40;

/** A security fix that GitHub merged from a private fork has its real subject in the body. */
export function withRealSubject(commit: CommitInFull): CommitInFull {
  const [line, subject] = (commit.subject === 'Merge commit from fork' && /^\s*(?:\* )?(.+)/.exec(commit.body)) || [];
  return line && subject ? { ...commit, subject, body: commit.body.slice(line.length) } : commit;
}

/** The body without trailers and a pull request's checklist, which hold names and addresses and nothing about the bug. */
export function proseOf({ body }: CommitInFull): string {
  return body
    .replace(/<!--[\s\S]*?-->/g, '')
    .replace(TRAILER, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** What a commit's prose says was wrong, and what was done. The cause is empty if it says nothing of that. */
export function readAccount(prose: string): Explanation & { confidence: number } {
  const told = withoutCommitList(prose);
  const { cause, fix } = readExplanation(told);
  if (cause) return { cause, fix, confidence: CONFIDENCE.stated };
  const { rest } = readExplanation(told.replace(/^ *[-*•] .*(?:\n {2,}\S.*)*|\S*https?:\S+/gm, ''));
  return rest.length >= SHORTEST_GUESS
    ? { cause: rest, fix, confidence: CONFIDENCE.guessed }
    : { cause: '', fix, confidence: 0 };
}

/** A squashed pull request lists the subjects of its commits. They say what was done, and never why. */
export function withoutCommitList(prose: string): string {
  return prose.startsWith('* ') ? prose.replace(/^\* .*/gm, '') : prose;
}

const TRAILER =
  /^(?:[\w-]{1,30}-(?:by|id|on|url|to|session):|cc:|-{3,}$| *[-*] \[[ x]\]|This reverts commit [0-9a-f]+\.?$|\(cherry picked from|\W{0,4}Generated with |(?:fix(?:es)?|closes?|resolves?|refs?):? (?:#\d+|https?:\S+)\.?$).*\n?/gim;
