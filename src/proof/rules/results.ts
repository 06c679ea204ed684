import type { Execution } from '../../execution/execute.js';
import { isSameTest } from '../../failure/compare.js';
import { type Counts, namesOf, type Test } from '../../failure/test-results.js';
import { plural } from '../../system/text.js';
import { listNames } from '../verdict.js';

/** What is known of a run from its output alone, as in a hook. */
type Reported = Pick<Execution, 'output' | 'tests' | 'counts'>;
type TestResults = Record<keyof Counts, string[]> & { counts: Counts };

/** A runner also reports a file that did not load, or a hook that threw, under a name that no passing run has. */
const NOT_A_TEST =
  /^[^:>]*\.(?:[cm]?[jt]sx?|py)(?: \[.*\])?$|^(?:\w:)?[\\/]|\bhook\b|\b(?:setUp|tearDown)|_FailedTest|\[(?:build|setup) failed\]/;
const FRAME = /^\s+(?:at |(?=File "))(.{1,1000}?)(?: \{)?$/;
const COMPLAINT = /error|fail|not ok|panic|exception|[✖✗✘×]/i;

/**
 * Checks that the tests which failed were run and passed, and otherwise says what happened to them.
 * Edited tests may have new names, so with `mayBeRenamed` only the counts are compared.
 */
export function findUnseenTests(failing: Reported, passing: Reported, { mayBeRenamed = false } = {}) {
  const [before, after] = [failing, passing].map(resultsOf);
  if (!before || before.counts.failed === 0) return undefined;
  const wanted = before.failed.filter((name) => !NOT_A_TEST.test(name));
  const among = (names: string[] = []) => wanted.filter((name) => names.includes(name));
  if (among(after?.failed).length > 0) return `it exits with 0, but ${listNames(among(after?.failed))} still failed`;
  if (among(after?.skipped).length > 0) return `${listNames(among(after?.skipped))} failed before and is now skipped`;
  // Without -v, Go names and counts only what fails.
  if (/^ok\s+\S+\s+(?:[\d.]+s|\(cached\))(?!.*no tests to run)/m.test(passing.output) && !after?.passed.length)
    return undefined;
  if (!after) return 'the test runner ended without reporting any result';

  const missing = wanted.filter((name) => !after.passed.includes(name));
  if (wanted.length > 0 && missing.length === 0) return undefined;
  const isListed = after.passed.length > 0 && after.passed.length >= after.counts.passed;
  if (missing.length > 0 && isListed && !mayBeRenamed) return `${listNames(missing)} failed before and did not run`;
  if (hasGrown(before, after, wanted.length > 0 || before.failed.length === 0)) return undefined;
  return `${describe(before)} before, and now ${describe(after)}`;
}

/** Whether real tests passed. node:test also reports a file without tests as one passing test. */
export function reportsPassingTests(run: Execution): boolean {
  const results = resultsOf(run);
  return Boolean(results?.counts.passed) && !results?.passed.some((name) => NOT_A_TEST.test(name));
}

/**
 * Describes a failure that `next` has and `old` lacks, when both runs failed.
 * `isFixedFrame` says which stack frames lie in unchanged files, so that their line numbers can be compared.
 */
export function findNewFailures(
  old: Pick<Execution, 'ending' | 'tests' | 'counts' | 'output'>,
  next: Execution,
  isFixedFrame: (line: string) => boolean,
): string | undefined {
  if (next.ending !== old.ending) return `it ${next.ending.replace('_', ' ')}, which it did not before`;
  const [before, after] = [old, next].map(resultsOf);
  if (before && !after) return 'it no longer gets as far as running the tests';
  if (before?.failed.length && after) {
    const fresh = namesOf(newlyFailingTests(old, next), 'failed');
    if (fresh.length > 0) return `${listNames(fresh)} did not fail before`;
    if (countNamesakes(after) > countNamesakes(before)) return 'one more test fails under the name of an old failure';
    const hasLostPasses = after.counts.passed < before.counts.passed && !next.mayBeCutShort;
    if (after.counts.failed > before.counts.failed || hasLostPasses)
      return `${describe(before)} before, and now ${describe(after)}`;
    if (after.failed.length > 0) return undefined;
  }
  const known = new Set(complaintsOf(old).map(withoutNumbers));
  const fresh = complaintsOf(next).filter((line) => !known.has(withoutNumbers(line)) && !isTally(line));
  if (fresh.length > 0) return `it did not report ${listNames(fresh)} before`;
  // Bare assertions all complain in the same words, and differ only in their place.
  const places = new Set(framesOf(old));
  const place = framesOf(next).find((frame) => isFixedFrame(frame) && !places.has(frame));
  return place && `it did not fail at ${listNames([place])} before`;
}

/** The tests that fail in `next` and did not in `old`. */
export function newlyFailingTests(old: Pick<Execution, 'tests'>, next: Execution): Test[] {
  const known = failedTests(old);
  return failedTests(next).filter((test) => !known.some((other) => isSameTest(test, other)));
}

export function failedTests({ tests }: Pick<Execution, 'tests'>): Test[] {
  return tests.filter(({ status }) => status === 'failed');
}

function resultsOf({ tests, counts }: Pick<Execution, 'tests' | 'counts'>): TestResults | undefined {
  const names = (status: keyof Counts) => namesOf(tests, status);
  return counts && { counts, passed: names('passed'), failed: names('failed'), skipped: names('skipped') };
}

/**
 * Whether enough more tests pass now to account for the old failures. A runner may count one test as several
 * failures, so a smaller gain is accepted too, unless more tests are skipped.
 */
function hasGrown({ counts: before }: TestResults, { counts: after }: TestResults, hadFailingTests: boolean): boolean {
  const growth = after.passed - before.passed;
  if (!hadFailingTests) return growth >= 0 && after.passed > 0;
  return growth >= before.failed || (growth > 0 && after.skipped <= before.skipped);
}

/** How many failures share their name with another, as tests in different files may. */
function countNamesakes({ counts, failed }: TestResults): number {
  return Math.max(0, counts.failed - new Set(failed).size);
}

function describe({ counts }: TestResults): string {
  return `${plural(counts.passed, 'test')} passed, ${counts.failed} failed and ${counts.skipped} were skipped`;
}

function complaintsOf({ output }: Pick<Execution, 'output'>): string[] {
  const lines = output.split('\n').filter((line) => line.trim() && line.length < 1000 && !/^\s+at /.test(line));
  const complaints = lines.filter((line) => COMPLAINT.test(line));
  return complaints.length > 0 ? complaints : lines.slice(-1);
}

function framesOf({ output }: Pick<Execution, 'output'>): string[] {
  return output.split('\n').flatMap((line) => FRAME.exec(line)?.[1] ?? []);
}

/** Positions, durations, addresses and temporary names change from run to run. */
function withoutNumbers(line: string): string {
  return line
    .replace(/\S*\bte?mp\S*|0x[\da-f]+|(?<=[:(,]|line )\d+|[\d.]+ ?m?s\b|\d{4,}[\dTZ:.-]*/gi, '')
    .replace(/^\s*\d+:|\s+/g, '');
}

function isTally(line: string): boolean {
  return /\b\d+ (?:fail|error|problem)|^\W*fail\w*:? \d+$/i.test(line);
}
