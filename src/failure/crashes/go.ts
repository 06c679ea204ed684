import { makeFrame } from '../frames.js';
import { firstMatch, seek, toMessage, until } from '../lines.js';
import type { ParsedError, Reader } from '../reader.js';
import type { Frame } from '../types.js';

const PANIC = /^(?:(panic|fatal error): |[\d/]{10} [\d:]{8} http: (panic) serving \S+ )(.*)/;
const GOROUTINE = /^goroutine \d+ .*\]:$/;
const LOCATION = /^\s+(\S.*\.(?:go|s)):(\d+)(?: .*)?$/;
const STANDARD = /^(?:created by )?(?:(?:runtime|testing|reflect|sync|internal|net\/http|time)[./]|panic\()/;

export const go: Reader<ParsedError> = {
  marks: ['goroutine '],
  read: (lines) => readPanic(lines) ?? readRace(lines),
};

function readPanic(lines: string[]): ParsedError | undefined {
  const panic = firstMatch(lines, PANIC);
  const first = seek(lines, GOROUTINE, panic?.at);
  if (!panic || first === lines.length) return undefined;
  const [type, served, message = ''] = panic.groups;
  // After a timeout the first goroutine is the alarm's, and the one that is stuck comes later.
  let frames = readStack(lines, first);
  for (let at = first; at < lines.length && !frames.some((frame) => frame.in_project); ) {
    at = seek(lines, GOROUTINE, at + 1);
    const other = readStack(lines, at);
    if (other.some((frame) => frame.in_project)) frames = other;
  }
  return {
    at: panic.at,
    error_type: type ?? 'panic',
    message: toMessage(message.replace(/ \[recovered.*\]$/, '')),
    frames,
    kind: message.startsWith('test timed out') ? 'timeout' : 'runtime_exception',
    isLogged: Boolean(served),
  };
}

function readRace(lines: string[]): ParsedError | undefined {
  const race = firstMatch(lines, /^WARNING: DATA RACE$/);
  return race && { at: race.at, error_type: null, message: 'DATA RACE', frames: readStack(lines, race.at) };
}

function readStack(lines: string[], header: number): Frame[] {
  const stack = until(lines, /^$|^goroutine \d/, header + 1);
  return stack.flatMap((line, index) => {
    const [, file, number] = LOCATION.exec(line) ?? [];
    if (!file) return [];
    const call = stack[index - 1]?.trim() ?? '';
    const frame = makeFrame(file, number, call.replace(/^created by | in goroutine \d+$|\([^()]*\)$/g, ''));
    return { ...frame, in_project: frame.in_project && !STANDARD.test(call) };
  });
}
