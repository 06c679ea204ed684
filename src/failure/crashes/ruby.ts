import { makeFrame } from '../frames.js';
import { allMatches, firstMatch, seek, toMessage, until } from '../lines.js';
import { chain, type ParsedError, type Reader } from '../reader.js';
import type { Frame, ReportedError } from '../types.js';

const HEADER = /^((?:[A-Za-z]:)?(?:<internal:)?[^\s:][^:]*):(\d+):in [`']([^']*)': (.*)/;
const FRAME = /^\s*(?:from |# )?((?:[A-Za-z]:)?(?:<internal:)?[^\s:][^:]*):(\d+)(?::in [`']([^']*)')?$/;
const CLASS = / \(([A-Z][\w:]*)\)$/;
const SYNTAX = /(?:^|: )((?:[A-Za-z]:)?[^\s:]{1,300}\.rb):(\d+): (syntax errors?\b.*)/;

export const ruby: Reader<ParsedError> = {
  marks: [':in `', ":in '", ': syntax error'],
  read(lines) {
    const syntax = firstMatch(lines, SYNTAX);
    if (syntax) {
      const [file = '', line, message] = syntax.groups;
      const frames = [makeFrame(file, line)];
      // Since Ruby 3.4 the reason stands under the source.
      const reason = firstMatch(lines.slice(syntax.at, syntax.at + 12), /^ +\| +\^~* (.*)/)?.groups[0];
      const text = reason ? `syntax error, ${reason}` : message?.replace(CLASS, '');
      return { at: syntax.at, error_type: 'SyntaxError', message: toMessage(text), frames };
    }
    const at = seek(lines, HEADER);
    const errors: ReportedError[] = [];
    // Each cause follows directly, in the same form.
    for (let index = at; HEADER.test(lines[index] ?? ''); ) {
      const body = until(lines, HEADER, index + 1);
      errors.push(readError(lines[index] ?? '', body));
      index += 1 + body.length;
      if (!/^\s+(?:from |\.\.\. )/.test(body.at(-1) ?? '')) break;
    }
    return chain(errors, at);
  },
};

/** The frames among some lines, as Ruby, RSpec or Minitest print them. */
export function readRubyFrames(lines: string[]): Frame[] {
  const places = allMatches(lines, FRAME).filter(({ groups: [file, , name] }) => name || file?.endsWith('.rb'));
  return withoutBuiltIns(places.map(({ groups: [file = '', line, name] }) => makeFrame(file, line, name)));
}

/** A method written in C, such as `fetch`, is given its caller's place. */
function withoutBuiltIns(frames: Frame[]): Frame[] {
  return frames.filter(({ file, line }, depth) => file !== frames[depth + 1]?.file || line !== frames[depth + 1]?.line);
}

function readError(header: string, body: string[]): ReportedError {
  const [, file = '', line, name, message = ''] = HEADER.exec(header) ?? [];
  return {
    error_type: CLASS.exec(message)?.[1] ?? null,
    message: toMessage(message.replace(CLASS, ''), until(body, /^$|^\s+from /)),
    frames: withoutBuiltIns([makeFrame(file, line, name), ...readRubyFrames(body)]),
  };
}
