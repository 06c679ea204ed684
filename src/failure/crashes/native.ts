import { makeFrame } from '../frames.js';
import { allMatches, firstMatch, seek, toMessage, until } from '../lines.js';
import { firstError, type ParsedError, type Reader } from '../reader.js';
import type { Frame } from '../types.js';

const REPORT = /^(?:==\d+== ?)?(?:ERROR|WARNING|SUMMARY): (\w+Sanitizer): (.*)/;
const FRAME = /^\s*#\d+ +(?:0x[\da-f]+ in )?(\S.*?) ((?:[A-Za-z]:)?[^\s:()]{1,300}):(\d+)(?::\d+)?(?: \(.*\))?$/;
const UNDEFINED = /^((?:[A-Za-z]:)?[^\s:]+):(\d+):\d+: runtime error: (.*)/;

/** The reports of the sanitizers for C and C++. */
export const native: Reader<ParsedError> = {
  marks: ['Sanitizer: ', ': runtime error: '],
  read: (lines) => firstError([readReport, readUndefined].flatMap((read) => read(lines) ?? [])),
};

function readReport(lines: string[]): ParsedError | undefined {
  const report = firstMatch(lines, REPORT);
  if (!report) return undefined;
  const [tool, text = ''] = report.groups;
  const summary = firstMatch(
    lines,
    /^SUMMARY: \w+: ([A-Za-z][\w-]*(?: race)?)(?: (\S+?):(\d+)(?::\d+)? in (.*))?/,
    report.at,
  );
  const [named, file, line, name] = summary?.groups ?? [];
  const frames = readStack(lines, report.at);
  const isLeak = tool === 'LeakSanitizer' || text.includes(' leaked in ');
  return {
    at: report.at,
    error_type: isLeak ? 'memory-leak' : (named ?? /^(?:attempting )?([\w-]+(?: race)?)/.exec(text)?.[1] ?? null),
    message: toMessage(text.replace(/ (?:at pc |\(pc |\(pid=).*/, '')),
    frames: frames.length === 0 && file ? [makeFrame(file, line, name)] : frames,
    kind: 'runtime_exception',
  };
}

function readUndefined(lines: string[]): ParsedError | undefined {
  const match = firstMatch(lines, UNDEFINED);
  if (!match) return undefined;
  const [file = '', line, message] = match.groups;
  const frames = FRAME.test(lines[match.at + 1] ?? '') ? readStack(lines, match.at) : [makeFrame(file, line)];
  return { at: match.at, error_type: null, message: toMessage(message), frames, kind: 'runtime_exception' };
}

/** The first stack is where it went wrong. Later ones show where the memory was allocated or freed. */
function readStack(lines: string[], from: number): Frame[] {
  const stack = until(lines, /^(?!\s*#\d)/, seek(lines, /^\s*#0 /, from));
  return allMatches(stack, FRAME).map(({ groups: [name = '', file = '', line] }) => {
    const frame = makeFrame(file, line, name);
    return { ...frame, in_project: frame.in_project && !/^_[_I]/.test(name) };
  });
}
