import { python, readPythonException } from '../crashes/python.js';
import { makeFrame } from '../frames.js';
import { allMatches, dedent, type Match, seek, toMessage, until } from '../lines.js';
import { chain, type ParsedError, type Reader } from '../reader.js';
import type { Frame, ReportedError } from '../types.js';
import { type Run, readCounts, readEach, type Test, toTest } from './run.js';

const SUMMARY =
  /^(?:\[gw\d+\] \[ *\d+%\] )?(PASSED|FAILED|ERROR|XFAIL|XPASS) (\S+\.py(?:::[^\s[]+(?:\[.*?\])?)?)(?: - (.*))?$/;
const VERBOSE = /^([^\s:]+\.py::\S.*?) (PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS)\b/;
const TOTALS = /^(?:=+ )?((?:\d+ [a-z]+(?: [a-z]+)?, )*\d+ [a-z]+|no tests ran) in [\d.]+(?:s| seconds)\b/;
const HEADING = /^_+ (?!_ )(.+) _+$/;
const REPORT_END = /^_+ (?!_ ).+ _+$|^={3,}|^-{3,} Captured /;
const LOCATION = /^((?:[A-Za-z]:)?[^\s:][^:]*\.py|<[^>]+>):(\d+):(?: in (\S+)| ([\w.]+))?$/;
const LINK = /^(?:The above exception was the direct cause|During handling of the above exception)/;
const ONE_LINE = /^(\S+\.py):(\d+): ((?:assert|[\w.]+:) .*)/;
const MARKED = /^E(?: |$)/;

export const pytest: Reader<Run> = {
  marks: [
    '.py',
    ...['passed', 'failed', 'skipped', 'deselected', 'warning', 'warnings', 'error', 'errors', 'ran'].map(
      (word) => `${word} in `,
    ),
  ],
  read(lines) {
    const tests = [
      ...allMatches(lines, SUMMARY).flatMap(({ groups: [word, id] }) => (id?.includes('::') ? toTest(id, word) : [])),
      ...allMatches(lines, VERBOSE).flatMap(({ groups: [id, word] }) => toTest(id, word)),
    ];
    // Other runners print a lone E too.
    const errors = lines.some((line) => line.includes('.py')) ? readErrors(lines, tests) : [];
    return { tests, counts: readCounts(lines, TOTALS), errors };
  },
};

function readErrors(lines: string[], tests: Test[]): ParsedError[] {
  const headings = allMatches(lines, HEADING).map(({ at }) => at);
  // The first report has no heading under --tb=line, or where the output was cut.
  const firstError = seek(lines, /^E {3}/);
  if (firstError < (headings[0] ?? lines.length))
    headings.unshift(lines.slice(0, firstError).findLastIndex((line) => REPORT_END.test(line)));
  const unread = new Set(tests.flatMap(({ name, status }) => (status === 'failed' ? name : [])));
  const reported = readEach(headings, (start) => {
    const error = readPytestReport(until(lines, REPORT_END, start + 1), start + 1);
    const title = HEADING.exec(lines[start] ?? '')?.[1]
      ?.replace(/^ERROR at \w+ of /, '')
      .replace(/^(\w+)\./, '$1::');
    const test = error && [...unread].find((name) => name.endsWith(`::${title}`));
    if (test) unread.delete(test);
    return test ? { ...error, test } : error;
  });
  const summaries = allMatches(lines, SUMMARY).filter(
    ({ groups: [word = '', id = '', text] }) => text && /^[FE]/.test(word) && (reported.length === 0 || unread.has(id)),
  );
  const places = reported.length === 0 ? allMatches(lines, ONE_LINE) : [];
  return [...reported, ...readEach(summaries, (summary) => readSummary(summary, places[summaries.indexOf(summary)]))];
}

/** The traceback of one test, in any of pytest's styles. */
export function readPytestReport(report: string[], at: number): ParsedError | undefined {
  if (!report.some((line) => line.startsWith('E   '))) {
    if (report.some((line) => line.endsWith(': DocTestFailure'))) {
      const message = toMessage('', until(report, /^$/, seek(report, /^Expected/)));
      return { at, kind: 'assertion_failure', error_type: 'DocTestFailure', message, frames: readFrames(report) };
    }
    const native = at > 0 ? python.read(report) : undefined;
    return native && { ...native, at, isLogged: false };
  }
  const parts: string[][] = [[]];
  for (const line of report) {
    if (LINK.test(line)) parts.push([]);
    else parts.at(-1)?.push(line);
  }
  return chain(parts.map(readError).reverse(), at);
}

function readError(lines: string[]): ReportedError {
  const marked = dedent(until(lines, /^(?!E(?: |$))/, seek(lines, MARKED)).map((line) => line.slice(1)));
  const frames = readFrames(lines);
  // A syntax error is quoted with its own place before it.
  const quoted = marked[0]?.trim().startsWith('File "') ? python.read(marked) : undefined;
  if (quoted) return { ...quoted, frames: [...quoted.frames, ...frames] };
  return { ...readMessage(marked), frames };
}

function readMessage(lines: string[]): Omit<ReportedError, 'frames'> {
  const [first = '', ...rest] = lines;
  const exception = first.startsWith('assert ') ? undefined : readPythonException(lines);
  return (
    exception ?? { error_type: first.startsWith('assert ') ? 'AssertionError' : null, message: toMessage(first, rest) }
  );
}

/** The long style lists a function's source before its place, and the short style names it after. */
function readFrames(lines: string[]): Frame[] {
  const frames: Frame[] = [];
  let listed: string | undefined;
  for (const line of lines) {
    listed ??= /^[> ] {3}\s*(?:async )?def (\w+)/.exec(line)?.[1];
    const [, file, number, name] =
      LOCATION.exec(line) ?? /^file (.+), line (\d+)$/.exec(line) ?? ONE_LINE.exec(line)?.slice(0, 3) ?? [];
    if (!file) continue;
    frames.push(makeFrame(file, number, name ?? listed));
    listed = undefined;
  }
  return frames.reverse();
}

/** All that is left under `--tb=no`, `--tb=line` or `| tail`. */
function readSummary({ at, groups: [, test = '', brief = ''] }: Match, place: Match | undefined): ParsedError {
  const [file, line, text = brief] = place?.groups ?? [];
  return { at, ...readMessage([text]), frames: file ? [makeFrame(file, line)] : [], test };
}
