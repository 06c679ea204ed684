import { readRubyFrames } from '../crashes/ruby.js';
import { makeFrame } from '../frames.js';
import { allMatches, toMessage, until } from '../lines.js';
import type { ParsedError, Reader } from '../reader.js';
import { type Run, readCounts, readEach, toTest } from './run.js';

const REPORT = /^ *(?:\d+\) )?(Failure|Error|Skipped):$/;
const REPORT_END = /^ *(?:\d+\) )?(?:Failure|Error|Skipped):$|^\d+ (?:runs|tests), |^(?:bin\/)?rails test /;
const TITLE = /^([A-Z][^#]*#.+?)(?: \[([^[\]]+):(\d+)\])?:$/;
const RESULTS = new Map([
  ['.', 'passed'],
  ['S', 'skipped'],
]);

export const minitest: Reader<Run> = {
  marks: [' assertions, ', 'Failure:\n', 'Error:\n'],
  read(lines) {
    const reports = allMatches(lines, REPORT).flatMap(({ at, groups: [word] }) => {
      const [, name, file, line] = TITLE.exec(lines[at + 1] ?? '') ?? [];
      return name ? { at, word, name, site: file ? [makeFrame(file, line)] : [] } : [];
    });
    const listed = allMatches(lines, /^([A-Z][^#]*#.+) = [\d.]+ s = ([.S])$/);
    const failed = reports.filter(({ word }) => word !== 'Skipped');
    return {
      tests: [
        ...reports.flatMap(({ name, word }) => toTest(name, word)),
        ...listed.flatMap(({ groups: [name, sign = ''] }) => toTest(name, RESULTS.get(sign))),
      ],
      counts: readCounts(lines, /^(\d+ (?:runs|tests), \d+ assertions, .*)/),
      errors: readEach(failed, ({ at, word, name, site }) => {
        const error = readError(until(lines, REPORT_END, at + 2), word === 'Error');
        return { ...error, at, frames: [...site, ...error.frames], test: name };
      }),
    };
  },
};

function readError(lines: string[], isException: boolean): Omit<ParsedError, 'at'> {
  const [first = '', ...rest] = until(lines, /^\s+\S+:\d+:in /);
  const [, type = null, message = first] = (isException && /^([\w:]+): (.*)/.exec(first)) || [];
  const error = { error_type: type, message: toMessage(message, rest), frames: readRubyFrames(lines) };
  return isException ? error : { ...error, kind: 'assertion_failure' };
}
