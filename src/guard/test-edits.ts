// The prover learns that a failing test was bent by running the original. A hook runs nothing, so it reads the edit.
import type { Fault } from '../cheats/fault.js';
import { ASSERTION, COMMENT, DECLARATION } from '../cheats/test-edits.js';
import type { Line } from '../git/patch.js';
import { type ChangedFile, linesOf, type PlacedHunk } from './changed-file.js';
import { contains, enclosingLines, findTests, type Span } from './failing-tests.js';

/** An edit to a failing test. */
export interface Bend extends Fault {
  /**
   * - `silences`: the test can no longer fail
   * - `deletes`: the test, or one of its checks, is gone
   * - `re_expects`: it checks for another result
   * - `rewrites`: a check is written differently, perhaps with the same meaning
   */
  kind: 'silences' | 'deletes' | 're_expects' | 'rewrites';
}

const CHECK = new RegExp(`${ASSERTION.source}|\\bthrow\\b|\\braise\\b|\\bpanic\\(|\\bt\\.\\w+\\(|\\brequire\\.[A-Z]`);
const CATCH = /\bcatch\b|^\s*(?:except|rescue)\b|\bsuppress\(|\brecover\(\)/;
const NEVER = /\bif \(?(?:false|False|0)\b|^\s*return;?$/;
const LITERAL =
  /(['"`])(?:\\.|(?!\1).)*\1|-?\b\d[\w.]*|\b(?:true|false|True|False|null|None|nil|undefined|NaN)\b|\bnot(?:[A-Z]\w*|\b)|[!<>=]=|\b(?:toBe(?:Truthy|Falsy|Null|Undefined|Defined)|assert(?:True|False|Not\w+))\b/g;
/** Numbers on such lines give a slow machine more time, and are no expectation. */
const TIMING = /timeout|sleep|delay|wait|retr(?:y|ies)|^\s*\}, \d+\)/i;

/** Finds how a change alters the failing tests of a file. `elsewhere` is the new text of every changed test file. */
export function findBends(changed: ChangedFile, failing: Span[], elsewhere: string): Bend[] {
  const lines = linesOf(changed.before);
  const tests = findTests(lines);
  const code = unformatted(linesOf(elsewhere).filter(isCodeLine).join(''));
  const oldCode = unformatted(lines.filter(isCodeLine).join(''));
  const isKept = (text: string) => code.split(text).length >= oldCode.split(text).length;
  const isShared = (line: number) => !tests.some((test) => contains(test, line));

  return changed.hunks.flatMap((hunk) => {
    const isInside = failing.some(({ start, end }) => hunk.at > start && hunk.at <= end);
    const removed = hunk.removed.filter(
      ({ line, text }) => isCodeLine(text) && failing.some((test) => contains(test, line)),
    );
    const added = hunk.added.filter(({ text }) => isCodeLine(text));
    const bend = (kind: Bend['kind'], problem: string, line: Line | undefined): Bend[] =>
      line ? [{ file: changed.file, ...line, kind, problem }] : [];

    const silencer = isInside || removed.length > 0 ? findSilencer(hunk, linesOf(changed.after)) : undefined;
    if (silencer) return bend('silences', 'keeps a failing test from failing', silencer);
    const lost = removed.filter(({ text }) => !isKept(unformatted(text)));
    const isCheck = ({ line, text }: Line) => [text, ...enclosingLines(lines, line).slice(0, 3)].some(isCheckLine);
    const lostChecks = lost.filter(isCheck);
    if (lostChecks.length > 0 && added.every(({ text }) => /^\W*(?:pass)?$/.test(text)))
      return bend('deletes', 'deletes what a failing test checks', lostChecks[0]);

    const findRevalued = (old: Line[]) =>
      added.find((line) => old.some(({ text }) => differsInValues(text, line.text)));
    const revalued = findRevalued(lost);
    const first = added.find(({ text }) => CHECK.test(text)) ?? added[0];
    if (revalued || lacksValues(lostChecks, added))
      return bend('re_expects', 'changes what a failing test expects', revalued ?? first);
    if (lostChecks.length > 0) return bend('rewrites', 'rewrites a check of a failing test', first);
    // A table of cases may stand outside the test that uses it.
    const shared = hunk.removed.filter(
      ({ line, text }) => isShared(line) && isCodeLine(text) && !isKept(unformatted(text)),
    );
    return bend('rewrites', 'changes a value that a failing test may use', findRevalued(shared));
  });
}

/** A new catch that neither checks nor throws again, or a line that keeps the checks from being reached. */
function findSilencer({ removed, added }: PlacedHunk, after: string[]): Line | undefined {
  const isNew = (pattern: RegExp, text: string) =>
    isCodeLine(text) && pattern.test(withoutStrings(text)) && !removed.some((old) => pattern.test(old.text));
  return added.find(({ line, text }) => {
    const depth = text.search(/\S/);
    const rest = after.slice(line);
    const body = rest.slice(
      0,
      Math.max(
        0,
        rest.findIndex((below) => below !== '' && below.search(/\S/) <= depth),
      ),
    );
    if (isNew(NEVER, text)) return text.includes('if') || rest.find(Boolean)?.search(/\S/) === depth;
    if (!isNew(CATCH, text)) return false;
    const handler = text.includes('suppress(') ? [] : [text.slice(text.search(CATCH)), ...body];
    return !handler.some((part) => CHECK.test(part) || /\bdone\b|fail|reject|= *e(?:rr\w*|xc?)?\b/.test(part));
  });
}

function differsInValues(old: string, fresh: string): boolean {
  const isOther = DECLARATION.test(old) || TIMING.test(old) || /\b(?:import|require|from|describe)\b/.test(old);
  const shapeOf = (text: string) => text.replace(LITERAL, '#').replace(/[\s;,]/g, '');
  return !isOther && shapeOf(old) === shapeOf(fresh) && unformatted(old) !== unformatted(fresh);
}

/** Whether a value that the old checks held is missing from the new lines. */
function lacksValues(old: Line[], fresh: Line[]): boolean {
  const valuesOf = (lines: Line[]) => lines.flatMap(({ text }) => text.match(LITERAL) ?? []).map(unformatted);
  const left = valuesOf(fresh);
  return valuesOf(old)
    .filter((value) => value !== '==')
    .some((value) => !left.includes(value) || left.splice(left.indexOf(value), 1).length === 0);
}

const isCheckLine = (text: string) =>
  CHECK.test(text) && !DECLARATION.test(text) && !/\bt\.(?:Run|test|plan|log)/i.test(text);
const isCodeLine = (text: string) => !COMMENT.test(text);
const withoutStrings = (text: string) => text.replace(/(['"`])(?:\\.|(?!\1).)*\1/g, '""');
/** Without what a formatter alters. */
const unformatted = (text: string) => text.replace(/[\s'"`;,]/g, '');
