import { makeFrame } from '../frames.js';
import { indentOf, isLogLine, seek, toMessage } from '../lines.js';
import { chain, firstError, type ParsedError, type Reader } from '../reader.js';
import type { Frame, ReportedError } from '../types.js';

const FRAME = /^\s*File "([^"]+)", line (\d+)(?:, in (.+))?$/;
const EXCEPTION = /^\s*((?:[\w<>]+\.)*_?[A-Za-z]\w*)(?:: ?(.*))?$/;
const LINK = /^\s*(?:The above exception was the direct cause|During handling of the above exception)/;
const MESSAGE_END =
  /^\s*(?:$|Traceback \(|File "|[-=+]{5}|\+-|```|\[?\d{4}-\d\d-\d\d|(?:INFO|DEBUG|WARNING|ERROR)\b|make[:[]|npm |Process completed )/;

interface Traceback {
  at: number;
  end: number;
  indent: number;
  /** Outermost first. */
  errors: ReportedError[];
}

/** A traceback, whole or with its head cut off. One that the program outlived yields to one that ended the program. */
export const python: Reader<ParsedError> = {
  marks: ['File "'],
  read(given) {
    // An exception group draws a rail down the left of its tracebacks.
    const lines = given.map((line) => line.replace(/^( +)[|+](?: |$)/, '$1  '));
    const findings = readChains(lines).flatMap(({ at, errors, end }, index, all) => {
      const finding = chain(errors, at);
      const above = lines[at - 1] ?? '';
      const wasSurvived = index < all.length - 1 && !/^(?:Exception in thread|Process) /.test(above);
      const isLogged = wasSurvived || above.startsWith('Exception ignored') || isLogLine(lines[end]);
      return finding ? { ...finding, isLogged } : [];
    });
    return firstError(findings);
  },
};

/** Python prints a cause before the error that it led to, and a group before its members. */
function readChains(lines: string[]): Traceback[] {
  const chains: Traceback[] = [];
  for (let end = 0, at = seek(lines, FRAME); at < lines.length; at = seek(lines, FRAME, end)) {
    const next = readTraceback(lines, at);
    const last = chains.at(-1);
    const isMember = last?.errors[0]?.error_type?.endsWith('Group') && next.indent > last.indent;
    const isEffect = lines.slice(end, at).some((line) => LINK.test(line));
    if (last && (isMember || isEffect)) {
      const earlier = last.errors.slice(0, 20);
      last.errors = isMember ? [...earlier, ...next.errors] : [...next.errors, ...earlier];
      last.end = next.end;
    } else if (next.errors.length > 0) chains.push(next);
    end = next.end;
  }
  return chains;
}

/** The type and message from an exception's line and those after it. */
export function readPythonException([first = '', ...rest]: string[]): Omit<ReportedError, 'frames'> | undefined {
  const [, type, message] = EXCEPTION.exec(first) ?? [];
  return type ? { error_type: type, message: toMessage(message, rest) } : undefined;
}

function readTraceback(lines: string[], from: number): Traceback {
  const indent = indentOf(lines[from]);
  const frames: Frame[] = [];
  let at = from;
  for (; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const [, file, number, name] = FRAME.exec(line) ?? [];
    if (file) frames.push(makeFrame(file, number, name));
    else if (line && (indent > 0 ? indentOf(line) < indent : /^[\w.]+(?:Error|Exception)\b/.test(line))) break;
  }
  const end = seek(lines, MESSAGE_END, at + 1);
  const exception = readPythonException(lines.slice(at, end));
  const errors = exception ? [{ ...exception, frames: frames.reverse() }] : [];
  return { at: Math.max(0, from - 1), end, indent, errors };
}
