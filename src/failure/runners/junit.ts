import { java } from '../crashes/java.js';
import { makeFrame } from '../frames.js';
import { allMatches, type Match, toMessage, until } from '../lines.js';
import type { ParsedError, Reader } from '../reader.js';
import { type Run, readCounts, readEach, toTest } from './run.js';

/** How Surefire, JUnit 4, Gradle and the console launcher start the report of a failed test. */
const REPORT =
  /^(?:\[ERROR\] )?(?!Tests run)([\w.$]+(?:\(\S*\))?(?:\[.*\])?) +(?:-- )?Time elapsed: .*<<< (?:FAILURE|ERROR)!$|^\d+\) (\w+(?:\[.*\])?\([\w.$]+\))$|^([\w.$]+ > .+) FAILED$|^ {2}JUnit \w+:(\w+:.+)$/;
const TOTALS =
  /^(?:\[\w+\] )?(Tests run: \d+, +Failures: \d+(?:, Errors: \d+, Skipped: \d+)?)(?:, Flakes: \d+)?$|^OK \((\d+ tests?)\)$|^(\d+ tests?) completed(, .*)|^\[ +(\d+) tests (successful|failed|skipped) +\]$/;
const RECAP = /^\[ERROR\] {3}([\w$]+)\.([\w$]+)(?::(\d+))?\S* (?:» (\w+) ?)?(.*)/;

export const junit: Reader<Run> = {
  marks: ['Tests run: ', '<<< ', 'JUnit ', 'OK (', ' FAILED\n'],
  read(lines) {
    const reports = allMatches(lines, REPORT).map(({ at, groups }) => ({ at, test: idOf(groups.find(Boolean) ?? '') }));
    const recapped = reports.length > 0 ? [] : allMatches(lines, RECAP);
    const listed = allMatches(lines, /^([\w.$]+ > .+) (PASSED|SKIPPED)$/);
    return {
      tests: [
        ...reports.flatMap(({ test }) => toTest(test, 'failed')),
        ...recapped.flatMap(({ groups: [suite, method] }) => toTest(`${suite}.${method}`, 'failed')),
        ...listed.flatMap(({ groups: [name = '', word] }) => toTest(idOf(name), word)),
      ],
      counts: readCounts(lines, TOTALS),
      errors: [...readEach(reports, (report) => readReport(lines, report)), ...readEach(recapped, readRecap)],
    };
  },
};

/** `Class.method`, however the tool wrote it. */
function idOf(printed: string): string {
  return printed
    .replace(/^(\w+(?:\[.*\])?)\(((?:\w+\.)+[\w$]+|\w+Tests?)\)$/, '$2.$1')
    .replace(/ > |:/, '.')
    .replace(/\(\)$/, '');
}

function readReport(lines: string[], { at, test }: { at: number; test: string }): ParsedError | undefined {
  const error = java.read(until(lines, REPORT, at + 1));
  if (error) return { ...error, at, test, isLogged: false };
  // Gradle gives only the type and the place, unless it is asked for more.
  const [, type, file, line] = /^\s+([\w$]+\.[\w.$]+)(?: at (\S+):(\d+))?$/.exec(lines[at + 1] ?? '') ?? [];
  return type ? { at, test, error_type: type, message: '', frames: file ? [makeFrame(file, line)] : [] } : undefined;
}

/** A line of Surefire's closing list, which is all that `| tail` leaves. */
function readRecap({ at, groups: [suite, method, line, type, message] }: Match): ParsedError {
  const frames = line ? [makeFrame(`${suite}.java`, line, method)] : [];
  const error = { at, test: `${suite}.${method}`, error_type: type ?? null, message: toMessage(message), frames };
  return type ? error : { ...error, kind: 'assertion_failure' };
}
