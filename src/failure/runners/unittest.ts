import { python } from '../crashes/python.js';
import { allMatches, until } from '../lines.js';
import type { Reader } from '../reader.js';
import { type Run, readCounts, readEach, toTest } from './run.js';

const REPORT = /^(?:FAIL|ERROR): (\w+) \(([\w.]+)\)/;
const VERBOSE = /^(\w+) \(([\w.]+)\)(?: \.\.\. (.*))?$/;

export const unittest: Reader<Run> = {
  marks: [' test in ', ' tests in ', 'FAIL: ', 'ERROR: '],
  read(lines) {
    const reports = allMatches(lines, REPORT);
    const listed = allMatches(lines, VERBOSE).flatMap(({ at, groups }) => {
      // A docstring's first line comes between a test's name and its result.
      const word = groups[2] ?? / \.\.\. (.*)/.exec(lines[at + 1] ?? '')?.[1];
      return toTest(idOf(groups), word);
    });
    const hasRun = lines.some((line) => /^Ran \d+ tests? in /.test(line));
    return {
      tests: [...reports.flatMap(({ groups }) => toTest(idOf(groups), 'failed')), ...listed],
      counts: hasRun ? readCounts(lines, /^(Ran \d+)(?= tests? in )|^(?:OK|FAILED) \((.*)\)$/) : undefined,
      errors: readEach(reports, ({ at, groups }) => {
        const error = python.read(until(lines, /^={20,}$|^Ran \d+ tests? in /, at + 1));
        return error && { ...error, at, isLogged: false, test: idOf(groups) };
      }),
    };
  },
};

/** Before Python 3.11 the parentheses held only the class. */
function idOf([method, scope = '']: (string | undefined)[]): string {
  return scope.endsWith(`.${method}`) ? scope : `${scope}.${method}`;
}
