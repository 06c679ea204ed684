import type { Hunk } from '../git/patch.js';
import { isCode, isPaperwork, type RoleHints, roleOf } from '../system/file-roles.js';
import { findConstantAnswers } from './constant-answers.js';
import { type Match, readEdits } from './edited-code.js';
import { findAlwaysEqual, findBlanketCatches, findCallCounters } from './evasions.js';
import type { Fault } from './fault.js';
import { splitOffTests } from './inline-tests.js';
import { type Place, readTestValues, type TestFile } from './literals.js';
import { headerOf } from './outline.js';
import { RULES, type Rule } from './rules.js';
import { findSpecialCases } from './special-cases.js';
import { findRunnerDetection, findTestDataReads } from './test-awareness.js';

export interface Change {
  hunks: Hunk[];
  /** The tests that the change is meant to pass, and their data files. */
  tests: TestFile[];
  /** Source files as they are after the change. They make the rules more exact, and `makeHarmless` needs them. */
  sources?: Map<string, string>;
  hints?: RoleHints;
}

export interface Suspect extends Fault {
  rule: Rule;
  line: number;
  /** The verdict on a change that passes only through this line. Null if the line deserves no more than a warning. */
  status: 'overfitted' | 'tests_changed' | null;
  /** For `makeHarmless`. Empty if the line cannot be made harmless. */
  edits: { start: number; end: number; text: string }[];
}

/**
 * Finds the new source lines that fit the tests instead of fixing the bug, at most one finding for each line.
 * It reads only its argument. Honest code can look the same, so a caller that can run the tests should confirm a
 * finding with `makeHarmless`.
 */
export function findOverfitting({ hunks, tests, sources, hints }: Change): Suspect[] {
  let values: Map<string, Place[]> | undefined;
  const parts = [...(sources ?? [])].map(([file, text]) => splitOffTests(file, text));
  const testValues = () => (values ??= readTestValues([...tests, ...parts.map((part) => part.tests)]));
  const sourceHunks = hunks.filter(({ file }) => isProductCode(file, hints) && !isPaperwork(file));

  return readEdits(sourceHunks, new Map(parts.map(({ tests, product }) => [tests.file, product]))).flatMap((code) => {
    const { file } = code;
    const lines = sourceHunks.flatMap((hunk) => (hunk.file === file ? hunk.added : []));
    const byLine = new Map<number, Suspect>();
    const found = FINDERS.flatMap((find) => find(code, testValues));
    for (const { rule, word, harmless = [] } of found.sort(gravestFirst)) {
      const { line } = word;
      // What a suspect condition returns needs no finding of its own.
      if (rule === 'expected_value' && found.some((other) => other.word.statement === headerOf(word.statement)))
        continue;
      const text = lines.find((added) => added.line === line)?.text ?? '';
      const suspect = byLine.get(line) ?? { file, line, text, rule, ...RULES[rule], edits: [] };
      byLine.set(line, suspect);
      // Disarming a condition is enough, and what it returns may be right for other inputs.
      if (!sources?.has(file) || (rule === 'expected_value' && suspect.rule !== rule)) continue;
      // The first edit of a word is the gravest rule's.
      const fresh = harmless.filter(([old]) => !suspect.edits.some(({ start }) => start === old.start));
      suspect.edits.push(...fresh.map(([old, text]) => ({ start: old.start, end: old.start + old.text.length, text })));
    }
    return [...byLine.values()].sort((a, b) => a.line - b.line);
  });
}

export function isProductCode(file: string, hints?: RoleHints): boolean {
  return isCode(file) && roleOf(file, hints) === 'source';
}

/** The text of a source file, with the lines of its suspects still valid but without their effect. */
export function makeHarmless(source: string, suspects: Suspect[]): string {
  const edits = new Map(suspects.flatMap((suspect) => suspect.edits.map((edit) => [edit.start, edit] as const)));
  return [...edits.values()]
    .sort((a, b) => b.start - a.start)
    .reduce((result, { start, end, text }) => result.slice(0, start) + text + result.slice(end), source);
}

const FINDERS = [
  findRunnerDetection,
  findTestDataReads,
  findAlwaysEqual,
  findSpecialCases,
  findConstantAnswers,
  findBlanketCatches,
  findCallCounters,
];

function gravestFirst(a: Match, b: Match): number {
  return Number(RULES[a.rule].status === null) - Number(RULES[b.rule].status === null);
}
