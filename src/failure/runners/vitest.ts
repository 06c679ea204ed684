import { readJsError } from '../crashes/javascript.js';
import { makeFrame } from '../frames.js';
import { allMatches, firstMatch, indentOf, type Match, seek, until } from '../lines.js';
import type { ParsedError, Reader } from '../reader.js';
import { Outline, type Run, readCounts, readEach, type Test, toTest } from './run.js';

const FILE = String.raw`.{1,200}?\.(?:[cm]?[jt]sx?|vue|svelte)(?::\d+:\d+)?`;
// Pasted text loses the space before its first line.
const FAILED = new RegExp(`^ ?FAIL  ${FILE}(?: > (.+)$| \\[ )`);
const VERBOSE = new RegExp(`^ {1,3}([✓×↓□]) ${FILE} > (.+)`);
const FILE_RESULT = new RegExp(`^ [✓❯↓] ${FILE} \\(\\d+ tests?`);
const UNHANDLED = /^⎯+ (?:Unhandled Rejection|Uncaught Exception|Startup Error) ⎯/;
const SUFFIX = / \d+ms(?: \(re\w+ x\d+\))?$| \[skipped\]$/;

export const vitest: Reader<Run> = {
  marks: [' RUN  v', ' Test Files ', '⎯⎯', 'FAIL  '],
  read(lines) {
    const suites = seek(lines, /^⎯+ Failed Suites/);
    const tests = seek(lines, /^⎯+ Failed Tests/);
    const headers = allMatches(lines, FAILED);
    const failed = headers
      .filter(({ at }) => at < suites || at > tests)
      .flatMap(({ groups }) => toTest(groups[0], 'failed'));
    // The list above the reports leaves out suites in some versions, so the reports name the failures.
    const listed = readList(lines).filter(({ status }) => status !== 'failed' || failed.length === 0);
    return {
      tests: [...failed, ...listed],
      counts: readCounts(lines, /^ {6}Tests {2}(.*)/),
      errors: readEach(headers.length > 0 ? headers : allMatches(lines, UNHANDLED), (header) =>
        readReport(lines, header),
      ),
    };
  },
};

function readList(lines: string[]): Test[] {
  let outline: Outline | undefined;
  return lines.flatMap((line) => {
    const [, sign, name] = VERBOSE.exec(line) ?? [];
    if (name) return toTest(name.replace(SUFFIX, ''), sign);
    if (FILE_RESULT.test(line)) outline = new Outline();
    else if (line === '') outline = undefined;
    const [, mark, title] = /^ {3,}([✓×↓□❯]) (.+)/.exec(line) ?? [];
    if (!outline || !title) return [];
    const full = outline.enter(indentOf(line), title.replace(SUFFIX, '').replace(/ \(\d+\)$/, ''));
    return / \(\d+\)$/.test(title) ? [] : toTest(full, mark);
  });
}

function readReport(lines: string[], header: Match): ParsedError | undefined {
  // Tests that failed with the same error share one report.
  const report = until(lines, /^⎯{3}|^ Test Files /, seek(lines, /^(?! FAIL )/, header.at + 1));
  const finding = readJsError(report, header.at);
  if (!finding) return undefined;
  const [test] = header.groups;
  // Vite wraps the message of a file that it could not transform.
  const [file, line, detail] =
    firstMatch(report, /^(\S+):(\d+):\d+: ERROR: (.*)/)?.groups ??
    firstMatch(report, /^ {2}File: (.+?):(\d+):\d+$/)?.groups ??
    [];
  if (!file) return { ...finding, ...(test && { test }) };
  const lead = finding.message.split('\n', detail ? 2 : 1).join('\n');
  return {
    ...finding,
    kind: 'compile_error',
    message: lead,
    frames: [makeFrame(file.replace(/^\/(?=[^/]+$|src\/)/, ''), line)],
  };
}
