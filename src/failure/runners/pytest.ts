import { python, readPythonException } from '../crashes/python.js';
import { makeFrame } from '../frames.js';
import { allMatches, dedent, firstMatch, seek, toMessage, until } from '../lines.js';
import { chain, type ParsedError, type Reader } from '../reader.js';
import type { Frame, ReportedError } from '../types.js';
import { type Run, readCounts, toTest } from './run.js';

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
    // The report's heading is missing under --tb=line, and where the output was cut.
    const firstError = seek(lines, /^E {3}/);
    const start =
      firstError < lines.length
        ? lines.slice(0, firstError).findLastIndex((line) => REPORT_END.test(line))
        : seek(lines, HEADING);
    const title = HEADING.exec(lines[start] ?? '')?.[1]
      ?.replace(/^ERROR at \w+ of /, '')
      .replace(/^(\w+)\./, '$1::');
    const report = until(lines, REPORT_END, start + 1);
    // Other runners print a lone E too.
    const finding = lines.some((line) => line.includes('.py'))
      ? (readReport(report, start + 1) ?? readSummary(lines))
      : undefined;
    const test = tests.find(({ name }) => name.endsWith(`::${title}`))?.name;
    return { tests, counts: readCounts(lines, TOTALS), finding: finding && { ...finding, ...(test && { test }) } };
  },
};

function readReport(report: string[], at: number): ParsedError | undefined {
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
function readSummary(lines: string[]): ParsedError | undefined {
  const summary = allMatches(lines, SUMMARY).find(({ groups: [word, , text] }) => text && /^[FE]/.test(word ?? ''));
  if (!summary) return undefined;
  const [file, line, text] = firstMatch(lines, ONE_LINE)?.groups ?? [];
  const frames = file ? [makeFrame(file, line)] : [];
  return { at: summary.at, ...readMessage([text ?? summary.groups[2] ?? '']), frames, test: summary.groups[1] ?? '' };
}
