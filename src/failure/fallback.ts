import { readCrash } from './crash.js';
import { makeFrame } from './frames.js';
import { firstMatch, toMessage } from './lines.js';
import type { ParsedError } from './reader.js';
import { EPILOGUE, LOCATION, TROUBLE } from './stock.js';

const NAMED_ERROR =
  /(?<![\w.$\\:/-])((?:[\w$]{1,60}(?:\.|::|\\)){0,8}(?:[A-Z][\w$]{0,60}(?:Error|Exception)|(?<=^|Uncaught |: |\] )(?:Error|Exception)))(?: \[\w{1,60}\])?: (\S.*)/;
const TOOL_ERROR =
  /^\s*(?:[\w./-]{1,60}: ){0,2}(?:fatal(?: error)?|FATAL(?: ERROR)?|error|ERROR|panic)(?:\[\w+\])?: +(\S.*)|^npm (?:error|ERR!) (?!code |errno |syscall |path |[A-Z\d]+$)(\S.*)/;
const SHELL_ERROR =
  /^(?:[\w./-]{1,60}: )(?:line \d+: |\d+: )?(.{1,200}: (?:command not found|not found|No such file or directory|Permission denied|unbound variable)|command not found: .*|syntax error\b.*)$/;
/** How a script with no test runner reports a check. */
const FAILED_CHECK =
  /^\s*(?:\[?FAIL(?:ED|URE)?\]?:?|[✗✘❌]|(?:[Tt]est|[Cc]heck|[Aa]ssertion) failed:) +(\S+ .*)|^([Ee]xpected:? \S{1,80}(?: but)? (?:got|received):? \S{1,80})$/u;
/** A file without a line, before the error that is about it. The message leaves it out, so it must become the place. */
const FILE_LABEL = /(?:^|\s)([\w./\\@-]{1,200}\.[a-z]{1,5}): (?:[a-z ]{1,12}: +)?$/i;
const SIGNAL = /(?:^|: line \d+: +\d+ )(Segmentation fault|Bus error|Illegal instruction|Floating point exception)\b/;

/** A trace inside a JSON log line, where its line breaks are escaped. */
export function readEmbedded(lines: string[]): ParsedError | undefined {
  const at = lines.findIndex((line) => /\\n(?: {4}at |\\tat | {2}File )/.test(line));
  const strings = lines[at]?.replaceAll('\\\\', '/').replaceAll('\\"', '\0').split('"') ?? [];
  const trace = strings.find((text) => text.includes('\\n'));
  const finding = trace && readCrash(trace.replaceAll('\0', '"').replaceAll('\\t', '\t').split('\\n'));
  return finding ? { ...finding, at, isLogged: true } : undefined;
}

/** An error stated on one line, with no trace: `TypeError: …`, `fatal: …`, or a shell's complaint. */
export function readMention(lines: string[]): ParsedError | undefined {
  const named = firstMatch(lines, NAMED_ERROR);
  if (named) {
    const [type = '', rest = ''] = named.groups;
    // In a sentence, the error ends where its quotation does.
    const quote = /["`“]$/.exec(lines[named.at]?.split(type)[0] ?? '')?.[0].replace('“', '”');
    const message = quote && rest.includes(quote) ? rest.slice(0, rest.lastIndexOf(quote)) : rest;
    return onLine(lines, named.at, message.replace(/ {1,8}at (?:\S+ \()?\S+:\d+:\d+.*/, ''), type);
  }
  const stated = firstMatch(lines, TOOL_ERROR) ?? firstMatch(lines, SHELL_ERROR) ?? firstMatch(lines, SIGNAL);
  if (stated) return onLine(lines, stated.at, stated.groups.find(Boolean));
  const check = firstMatch(lines, FAILED_CHECK);
  if (!check) return undefined;
  const finding = onLine(lines, check.at, check.groups.find(Boolean));
  return /\b(?:expected|got)\b/i.test(finding.message) ? { ...finding, kind: 'assertion_failure' } : finding;
}

/** Whether the line is a complaint and nothing else, unlike one that quotes or logs an error. */
export function isComplaint(line = ''): boolean {
  return NAMED_ERROR.exec(line)?.index === 0 || [TOOL_ERROR, SHELL_ERROR, FAILED_CHECK].some((form) => form.test(line));
}

/** For output in no known format: the first line that reports a problem, or else the last line. */
export function readLastWords(lines: string[]): ParsedError {
  const isTelling = (line: string) => line !== '' && !EPILOGUE.test(line);
  const candidates = [
    lines.findIndex((line) => (TROUBLE.test(line) || / line \d+\.$/.test(line)) && isTelling(line)),
    lines.findLastIndex(isTelling),
    lines.findLastIndex(Boolean),
  ];
  const at = candidates.find((index) => index >= 0) ?? 0;
  // What a logger prints before the level, such as a process or thread, differs from run to run.
  return onLine(
    lines,
    at,
    lines[at]?.replace(/^.{1,120}?\d.{0,80}?(?=\[?\b(?:ERROR|FATAL|CRITICAL|SEVERE)\b.{12})/, ''),
  );
}

function onLine(lines: string[], at: number, message: string | undefined, type?: string): ParsedError {
  const text = lines[at] ?? '';
  const before = text.slice(0, Math.max(0, text.indexOf(type ?? message ?? '')));
  const [, file, line] = LOCATION.exec(text) ?? FILE_LABEL.exec(before) ?? [];
  const isHost = /\.(?:com|org|net|io|dev|local|internal)$/.test(file ?? '');
  return {
    at,
    isGuess: true,
    error_type: type ?? null,
    message: toMessage(message),
    frames: file && !isHost ? [makeFrame(file, line)] : [],
  };
}
