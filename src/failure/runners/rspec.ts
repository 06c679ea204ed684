import { readRubyFrames } from '../crashes/ruby.js';
import { allMatches, dedent, firstMatch, seek, toMessage, until } from '../lines.js';
import { chain, type ParsedError, type Reader } from '../reader.js';
import type { ReportedError } from '../types.js';
import { type Run, readCounts, readEach, toTest } from './run.js';

const REPORT = /^ {2}\d+\) (.+)/;
const REPORT_END = /^ {2}\d+\) |^Finished in |^An error occurred /;
const CLASS = /^\s*([A-Z]\w*(?:::\w+)*):$/;

export const rspec: Reader<Run> = {
  marks: ['Failure/Error:', ' examples, ', ' example, ', 'rspec ./'],
  read(lines) {
    const failures = seek(lines, /^Failures:$/);
    const reports = allMatches(lines, REPORT).filter(({ at }) => at > failures);
    const recapped = allMatches(lines, /^rspec \S+ # (.+)/);
    const headers = reports.length > 0 ? reports : allMatches(lines, /^An error occurred (?:while loading|in a)/);
    return {
      tests: [...reports, ...recapped].flatMap(({ groups }) => toTest(groups[0], 'failed')),
      counts: readCounts(lines, /^(\d+ examples?, \d+ failures?.*)/),
      errors: readEach(headers, ({ at, groups: [test] }) => readReport(until(lines, REPORT_END, at + 1), at, test)),
    };
  },
};

function readReport(report: string[], at: number, test = ''): ParsedError | undefined {
  const cause = seek(report, /^\s*# --- Caused by: ---$/);
  const causeLines = report.slice(cause + 1).map((line) => line.replace('# ', ''));
  const finding = chain([report.slice(0, cause), causeLines].filter((part) => part.length > 0).map(readError), at);
  return finding && { ...finding, ...(!finding.error_type && { kind: 'assertion_failure' }), test };
}

/** An exception is introduced by its class. Anything else is an expectation that was not met. */
function readError(lines: string[]): ReportedError {
  const text = until(lines, /^\s*(?:# )?\S+:\d+:in /);
  const type = firstMatch(text, CLASS);
  const isException = type && type.groups[0] !== 'Diff';
  const source = seek(text, /^\s*Failure\/Error:/);
  const sourceEnd = text[source]?.endsWith('Error:') ? seek(text, /^$/, source) : source;
  return {
    error_type: isException ? (type.groups[0] ?? null) : null,
    message: toMessage('', dedent(text.slice(isException ? type.at + 1 : sourceEnd < text.length ? sourceEnd + 1 : 0))),
    frames: readRubyFrames(lines),
  };
}
