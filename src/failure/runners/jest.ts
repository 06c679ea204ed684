import { readJsError } from '../crashes/javascript.js';
import { compilers } from '../diagnostics/compilers.js';
import { makeFrame } from '../frames.js';
import { allMatches, dedent, indentOf, type Match, seek, until } from '../lines.js';
import type { ParsedError, Reader } from '../reader.js';
import type { Frame } from '../types.js';
import { Outline, type Run, readCounts, readEach, type Test, toTest } from './run.js';

const REPORT = /^ {2}● (?!Console$|Validation |Deprecation |Cannot log after)(.+)/;
const REPORT_END = /^ {2}● |^ ?(?:PASS|FAIL) |^Test Suites: |^Summary of all|^-{5,}\|/;
const SUITE_FAILED = 'Test suite failed to run';

export const jest: Reader<Run> = {
  marks: ['  ● ', 'Test Suites: ', 'Tests:  '],
  read(lines) {
    const reports = allMatches(lines, REPORT);
    const failed = reports.flatMap((report) =>
      nameOf(report) === SUITE_FAILED ? [] : toTest(nameOf(report), 'failed'),
    );
    return {
      tests: [...failed, ...readList(lines)],
      counts: readCounts(lines, /^Tests: {2,20}(\d.*\d total|0 total)/),
      errors: readEach(reports, (header) => readReport(lines, header)),
    };
  },
};

function nameOf({ groups: [title = ''] }: Match): string {
  return title.replaceAll(' › ', ' > ');
}

/**
 * Under Babel, jest names a frame after the identifier at its position, and not after its function.
 * The real name is then its alias, or what the caller's frame was named in the same way.
 */
function withRealName(frames: Frame[], report: string[]): Frame[] {
  const caret = seek(report, /^ +\| +\^$/);
  const identifier = /^[\w$]+/.exec(report[caret - 1]?.slice((report[caret]?.length ?? 0) - 1) ?? '')?.[0];
  const own = frames.findIndex((frame) => frame.in_project);
  const [name, alias] = frames[own]?.function?.replace(/\]$/, '').split(' [as ') ?? [];
  if (!identifier || name?.split('.').at(-1) !== identifier) return frames;
  const real = alias ?? (frames[own + 1]?.in_project ? frames[own + 1]?.function : null) ?? null;
  return frames.map((frame, depth) => (depth === own ? { ...frame, function: real } : frame));
}

function readList(lines: string[]): Test[] {
  let outline: Outline | undefined;
  return lines.flatMap((line) => {
    if (/^ ?(?:PASS|FAIL) /.test(line)) outline = new Outline();
    else if (!line.startsWith('  ')) outline = undefined;
    else if (outline) {
      const [, sign, title = line.trim()] = /^ +([✓√✕×]|○ skipped|✎ todo) (.+)/.exec(line) ?? [];
      return toTest(outline.enter(indentOf(line), title.replace(/ \([\d.]+ m?s\)$/, '')), sign);
    }
    return [];
  });
}

function readReport(lines: string[], header: Match): ParsedError | undefined {
  const report = dedent(until(lines, REPORT_END, header.at + 1));
  const test = nameOf(header);
  if (test !== SUITE_FAILED) {
    const finding = readJsError(report, header.at);
    return finding && { ...finding, frames: withRealName(finding.frames, report), test };
  }
  const typeError = compilers.read(report);
  if (typeError) return { ...typeError, at: header.at };
  // Pages of advice come before a syntax error.
  const syntaxError = report.findIndex((line) => line.startsWith('SyntaxError: '));
  const finding = readJsError(report.slice(Math.max(0, syntaxError)), header.at);
  if (!finding || syntaxError < 0) return finding;
  const [, file, message, line] = /^(.{1,300}?\.\w+): (.*) \((\d+):\d+\)/.exec(finding.message) ?? [];
  if (file && message) return { ...finding, message, frames: [makeFrame(file, line), ...finding.frames] };
  const [, path, row] = /^(\S+):(\d+)$/.exec(report[syntaxError - 4] ?? '') ?? [];
  return path ? { ...finding, frames: [makeFrame(path, row), ...finding.frames] } : finding;
}
