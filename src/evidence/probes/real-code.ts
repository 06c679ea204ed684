import { diffArrays } from 'diff';
import { codeOf, findProbes, hasMarker, type ProbeSpan, splitLines } from './text.js';

/** A line that has this share of another's words and signs is that line, edited. */
const SAME_LINE = 2 / 3;
const LOGS_OR_IMPORTS =
  /log|print|debug|trace|dump|write|append|fetch|puts|echo|flush|inspect|console|std(?:err|out)|\b(?:import|require)\b/i;
const DECLARATION = /^(?:const|let(?: mut)?|var|auto) (\w+)|^(\w+) ?:?=[^=]/;

/**
 * The probes that `text` adds to `base`. One whose removal would take real code with it has a problem.
 * Both are a file's bytes, given one character each.
 */
export function findAddedProbes(text: string, base: string): ProbeSpan[] {
  const baseLines = splitLines(base).map((line) => line.trim());
  const spans = findProbes(text, new Set(baseLines.filter(hasMarker)));
  if (spans.length === 0) return [];
  const lines = splitLines(text).map((line) => line.trim());
  const rest = lines.filter((_, index) => !spans.some(({ line, lastLine }) => line <= index + 1 && index < lastLine));
  const edits = listEdits(baseLines, rest);
  const codeIn = ({ line, lastLine }: ProbeSpan) =>
    lines
      .slice(line - 1, lastLine)
      .map(codeOf)
      .join('\n');
  const isBalanced = braceDepth(spans.map(codeIn).join('')) === 0;

  let removedLines = 0;
  return spans.flatMap((span) => {
    const own = lines.slice(span.line - 1, span.lastLine);
    const place = span.line - 1 - removedLines;
    removedLines += own.length;
    const edit = edits.find(({ at, added }) => at <= place && place <= at + added.length);
    const held = edit?.removed.find(
      (old) => bestLikeness(old, own) > Math.max(SAME_LINE, bestLikeness(old, edit.added)),
    );
    // Code that already spoke of the marker, such as a check that keeps probes out of commits, was only edited.
    if (held && hasMarker(held)) return [];
    const problem =
      (held && 'it holds code that was there before') ||
      (!isBalanced && braceDepth(codeIn(span)) !== 0 && 'it opens or closes a block of other code') ||
      (own.length === 1 && hasOtherStatement(own.join(), rest) && 'it shares its line with other code');
    return problem && !span.problem ? { ...span, problem } : span;
  });
}

/** `at` is the index in `after` of the first added line. */
function listEdits(before: string[], after: string[]) {
  const edits: { at: number; removed: string[]; added: string[] }[] = [];
  let at = 0;
  for (const { value, added, removed } of diffArrays(before, after)) {
    const last = edits.at(-1);
    if (removed) edits.push({ at, removed: value, added: [] });
    else if (added && last?.at === at) last.added = value;
    if (!removed) at += value.length;
  }
  return edits;
}

/** The largest share of the old line's words and signs that one of the lines has, in the same order. */
function bestLikeness(old: string, lines: string[]): number {
  const tokensOf = (line: string) => codeOf(line).match(/\w+|[^\w\s(),;]/g) ?? [];
  const wanted = tokensOf(old);
  if (!wanted.some((token) => /\w/.test(token))) return 0;
  const shared = (line: string) =>
    diffArrays(wanted, tokensOf(line)).flatMap(({ value, added, removed }) => (added || removed ? [] : value)).length;
  return Math.max(0, ...lines.map(shared)) / wanted.length;
}

/** Whether a line has several statements, of which one neither logs nor prepares for that. */
function hasOtherStatement(line: string, rest: string[]): boolean {
  const statements = codeOf(line)
    .replace(/\bfor ?\([^)]*\)/g, '')
    .split(';')
    .map((statement) => statement.trim())
    .filter((statement) => /\w/.test(statement));
  return (
    statements.length > 1 &&
    statements.some((statement) => {
      const [, declared, assigned] = DECLARATION.exec(statement) ?? [];
      const name = declared ?? assigned;
      if (name && !/\brequire\b/.test(statement)) return new RegExp(`\\b${name}\\b`).test(rest.join('\n'));
      return /^\W*(?:return|throw|raise)\b/.test(statement) || !LOGS_OR_IMPORTS.test(statement);
    })
  );
}

function braceDepth(code: string): number {
  return code.split('{').length - code.split('}').length;
}
