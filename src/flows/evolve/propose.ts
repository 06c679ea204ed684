import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { type Memory, prepareStore } from '../../memory/location.js';
import { groupBy } from '../../system/collections.js';
import { readText, writeAtomic } from '../../system/files.js';
import { projectPath } from '../../system/paths.js';
import { quote } from '../../system/quote.js';
import { plural } from '../../system/text.js';
import { guidanceFile, withLessons } from './guidance.js';
import { type PastRun, readHistory } from './history.js';

/** With fewer finished runs than this, no pattern can be told from chance. */
export const FEWEST_RUNS = 3;
/** A lesson is drawn only from what happened at least this often. */
const FEWEST_TIMES = 2;

export interface Proposal {
  status: 'too_few_runs' | 'no_lessons' | 'up_to_date' | 'proposed';
  /** The finished runs that found a cause. */
  runs: number;
  file: string;
  lessons: string[];
  diff: string;
}

/** Counts what this project's runs show, and words it as guidance for the hypothesis step. No model is asked. */
export function proposeGuidance(memory: Memory): Proposal {
  const runs = readHistory(memory).filter(({ status, cause }) => cause && FINISHED.includes(status ?? ''));
  const file = guidanceFile(memory);
  const nothing = { runs: runs.length, file, lessons: [], diff: '' };
  if (runs.length < FEWEST_RUNS) return { ...nothing, status: 'too_few_runs' };
  const solved = runs.filter(({ status }) => status === 'fixed' || status === 'diagnosed');
  const lessons = [
    ...provedRight(solved),
    ...cameLate(solved),
    ...misled(runs, solved),
    ...hotFiles(solved),
    ...rejected(runs),
  ];
  if (lessons.length === 0) return { ...nothing, status: 'no_lessons' };
  const before = readText(file) ?? '';
  const after = withLessons(before, lessons);
  if (after === before) return { ...nothing, lessons, status: 'up_to_date' };
  const diff = diffOf(projectPath(memory.project.root, file), before, after);
  return { ...nothing, lessons, status: 'proposed', diff };
}

export function acceptGuidance(memory: Memory, { file, lessons }: Proposal): void {
  prepareStore(memory);
  writeAtomic(file, withLessons(readText(file) ?? '', lessons));
}

const FINISHED = ['fixed', 'diagnosed', 'no_code_fix', 'all_fixes_rejected'];

function provedRight(solved: PastRun[]): string[] {
  return frequent(solved, ({ failure }) => failure?.kind).flatMap(([failureKind, runs]) =>
    frequent(runs, ({ cause }) => cause?.kind).map(([kind, right]) => {
      const proven = right.filter(({ status }) => status === 'fixed').length;
      return `For ${failureKind}, the cause was of kind ${kind} in ${right.length} of ${runs.length} runs (${proven} with a proven fix). Include such a hypothesis.`;
    }),
  );
}

function cameLate(solved: PastRun[]): string[] {
  const late = solved.filter(
    ({ cause, hypotheses }) => hypotheses.length > 0 && cause?.supported_hypothesis_id !== 'h1',
  );
  return frequent(late, ({ cause }) => cause?.kind).map(([kind, runs]) => {
    const places = runs.map(({ cause }) => cause?.supported_hypothesis_id ?? 'never proposed');
    return `Causes of kind ${kind} came too late in ${runs.length} runs (${[...new Set(places)].sort().join(', ')}). Rank them higher.`;
  });
}

function misled(runs: PastRun[], solved: PastRun[]): string[] {
  const refuted = runs.flatMap(({ hypotheses }) => hypotheses.filter(({ verdict }) => verdict === 'refuted'));
  return frequent(refuted, ({ kind }) => kind)
    .filter(([kind]) => kind !== 'other' && !solved.some(({ cause }) => cause?.kind === kind))
    .map(
      ([kind, { length }]) =>
        `Hypotheses of kind ${kind} were refuted ${length} times and never right. Propose one only on direct evidence.`,
    );
}

function hotFiles(solved: PastRun[]): string[] {
  return frequent(solved, ({ cause }) => cause?.file)
    .slice(0, 3)
    .map(([file, { length }]) => `${quote(file, 200)} held the cause in ${length} runs. Read it early.`);
}

const ADVICE: Record<string, string> = {
  still_failing: 'Make each hypothesis explain every failing test, not only the first.',
  tests_changed: 'Take the tests as right, and look for the cause in the code that they call.',
  overfitted: 'Find the rule that the test is one example of, and mend it for every input.',
  regressed: "Have each predicted check cover the suspect code's other callers.",
  flaky: 'Look for order, timing and shared state.',
};

function rejected(runs: PastRun[]): string[] {
  const statuses = runs.flatMap(({ rejections }) => rejections);
  return frequent(statuses, (status) => status).flatMap(([status, { length }]) =>
    ADVICE[status] ? `Fixes were rejected as ${status} ${plural(length, 'time')}. ${ADVICE[status]}` : [],
  );
}

/** The groups that are large enough to learn from, largest first. */
function frequent<T>(items: T[], keyOf: (item: T) => string | null | undefined): [string, T[]][] {
  return [...groupBy(items, (item) => keyOf(item) || undefined)]
    .filter(([, group]) => group.length >= FEWEST_TIMES)
    .sort(([a, first], [b, second]) => second.length - first.length || a.localeCompare(b));
}

function diffOf(name: string, before: string, after: string): string {
  const oldName = before ? `a/${name}` : '/dev/null';
  return createTwoFilesPatch(oldName, `b/${name}`, before, after, undefined, undefined, {
    headerOptions: FILE_HEADERS_ONLY,
  });
}
