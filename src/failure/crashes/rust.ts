import { makeFrame } from '../frames.js';
import { allMatches, firstMatch, toMessage, until } from '../lines.js';
import type { ParsedError, Reader } from '../reader.js';

const PANIC = /^\s*thread '[^']*'(?: \(\d+\))? (?:panicked at (.*)|(has overflowed its stack))/;
const LOCATION = /(?:^|', )([^']+):(\d+):\d+:?$/;
const MESSAGE_END = /^\s*(?:note: |stack backtrace:|thread '|failures:|---- |error: |test \S+ \.\.\. )|^$/;

export const rust: Reader<ParsedError> = {
  marks: ["thread '"],
  read(lines) {
    const panic = firstMatch(lines, PANIC);
    if (!panic) return undefined;
    const { at, groups } = panic;
    const [site, overflow] = groups;
    if (!site) return { at, error_type: null, message: `stack overflow: thread ${overflow}`, frames: [] };
    // Before Rust 1.73 the message came first, in quotes, and the location after it.
    const report = [site, ...until(lines, MESSAGE_END, at + 1)];
    const location = firstMatch(report, LOCATION);
    const [first, ...rest] = site.startsWith("'")
      ? report.map((line) => line.replace(LOCATION, (match) => (match.startsWith("'") ? '' : match)).replace(/^'/, ''))
      : report.slice(1);
    const top = location && makeFrame(location.groups[0] ?? '', location.groups[1]);
    const frames = readBacktrace(lines, at + report.length);
    const isListed = frames.some(({ file, line }) => line === top?.line && file.endsWith(top.file));
    return {
      at,
      error_type: 'panic',
      message: toMessage(first, rest),
      frames: top && !isListed ? [top, ...frames] : frames,
    };
  },
};

function readBacktrace(lines: string[], header: number) {
  const stack = lines[header]?.endsWith('stack backtrace:') ? until(lines, /^(?!\s)/, header + 1) : [];
  return allMatches(stack, /^\s+at (.+?):(\d+)(?::\d+)?$/).map(({ at, groups: [file = '', line] }) =>
    makeFrame(file, line, stack[at - 1]?.replace(/^\s*\d+: +(?:0x[\da-f]+ - )?/, '')),
  );
}
