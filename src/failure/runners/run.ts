import { allMatches } from '../lines.js';
import type { ParsedError } from '../reader.js';

export type Status = 'passed' | 'failed' | 'skipped';
export type Counts = Record<Status, number>;

export interface Test {
  /** Relative to the project's root, where the runner says which file the test is in. */
  file?: string;
  name: string;
  status: Status;
  /** A failed test's error with its stack, where the runner itself reported it. Bounded, and not redacted. */
  error?: string;
}

/** What one test runner reported. */
export interface Run {
  /** Leaf tests. One may be listed twice. */
  tests: Test[];
  /** From the runner's summary, if the output reaches it. */
  counts?: Counts | undefined;
  /** The error of each failed test. Left out where the runner only passes on a crash, which is then read as any other. */
  errors: ParsedError[];
}

/** A run with more failures than this has broken as a whole, and the rest would only cost time. */
const MOST_ERRORS = 300;

/** Reads the error in each of a runner's reports of a failed test. */
export function readEach<Report>(reports: Report[], read: (report: Report) => ParsedError | undefined): ParsedError[] {
  return reports.slice(0, MOST_ERRORS).flatMap((report) => read(report) ?? []);
}

/** The status that a runner's word or sign stands for. */
export function statusOf(word = ''): Status | undefined {
  if (/^(?:ok$|pass|xpass|success|[✓✔√])/i.test(word)) return 'passed';
  if (/^(?:not ok|fail|subfail|error|cancelled|unexpected|[✕×✖✗✘])/i.test(word)) return 'failed';
  return /^(?:skip|todo|pending|ignored|xfail|expected|incomplete|[○↓✎﹣□-])/i.test(word) ? 'skipped' : undefined;
}

export function toTest(name: string | undefined, word: string | undefined): Test[] {
  const status = statusOf(word);
  return name && status ? [{ name, status }] : [];
}

/**
 * Adds up every summary that `pattern` captures, written as `2 failed` or as `Failures: 2`.
 * Where a runner gives a total and not the passes, they are what remains.
 */
export function readCounts(lines: string[], pattern: RegExp): Counts | undefined {
  const summaries = allMatches(lines, pattern).map(({ groups }) => groups.join(' ').slice(0, 300));
  if (summaries.length === 0) return undefined;
  const counts = { passed: 0, failed: 0, skipped: 0 };
  let total = 0;
  for (const summary of summaries) {
    for (const [, before, noun, label, after] of summary.matchAll(
      /\b(\d+) ([a-z]+)|([a-z][a-z ]{0,20}?)[:= ] {0,8}(\d+)/gi,
    )) {
      const word = noun ?? label ?? '';
      const status = statusOf(word);
      if (status) counts[status] += Number(before ?? after);
      else if (/^(?:tests?|runs?|examples?|specs?|Ran)\b/i.test(word)) total += Number(before ?? after);
    }
  }
  return { ...counts, passed: Math.max(counts.passed, total - counts.failed - counts.skipped) };
}

/** Follows the suites of a report that nests them by indentation. */
export class Outline {
  private readonly open: { indent: number; name: string }[] = [];

  /** The full name of the entry at this indentation, which then encloses any deeper one. */
  enter(indent: number, name: string): string {
    while ((this.open.at(-1)?.indent ?? -1) >= indent) this.open.pop();
    this.open.push({ indent, name });
    return this.open
      .slice(-20)
      .map((entry) => entry.name)
      .join(' > ');
  }
}
