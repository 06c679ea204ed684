import { RULES } from '../cheats/rules.js';

/** What each rule of a review means. Reports show these sentences, and a waiver names the key. */
export const REVIEW_RULES: Record<string, string> = {
  undone_fix: 'The branch puts back code that a proven fix removed.',
  proof_rejected: 'The command passes, but not because the bug was fixed.',
  command_fails: 'The command fails on the branch.',
  proof_error: 'The branch could not be proven.',
  weakened_test: 'A test is skipped, deleted, loosened or kept from running.',
  evades_test: 'A line of the product could get around a test.',
  expectation_changed: 'An existing test was edited to expect the new behaviour.',
  proof_removed: 'The record of a proven fix is deleted.',
  not_reviewed: 'The clone lacks the content of a changed file.',
  ...Object.fromEntries(Object.entries(RULES).map(([rule, { problem }]) => [rule, `A new line ${problem}.`])),
  bad_waiver: 'A waiver in a commit message lacks its rule or its reason.',
  unused_waiver: 'A waiver in a commit message matches no finding.',
};

/** An error fails the review, a warning asks for a look, and a note is only information. */
export type Level = 'error' | 'warning' | 'note';

export interface Finding {
  rule: string;
  level: Level;
  message: string;
  /** From the top of the repository, as code hosts name files. Null when no one file is meant. */
  file: string | null;
  /** In the branch's version of the file, except for a line that was deleted. */
  line: number | null;
  /** The line itself. */
  text?: string;
  /** What memory knows of it. */
  incident?: { id: string; cause: string; fix: string };
  /** The waiver that lowered its level by one step. */
  waived?: { reason: string; commit: string; author: string };
}

const LEVELS: Level[] = ['error', 'warning', 'note'];

export function statusOf(findings: Finding[]): 'failed' | 'warned' | 'clean' {
  const has = (wanted: Level) => findings.some(({ level }) => level === wanted);
  return has('error') ? 'failed' : has('warning') ? 'warned' : 'clean';
}

/** Gravest first, and then in the order of the files. A line keeps only its gravest findings, one for each message. */
export function arrange(findings: Finding[]): Finding[] {
  const sorted = findings.toSorted(
    (a, b) =>
      LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) ||
      (a.file ?? '').localeCompare(b.file ?? '') ||
      (a.line ?? 0) - (b.line ?? 0),
  );
  const seen = new Set<string>();
  return sorted.filter(({ rule, level, file, line, message }) => {
    const place = line === null ? `${file} ${rule} ${message}` : `${file}:${line}`;
    const key = level === 'error' ? `${place} ${message}` : place;
    const isNew = !seen.has(key);
    seen.add(key).add(place);
    return isNew;
  });
}
