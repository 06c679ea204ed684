import { makeFrame } from '../frames.js';
import { firstMatch, indentOf, isLogLine, seek, toMessage, until } from '../lines.js';
import { chain, type ParsedError, type Reader } from '../reader.js';
import type { Frame, ReportedError } from '../types.js';

export const JS_FRAME =
  /^\s*(?:at|❯) (?:.*:\d+:\d+\)?|.* \((?:<anonymous>|native|index \d+|[^()]+\.[cm]?[jt]sx?:\d+)\)|\S+\.[cm]?[jt]sx?:\d+)(?: \{|,)?$/;
const HEADER = /^(?:Uncaught (?:\(in promise\) )?)?\[?([A-Z][\w$]*)(?: \[([\w$]+)\])?(?:: ?(.*))?$/;
const ERROR_NAME = /(?:Error|Exception)$/;
const HEADER_IN_LINE = /(?<![\w$.])(?:[A-Z][\w$]{0,60})?(?:Error|Exception)(?: \[\w{1,60}\])?(?::|$)/;
const CLASS_FIRST = /^(?:[A-Z][a-z]+){2,8}(?: \[\w+\])?: /;
const CAUSE = /^\s*(?:\[cause\]: |cause: (?=\w*Error)|Caused by: |Cause:(?: |$))/;
const MORE_OUTPUT = /^(?!$|\}$|Node\.js v|Bun v|npm |error Command| ?ELIFECYCLE|make[:[])/;
const CARET = /^\s*\^+$/;
const SOURCE_LINE = /^\s*(?:> *)?\d+ ?\|/;
const THROW_SITE = /^\s*(?:Exception during run: )?(\S.*):(\d+)$/;

/** An error that ended Node, or else the first stack trace that was printed. */
export const javascript: Reader<ParsedError> = {
  marks: ['at ', '❯ ', '\nNode.js v', '^\n', 'SyntaxError'],
  read(lines) {
    const uncaught = readUncaught(lines);
    if (uncaught) return uncaught;
    const firstFrame = seek(lines, JS_FRAME);
    if (firstFrame === lines.length) return undefined;
    const at = findHeader(lines, firstFrame);
    const header = lines[at] ?? '';
    const start = CLASS_FIRST.test(header) ? 0 : Math.max(0, header.search(HEADER_IN_LINE));
    const end = findStackEnd(lines, firstFrame);
    const finding = readJsError([header.slice(start), ...lines.slice(at + 1, end)], at);
    // A program that catches its error, prints it and exits says nothing more.
    const isLogged = isLogLine(header.slice(0, start)) || seek(lines, MORE_OUTPUT, end) < lines.length;
    return finding && { ...finding, isLogged };
  },
};

/** Reads lines that begin with an error and hold nothing but its message, frames and causes. */
export function readJsError(lines: string[], at: number): ParsedError | undefined {
  const parts: string[][] = [[]];
  let isInGroup = false;
  for (const line of lines) {
    isInGroup ||= line.endsWith('[errors]: [');
    if (CAUSE.test(line)) parts.push([line.replace(CAUSE, '')]);
    else if (isInGroup && /^\s*\[?\w*Error\b/.test(line)) parts.push([line]);
    else parts.at(-1)?.push(line);
  }
  return chain(
    parts.flatMap((part) => readOneError(part) ?? []),
    at,
  );
}

function readOneError(lines: string[]): ReportedError | undefined {
  const start = lines.findIndex(Boolean);
  if (start < 0) return undefined;
  const frames = lines.filter((line) => JS_FRAME.test(line)).flatMap((line) => readFrame(line) ?? []);
  const end = Math.min(seek(lines, JS_FRAME, start), seek(lines, SOURCE_LINE, start + 1));
  // Deno quotes the source, and a caret under it, between the message and the frames.
  const isQuoted = end - start > 2 && CARET.test(lines[end - 1] ?? '') && !/^\s*[+-] /.test(lines[end - 2] ?? '');
  const [first = '', ...rest] = lines
    .slice(start, isQuoted ? end - 2 : end)
    .filter((line) => !/^\s*at .*\)$/.test(line));
  const [, name, tag, message] = HEADER.exec(first.trim()) ?? [];
  const isType = name && (ERROR_NAME.test(name) || tag || (message && /[a-z][A-Z]/.test(name)));
  if (!isType) return { error_type: null, message: toMessage(first, rest), frames };
  // An error without a stack is printed in brackets, with its properties after them.
  const bracketed = /^\s*\[/.test(first) ? /^(.*)\](?: \{)?,?$/.exec(message ?? '')?.[1] : undefined;
  const type = name === 'DOMException' ? (tag ?? name) : name;
  return { error_type: type, message: bracketed ?? toMessage(message, rest), frames };
}

function readFrame(line: string): Frame | undefined {
  const text = line.trim().replace(/^(?:at|❯) (?:async )?| \{$|,$/g, '');
  // vitest puts no parentheses around the location.
  const split = line.includes('❯ ') ? text.lastIndexOf(' ') : text.endsWith(')') ? text.indexOf(' (') : -1;
  const location = text.slice(split + 1).replace(/^\(|\)$/g, '');
  const [, file, number] = /^(.+?):(\d+)(?::\d+)?$/.exec(location) ?? [];
  if (!file || file.startsWith('eval at ')) return undefined;
  return makeFrame(file, number, text.slice(0, Math.max(0, split)));
}

/** Node shows where an uncaught error was thrown: `file:line`, the source, a caret, and then the error. */
function readUncaught(lines: string[]): ParsedError | undefined {
  for (let caret = seek(lines, CARET); caret < lines.length; caret = seek(lines, CARET, caret + 1)) {
    const [, file, line] = THROW_SITE.exec(lines[caret - 2] ?? '') ?? [];
    if (file) return readThrown(lines, caret, makeFrame(file, line));
  }
  // There is no caret where the file ends too soon.
  const error = firstMatch(lines, /^\s*SyntaxError: Unexpected end of input/);
  const site = error && firstMatch(lines.slice(Math.max(0, error.at - 4), error.at), THROW_SITE);
  return site && readThrown(lines, error.at - 1, makeFrame(site.groups[0] ?? '', site.groups[1]));
}

function readThrown(lines: string[], caret: number, site: Frame): ParsedError | undefined {
  const finding = readJsError(until(lines, /^\s*Node\.js v\d|^\(Use `node /, caret + 1), Math.max(0, caret - 2));
  if (!finding) return undefined;
  // A syntax error's stack shows who loaded the file, and a thrown string has no stack.
  const isSite = finding.frames.length === 0 || (finding.error_type === 'SyntaxError' && site.in_project);
  const isListed = finding.frames.some(({ file, line }) => file === site.file && line === site.line);
  return isSite && !isListed && !site.file.endsWith('.json') && site.file.includes('.')
    ? { ...finding, frames: [site, ...finding.frames] }
    : finding;
}

/** A message can run over many lines, so the header is the nearest line above the frames that names an error. */
function findHeader(lines: string[], firstFrame: number): number {
  const from = Math.max(0, firstFrame - 60);
  const above = lines.slice(from, firstFrame);
  const nearest = above.findLastIndex((line) => HEADER_IN_LINE.test(line) || CLASS_FIRST.test(line));
  return from + Math.max(0, nearest < 0 ? above.findLastIndex(Boolean) : nearest);
}

function findStackEnd(lines: string[], firstFrame: number): number {
  const indent = Math.max(0, indentOf(lines[firstFrame]) - 4);
  const continues = (line = '') => JS_FRAME.test(line) || CAUSE.test(line) || indentOf(line) > indent;
  let end = firstFrame;
  while (end < lines.length && continues(lines[end])) end++;
  return end;
}
