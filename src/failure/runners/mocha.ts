import { readJsError } from '../crashes/javascript.js';
import { allMatches, indentOf, seek, until } from '../lines.js';
import type { ParsedError, Reader } from '../reader.js';
import { Outline, type Run, readCounts, readEach, type Test, toTest } from './run.js';

const SUMMARY = /^ {2}(\d+ (?:passing|failing|pending))(?: \(\w+\))?$/;
const REPORT = /^ {2}\d+\) (.+)/;

export const mocha: Reader<Run> = {
  marks: [' passing (', ' failing\n'],
  read(lines) {
    const summary = seek(lines, SUMMARY);
    if (summary === lines.length) return undefined;
    const reports = allMatches(lines, REPORT)
      .filter(({ at }) => at > summary)
      .map(({ at }) => ({ at, titles: readTitles(lines, at) }));
    return {
      tests: [
        ...reports.flatMap(({ titles }) => toTest(titles.join(' > '), 'failed')),
        ...readList(lines.slice(0, summary)),
      ],
      counts: readCounts(lines, SUMMARY),
      errors: readEach(reports, ({ at, titles }) => readReport(lines, at, titles)),
    };
  },
};

/** A report starts with each suite on a line of its own, and then the test with a colon. */
function readTitles(lines: string[], at: number): string[] {
  const head = lines.slice(at, at + 12);
  return head.slice(0, seek(head, /:$/) + 1).map((line) => line.replace(/^ {2}\d+\) |:$/g, '').trim());
}

function readList(lines: string[]): Test[] {
  const outline = new Outline();
  return lines.flatMap((line) => {
    const [, sign, title] = /^ {2,}(?:([✓✔√-]|\d+\)) )?(\S.*)/.exec(line) ?? [];
    return title ? toTest(outline.enter(indentOf(line), title.replace(/ \(\d+ms\)$/, '')), sign) : [];
  });
}

function readReport(lines: string[], at: number, titles: string[]): ParsedError | undefined {
  const report = until(lines, REPORT, at + titles.length);
  // Mocha adds a diff of its own between the message and the stack.
  const diff = seek(report, /^ {6}(?:\+ expected - actual|actual expected)$/);
  const finding = readJsError([...report.slice(0, diff), ...report.slice(seek(report, /^\s+at /, diff))], at);
  return finding && { ...finding, test: titles.join(' > ') };
}
