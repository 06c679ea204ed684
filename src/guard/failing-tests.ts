import path from 'node:path';
import { LONGEST_LINE } from '../cheats/fault.js';
import { indentOf } from '../failure/lines.js';
import { toSlashes } from '../system/paths.js';

/** What a failed run said about where it failed. */
export interface FailedRun {
  /** As the runner names them. */
  tests: string[];
  output: string;
  /** A check failed or the code crashed. A timeout, a compile error or a missing name may be the test's own fault. */
  showsBug: boolean;
}

/** The lines of one test, counted from 1, with both ends included. */
export interface Span {
  start: number;
  end: number;
  title: string;
}

const TITLED =
  /^\s*(?:await |t\.|\]\s*\)\s*(?=\())?(?:[xf]?(?:it|test|specify|Run)(?:\.\w+)*(?:\(.*\)(?=\())?|(?<=\)))\s*[( ]\s*(['"`])((?:\\.|(?!\1).)*)\1/;
const NAMED = /^\s*(?:(?:async|pub|public|static) )*(?:def|func|fn|void|function|fun) (?:\([^)]*\) )?(\w+)/;
const MARK = /^\s*(?:@|#\[)/;

/** Every test in a file, found by indentation, which needs no parser for each language. */
export function findTests(lines: string[]): Span[] {
  return lines.flatMap((line, index) => {
    if (line.length > LONGEST_LINE) return [];
    const name = NAMED.exec(line)?.[1];
    const isTest =
      name &&
      (/^test/i.test(name) ||
        /^\s*(?:@|#\[).*test/i.test(
          lines.slice(Math.max(0, index - 2), index).findLast((above) => MARK.test(above)) ?? '',
        ));
    const title = isTest ? name : TITLED.exec(line)?.[2]?.replace(/\\(.)/g, '$1');
    return title === undefined ? [] : [{ start: startOf(lines, index) + 1, end: endOf(lines, index) + 1, title }];
  });
}

/** The tests of a file that a run reported as failing, by their name or by a line in them. */
export function findFailingTests(file: string, lines: string[], run: FailedRun): Span[] {
  const reported = reportedLines(file, run.output);
  const tests = findTests(lines);
  const failing = tests.filter(
    (test) => run.tests.some((name) => isNameOf(name, test.title)) || reported.some((line) => contains(test, line)),
  );
  // A test with subtests fails with them, and its other subtests are not at fault.
  return failing.filter((test) => !failing.some((inner) => inner !== test && contains(test, inner.start)));
}

/** Whether a run says that a file failed, and not where in it. Codex's Linux sandbox does that to `node --test`. */
export function isBlamedAsWhole(file: string, { tests, output }: FailedRun): boolean {
  const isNamed = tests.some((name) => `/${toSlashes(name)}`.endsWith(`/${file}`));
  return isNamed && reportedLines(file, output).every((line) => line === 1);
}

export function contains({ start, end }: Span, line: number): boolean {
  return line >= start && line <= end;
}

/** The lines that enclose a line, by indentation, innermost first. */
export function enclosingLines(lines: string[], line: number): string[] {
  let depth = indentOf(lines[line - 1] ?? '');
  return lines
    .slice(0, line - 1)
    .reverse()
    .filter((above) => {
      const isOuter = above !== '' && indentOf(above) < depth;
      if (isOuter) depth = indentOf(above);
      return isOuter;
    });
}

/** The lines of a file that stack traces in the output point at. */
function reportedLines(file: string, output: string): number[] {
  const name = path.posix.basename(file);
  const found: number[] = [];
  for (let at = output.indexOf(name); at >= 0; at = output.indexOf(name, at + 1)) {
    const folders = /[^\s('"]*$/.exec(output.slice(Math.max(0, at - 300), at))?.[0].replaceAll('\\', '/') ?? '';
    const shown = `/${folders.replace(/^(?:\.\.?\/)+/, '')}${name}`;
    const line = /^(?::|", line |\()(\d+)/.exec(output.slice(at + name.length, at + name.length + 16))?.[1];
    if (line && (shown.endsWith(`/${file}`) || `/${file}`.endsWith(shown))) found.push(Number(line));
  }
  return found;
}

/** Runners put a test's suites before its title, and its parameters after it. Go turns spaces into underscores. */
function isNameOf(name: string, title: string): boolean {
  if (/^\w+$/.test(title) && /^test/i.test(title)) return name.split(/\W+/).includes(title);
  const before = name.slice(0, -title.length);
  return (
    title !== '' && name.replaceAll('_', ' ').endsWith(title.replaceAll('_', ' ')) && /(?:^|[\s:/.#])$/.test(before)
  );
}

/** Takes in the decorators above a test, and the table of an `each([…])`. */
function startOf(lines: string[], index: number): number {
  const depth = indentOf(lines[index] ?? '');
  let start = index;
  for (let above = index - 1; above >= 0 && lines[above] !== ''; above--) {
    const line = lines[above] ?? '';
    if (indentOf(line) > depth || /^\s*[\])]+$/.test(line)) continue;
    if (!MARK.test(line) && !/\.each\b.*[[(`]$/.test(line)) break;
    start = above;
  }
  return start;
}

function endOf(lines: string[], index: number): number {
  const depth = indentOf(lines[index] ?? '');
  let end = index;
  for (let below = index + 1; below < lines.length; below++) {
    const line = lines[below] ?? '';
    if (line === '') continue;
    const isClosing = /^\s*(?:[\])}]|end\b)/.test(line);
    if (indentOf(line) < depth + (isClosing ? 0 : 1)) break;
    end = below;
    // The end of a signature that takes several lines opens the body.
    if (indentOf(line) === depth && !/[{(:]$/.test(line)) break;
  }
  return end;
}
