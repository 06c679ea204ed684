import { makeFrame } from '../frames.js';
import { allMatches, firstMatch, seek, toMessage, until } from '../lines.js';
import { chain, type ParsedError, type Reader } from '../reader.js';
import type { ReportedError } from '../types.js';

const FATAL = /^(?:\[[^\]]{1,40}\] )?(?:PHP )?(Fatal|Parse) error: +(.*)/;
const THROWN = /^(?:Uncaught|Next) ([\w\\]+):? ?(.*)/;
const SITE = /(?:^| )in ((?:[A-Za-z]:)?[^\s:]{1,300}|Command line code)(?::| on line )(\d+)$/;
const CALL = /^#\d+ (?:(.+?)\((\d+)\)|\[internal function\]): ([^(]+)/;
const REJECTED_SOURCE = /^(?:Cannot (?:re)?declare|Declaration of|Class \S+ contains|Cannot use|Namespace declaration)/;

export const php: Reader<ParsedError> = {
  marks: ['Fatal error: ', 'Parse error: '],
  read(lines) {
    const fatal = firstMatch(lines, FATAL);
    if (!fatal) return undefined;
    const { at, groups } = fatal;
    const [level, text = ''] = groups;
    if (THROWN.test(text)) {
      // PHP prints the deepest cause first, and each error that wraps it after `Next`.
      const report = [text, ...until(lines, /^\s+thrown in /, at + 1)];
      const errors = allMatches(report, THROWN).map((thrown) =>
        readThrown(thrown.groups[0], [thrown.groups[1] ?? '', ...until(report, THROWN, thrown.at + 1)]),
      );
      return chain(errors.reverse(), at);
    }
    const [, file, line] = SITE.exec(text) ?? [];
    if (!file) return undefined;
    return {
      at,
      error_type: level === 'Parse' ? 'ParseError' : null,
      message: toMessage(text.replace(SITE, '')),
      frames: [makeFrame(file, line)],
      ...(REJECTED_SOURCE.test(text) && { kind: 'compile_error' }),
    };
  },
};

/** A line of the trace names a place and the function called there, so each place lies in the next line's function. */
function readThrown(type: string | undefined, lines: string[]): ReportedError {
  const end = seek(lines, SITE);
  const [, file, line] = SITE.exec(lines[end] ?? '') ?? [];
  const calls = allMatches(lines, CALL).map(({ groups }) => groups);
  const frames = [[file, line], ...calls].flatMap(([path, number], depth) =>
    path ? makeFrame(path, number, calls[depth]?.[2]) : [],
  );
  const [first, ...rest] = lines.slice(0, end + 1).map((text) => text.replace(SITE, '').replace(/, called in .*/, ''));
  return { error_type: type ?? null, message: toMessage(first, rest), frames };
}
