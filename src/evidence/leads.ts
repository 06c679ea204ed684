import path from 'node:path';
import { subjectOf } from '../execution/suite/nearest.js';
import type { Failure } from '../failure/types.js';
import { listFiles } from '../git/files.js';
import { fromRoot, type Repository } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import { isCode, isTestFile } from '../system/file-roles.js';
import { readLines, type Span } from './source.js';

/** A place to look in. Without a line, it is the whole file. */
export interface Lead {
  file: string;
  line: number | null;
  why: string;
}

/** What is known of one failing test: its error, and the functions that were ranked for it. */
export interface Sight {
  test?: { file?: string; name: string };
  failure?: Pick<Failure, 'message'> & { frames: { file: string; line: number | null; in_project?: boolean }[] };
  suspects?: { file: string; line: number; start_line: number; end_line: number }[];
}

/** How many lines are shown around a frame or a suspicious line, and from the start of a test or a file. */
const AROUND = { frame: { before: 15, after: 6 }, suspect: 35, test: 20, file: 200 };
const MOST = { frames: 2, suspects: 5 };
/** The likeliest function is shown whole up to this many lines, since the fault may lie far above where it shows. */
const LONGEST_WHOLE = 160;

/** Shorter runs of words also occur in unrelated code, and longer ones are cut by the values in a message. */
const PHRASE_WORDS = 4;
const MOST_PHRASES = 60;
const MOST_LINES = 2;

/** The code that a person would open first, most telling first. Every test's best lines come before any one's others. */
export async function chooseSpans(repository: Repository, snapshot: Snapshot, sights: Sight[]): Promise<Span[]> {
  const [best, rest]: [Span[], Span[]] = [[], []];
  for (const { test, failure, suspects = [] } of sights) {
    const frames = (failure?.frames ?? []).filter(({ line, in_project = true }) => in_project && line).map(spanAround);
    const inTests = frames.filter(({ file }) => isTestFile(file));
    const hasLead = suspects.length > 0 || frames.length > inTests.length;
    const leads =
      hasLead || !failure
        ? suspects.slice(0, MOST.suspects).map(spanOfFunction)
        : (await findLeads(repository, snapshot, failure)).map(spanAround);
    // The test is shown however deep the stack is, also where the runtime cut its frame off.
    const ownTest = inTests.length > 0 ? inTests.slice(-1) : await findTest(repository, snapshot, test);
    best.push(...leads.slice(0, 1), ...ownTest);
    rest.push(...frames.slice(0, MOST.frames), ...leads.slice(1));
  }
  return [...best, ...rest];
}

/** The start of a test, found by the parts of its name in turn, since two groups may have tests of one title. */
async function findTest(repository: Repository, snapshot: Snapshot, test: Sight['test']): Promise<Span[]> {
  const lines = test?.file && (await readLines(repository, snapshot, test.file));
  if (!test?.file || !Array.isArray(lines)) return [];
  const parts = test.file.endsWith('.py') ? test.name.replace(/\[.*/s, '').split(/::|\./) : test.name.split(' > ');
  let [from, found] = [0, -1];
  for (const part of parts) {
    const spellings = [`'${part}'`, `"${part}"`, `\`${part}\``, ` ${part}(`, `class ${part}:`];
    found = lines.findIndex((line, at) => at >= from && spellings.some((spelling) => line.includes(spelling)));
    from = Math.max(from, found);
  }
  return found < 0 ? [] : [{ file: test.file, first: found + 1, last: found + AROUND.test }];
}

function spanOfFunction({ file, line, start_line, end_line }: Required<Sight>['suspects'][number], rank: number): Span {
  if (rank === 0 && end_line - start_line < LONGEST_WHOLE) return { file, first: start_line, last: end_line };
  return { file, first: Math.max(start_line, line - AROUND.suspect), last: Math.min(end_line, line + AROUND.suspect) };
}

export function spanAround({ file, line }: Omit<Lead, 'why'>): Span {
  if (!line) return { file, first: 1, last: AROUND.file };
  return { file, first: Math.max(1, line - AROUND.frame.before), last: line + AROUND.frame.after };
}

/**
 * Where to look when the stack holds only the test, as in a language that returns its errors. What is left to go by is
 * the wording of the error, and the name of the test's file.
 */
export async function findLeads(
  repository: Repository,
  snapshot: Snapshot,
  { message, frames }: Required<Sight>['failure'],
): Promise<Lead[]> {
  const test = frames.findLast(({ file, in_project = true }) => in_project && isTestFile(file));
  return [
    ...(await findMessageOrigins(repository, snapshot, message)),
    ...(test ? await findNamesake(repository, snapshot, test.file) : []),
  ];
}

/** The one source file that is named like the test. Of several, only one beside it counts. */
async function findNamesake(repository: Repository, snapshot: Snapshot, test: string): Promise<Lead[]> {
  const named = [...(await listFiles(repository, snapshot)).keys()]
    .filter((file) => subjectOf(file) === subjectOf(test) && isCode(file) && !isTestFile(file))
    .map((file) => fromRoot(repository, file));
  const file = named.length === 1 ? named[0] : named.find((file) => path.dirname(file) === path.dirname(test));
  return file ? [{ file, line: null, why: 'named like the test' }] : [];
}

/** The lines outside the tests that share the most words with a message. */
async function findMessageOrigins(repository: Repository, snapshot: Snapshot, message: string): Promise<Lead[]> {
  const phrases = message.split('\n').flatMap(phrasesOf).slice(0, MOST_PHRASES);
  if (phrases.length === 0) return [];
  const patterns = phrases.flatMap((phrase) => ['-e', phrase]);
  const { stdout } = await repository.attempt(['grep', '-nzIF', ...patterns, snapshot], { isCached: true });
  const found = stdout
    .toString()
    .split('\n')
    .flatMap((entry) => {
      const [name = '', line, text = ''] = entry.split('\0');
      const file = name.slice(snapshot.length + 1);
      if (!isCode(file) || isTestFile(file)) return [];
      const shared = phrases.filter((phrase) => text.includes(phrase)).length;
      return { file: fromRoot(repository, file), line: Number(line), shared };
    });
  const most = found.reduce((best, { shared }) => Math.max(best, shared), 0);
  return found
    .filter(({ shared }) => shared === most)
    .slice(0, MOST_LINES)
    .map(({ file, line }) => ({ file, line, why: 'words the error' }));
}

function phrasesOf(text: string): string[] {
  const words = text.match(/[^\s\0]+/g) ?? [];
  return words.slice(PHRASE_WORDS - 1).map((_, start) => words.slice(start, start + PHRASE_WORDS).join(' '));
}
