import type { Hunk } from '../git/patch.js';
import { LONGEST_LINE } from './fault.js';
import { type Literal, literalsIn } from './literals.js';
import { blockOf, headerOf, outline, type Statement, spell, type Word } from './outline.js';
import type { Rule } from './rules.js';

/** One source file of a change, as the rules see it. */
export interface EditedCode {
  file: string;
  /** The whole file after the change or, if only the diff is known, its added lines. */
  words: Word[];
  /** The words on added lines, without those that were only moved or indented. */
  added: Set<Word>;
  /** The statements that hold those words. */
  statements: Statement[];
  /** The code that stood where the word now is. */
  replacedBy(word: Word): Word[];
  /** Whether the change removed the same value, from this file or another. */
  wasRemoved(literal: Literal): boolean;
  /** Whether the value is also on a line of this file that the change left alone. */
  wasKnown(literal: Literal): boolean;
}

/** What a rule finds. */
export interface Match {
  rule: Rule;
  /** The word whose line is reported. */
  word: Word;
  /** New text for words, after which the code still compiles but has lost its suspect effect. */
  harmless?: [Word, string][];
}

/** `hunks` are those of all the source files, so that code moved between files is not taken for new. */
export function readEdits(hunks: Hunk[], sources?: Map<string, string>): EditedCode[] {
  const removedIn = new Map(
    hunks.map((hunk) => [hunk, outline(hunk.file, hunk.removed.map(({ text }) => text).join('\n'))]),
  );
  const removed = [...removedIn.values()].flat();
  const removedValues = valuesOf(removed);
  const removedPatterns = removed.flatMap(({ kind, text }) => (kind === 'regex' ? text.replaceAll('\\', '') : []));
  const moved = new Set(hunks.flatMap((hunk) => hunk.removed.map(({ text }) => text.trim())));

  return [...new Set(hunks.map(({ file }) => file))].map((file) => {
    const hunkAt = new Map<number, Hunk>();
    const lines: string[] = [];
    for (const hunk of hunks.filter((other) => other.file === file)) {
      for (const { line, text } of hunk.added.filter((added) => added.text.length < LONGEST_LINE)) {
        // Without the line that opens it, the inside of a block comment would be read as code.
        lines[line - 1] = /^\s*\* /.test(text) ? '' : text;
        if (!moved.has(text.trim()) || !/\w/.test(text)) hunkAt.set(line, hunk);
      }
    }
    const words = hunkAt.size > 0 ? outline(file, sources?.get(file) ?? lines.join('\n')) : [];
    const added = words.filter(({ line }) => hunkAt.has(line));
    let known: Set<string> | undefined;
    return {
      file,
      words,
      added: new Set(added),
      statements: [...new Set(added.map(({ statement }) => statement))],
      replacedBy({ line }) {
        const hunk = hunkAt.get(line);
        return (hunk && removedIn.get(hunk)) ?? [];
      },
      wasRemoved: ({ word, value }) =>
        word.kind === 'regex' ? removedPatterns.some((old) => old.includes(value)) : removedValues.has(value),
      wasKnown({ value }) {
        known ??= valuesOf(words.filter(({ line }) => !hunkAt.has(line)));
        return known.has(value);
      },
    };
  });
}

/** Whether the block already had a statement like this one but for its literals. Adding a missing case is a real fix. */
export function hasOldSibling(code: EditedCode, statement: Statement): boolean {
  const shapeOf = ({ words }: Statement) => spell(words).replace(/^(?:\} )?(?:else |els?(?=if))|\b\d\S*/g, '');
  const shape = shapeOf(statement);
  const header = headerOf(statement);
  const siblings = new Set(header ? blockOf(header).map((word) => word.statement) : []);
  return [...siblings].some((other) => !other.words.some((word) => code.added.has(word)) && shapeOf(other) === shape);
}

function valuesOf(words: Word[]): Set<string> {
  return new Set(literalsIn(words).map(({ value }) => value));
}
