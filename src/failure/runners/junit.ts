import { java } from '../crashes/java.js';
import { makeFrame } from '../frames.js';
import { allMatches, firstMatch, toMessage, until } from '../lines.js';
import type { ParsedError, Reader } from '../reader.js';
import { type Run, readCounts, toTest } from './run.js';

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
    const [first] = reports;
    const error = first && java.read(until(lines, REPORT, first.at + 1));
    return {
      tests: [
        ...reports.flatMap(({ test }) => toTest(test, 'failed')),
        ...recapped.flatMap(({ groups: [suite, method] }) => toTest(`${suite}.${method}`, 'failed')),
        ...listed.flatMap(({ groups: [name = '', word] }) => toTest(idOf(name), word)),
      ],
      counts: readCounts(lines, TOTALS),
      finding: error ? { ...error, ...first, isLogged: false } : first ? readBrief(lines, first.at) : readRecap(lines),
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

/** Gradle gives only the type and the place unless asked for more. */
function readBrief(lines: string[], at: number): ParsedError | undefined {
  const [, type, file = '', line] = /^\s+([\w.$]+) at (\S+):(\d+)$/.exec(lines[at + 1] ?? '') ?? [];
  return type ? { at, error_type: type, message: '', frames: [makeFrame(file, line)] } : undefined;
}

/** Surefire's closing list, which is what `| tail` leaves. */
function readRecap(lines: string[]): ParsedError | undefined {
  const recap = firstMatch(lines, RECAP);
  if (!recap) return undefined;
  const [suite, method, line, type, message] = recap.groups;
  const frames = line ? [makeFrame(`${suite}.java`, line, method)] : [];
  const finding = { at: recap.at, error_type: type ?? null, message: toMessage(message), frames };
  return type ? finding : { ...finding, kind: 'assertion_failure' };
}
