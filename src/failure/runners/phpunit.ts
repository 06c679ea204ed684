import { makeFrame } from '../frames.js';
import { allMatches, seek, toMessage, until } from '../lines.js';
import { chain, type ParsedError, type Reader } from '../reader.js';
import type { ReportedError } from '../types.js';
import { type Run, readCounts, readEach, type Test, toTest } from './run.js';

const SECTION = /^There (?:was|were) \d+ (\w+)/;
const REPORT = /^\d+\) ([\w\\]+::\w+(?: with data set (?:#\d+|"[^"]*"))?)/;
const FRAME = /^(\S.*\.php):(\d+)$/;

export const phpunit: Reader<Run> = {
  marks: ['PHPUnit ', ', Assertions: ', ' assertion', '\nThere w'],
  read(lines) {
    const tests: (Test & { at: number })[] = [];
    let section = 'failure';
    lines.forEach((line, at) => {
      section = SECTION.exec(line)?.[1] ?? section;
      const [test] = toTest(REPORT.exec(line)?.[1], section);
      if (test) tests.push({ ...test, at });
    });
    const failed = tests.filter(({ status }) => status === 'failed');
    return {
      tests,
      counts: readCounts(lines, /^(Tests: \d+, Assertions: .*)|^OK \((\d+ tests?), \d+ assertions?\)/),
      errors: readEach(failed, ({ at, name }) => {
        const error = readReport(lines, at);
        return error && { ...error, test: name, ...(!error.error_type && { kind: 'assertion_failure' }) };
      }),
    };
  },
};

function readReport(lines: string[], at: number): ParsedError | undefined {
  const report = until(lines, /^\d+\) [\w\\]+::|^--$|^(?:FAILURES|ERRORS)!$/, at + 1);
  const cause = seek(report, /^Caused by$/);
  return chain([report.slice(0, cause), report.slice(cause + 1)].filter((part) => part.length > 0).map(readError), at);
}

function readError(lines: string[]): ReportedError {
  const [first = '', ...rest] = until(lines, FRAME);
  const [, type = null, message = first] = /^([\w\\]*(?:Error|Exception|\\\w+)): ?(.*)/.exec(first) ?? [];
  const frames = allMatches(lines, FRAME).map(({ groups: [file = '', line] }) => makeFrame(file, line));
  return { error_type: type, message: toMessage(message, rest), frames };
}
