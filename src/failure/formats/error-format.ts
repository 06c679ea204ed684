import { makeFrame } from '../frames.js';
import { lineCounter, toMessage } from '../lines.js';
import type { ParsedError, Reader } from '../reader.js';
import type { FailureKind } from '../types.js';
import { readStack } from './stacks.js';

/** Describes how a tool prints one error. */
export interface ErrorFormat {
  /** The pattern is tried only on output that holds one of these. */
  marks: string[];
  /**
   * Matches the error, over several lines if need be. Its named groups are `message` and, where the tool prints them,
   * `type`, `file`, `line`, `name` (the function) and `detail` (more lines of the message).
   */
  pattern: RegExp;
  /** The syntax of the frames that follow. Without a frame or a `file`, the match is not taken for this error. */
  stack?: RegExp;
}

/** How many characters after an error are searched for its stack. */
const STACK_REACH = 20_000;

export function errorReader({ marks, pattern, stack }: ErrorFormat, kind?: FailureKind): Reader<ParsedError> {
  return {
    marks,
    read(lines) {
      const text = lines.join('\n');
      const match = pattern.exec(text);
      if (!match) return undefined;
      const { type, message = '', detail = '', file, line, name } = match.groups ?? {};
      const end = match.index + match[0].length;
      const stacked = (stack && readStack(text.slice(end, end + STACK_REACH), stack)?.frames) ?? [];
      const frames = stacked.length === 0 && file ? [makeFrame(file, line, name)] : stacked;
      if (stack && frames.length === 0) return undefined;
      const [first, ...rest] = `${message.replace(/\n +\| /g, ' ')}\n${detail.replace(/^\n+/, '')}`.split('\n');
      const at = lineCounter(text)(match.index);
      return { at, kind, error_type: type ?? null, message: toMessage(first, rest), frames };
    },
  };
}
