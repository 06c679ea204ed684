import { diffArrays } from 'diff';
import type { FileEdit } from '../git/checkpoint.js';
import type { Hunk } from '../git/patch.js';
import { decodeText } from '../system/text.js';

/** A text file before and after a change. The text of a side on which it does not exist is empty. */
export interface ChangedFile {
  /** From the top of the repository. */
  file: string;
  change: 'add' | 'modify' | 'delete';
  before: string;
  after: string;
  hunks: PlacedHunk[];
}

export interface PlacedHunk extends Hunk {
  /** The line of the old text at which it begins. An addition goes above that line. */
  at: number;
}

/** A diff takes time by the square of its differences, and a hook waits for it. A larger rewrite is one hunk. */
const MOST_DIFFERENCES = 1000;

/** Leaves out binary files, and those that differ only in the ends of their lines. */
export function compareFiles(edits: FileEdit[]): ChangedFile[] {
  return edits.flatMap(({ file, ...sides }): ChangedFile[] => {
    const [before = '', after = ''] = [sides.before, sides.after].map((bytes) => bytes && decodeText(bytes));
    if (before.includes('\0') || after.includes('\0')) return [];
    const change = sides.before ? (sides.after ? 'modify' : 'delete') : 'add';
    const hunks = diffLines(file, linesOf(before), linesOf(after));
    return hunks.length > 0 || change !== 'modify' ? [{ file, change, before, after, hunks }] : [];
  });
}

export function linesOf(text: string): string[] {
  const lines = text ? text.replace(/\n$/, '').split('\n') : [];
  return lines.map((line) => line.trimEnd());
}

function diffLines(file: string, before: string[], after: string[]): PlacedHunk[] {
  const parts = diffArrays(before, after, { maxEditLength: MOST_DIFFERENCES }) ?? [
    { removed: true, added: false, value: before },
    { removed: false, added: true, value: after },
  ];
  const hunks: PlacedHunk[] = [];
  let current: PlacedHunk | undefined;
  let [oldLine, newLine] = [1, 1];
  for (const { added, removed, value } of parts) {
    if (!added && !removed) current = undefined;
    else if (!current) {
      current = { file, at: oldLine, removed: [], added: [] };
      hunks.push(current);
    }
    const first = added ? newLine : oldLine;
    if (current) current[added ? 'added' : 'removed'] = value.map((text, offset) => ({ line: first + offset, text }));
    if (!added) oldLine += value.length;
    if (!removed) newLine += value.length;
  }
  return hunks;
}
