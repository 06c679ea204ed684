import { plainText } from '../system/text.js';

const LINE_LIMIT = 2000;
const MESSAGE_LINES = 24;
const MESSAGE_LIMIT = 2000;

/** What a web page, a chat or a word processor puts in place of plain characters. */
const LOOK_ALIKE =
  /[\u00a0\u2000-\u200a\u202f\u205f\u3000\u201c\u201d\u2028\uff01-\uff5e\u00ad\u200b-\u200f\u2060\ufeff]/g;
/** A colour code whose escape character was lost or spelled out, the markers of GitHub Actions and Azure Pipelines, and the HTML around a quotation. */
const MARKUP =
  /(?:\u241b|\ufffd|\^\[|\\u001b|\\x1b|\\033)\[[\d;]{0,20}m|##\[(?:error|warning|group|endgroup|section|command)\]|^(?:<(?:pre|code|h\d)>)+|(?:<\/(?:pre|code|h\d)>)+$/g;

/** Output as the readers want it: plain, in one Unicode form, and with overlong lines cut. */
export function toLines(text: string): string[] {
  const plain = plainText(text).replace(MARKUP, '');
  const normal = /[^\0-\x7f]/.test(plain) ? plain.normalize('NFC').replace(LOOK_ALIKE, toPlainCharacter) : plain;
  return singleSpaced(normal.split('\n').map((line) => line.slice(0, LINE_LIMIT).trimEnd()));
}

/** Pasting, or converting line ends twice, can put a blank line after every line. */
function singleSpaced(lines: string[]): string[] {
  const parity = lines.findIndex(Boolean) % 2;
  const isDoubled = lines.every((line, at) => !line || at % 2 === parity) && lines.filter(Boolean).length >= 3;
  return isDoubled ? lines.filter((_, at) => at % 2 === parity) : lines;
}

function toPlainCharacter(character: string): string {
  if (character === '\u2028') return '\n';
  if (character === '\u201c' || character === '\u201d') return '"';
  return /[\u00ad\u200b-\u200f\u2060\ufeff]/.test(character) ? '' : character.normalize('NFKC');
}

/** Returns a function from an offset in the text to its line. Offsets must be given in ascending order. */
export function lineCounter(text: string): (offset: number) => number {
  let [line, end] = [0, text.indexOf('\n')];
  return (offset) => {
    for (; end >= 0 && end < offset; end = text.indexOf('\n', end + 1)) line++;
    return line;
  };
}

/** The index of the first line from `from` on that matches, or the number of lines. */
export function seek(lines: string[], pattern: RegExp, from = 0): number {
  let index = from;
  while (index < lines.length && !pattern.test(lines[index] ?? '')) index++;
  return Math.min(index, lines.length);
}

/** The lines from `from` up to the first that matches `end`. */
export function until(lines: string[], end: RegExp, from = 0): string[] {
  return lines.slice(from, seek(lines, end, from));
}

export interface Match {
  at: number;
  /** The pattern's groups, from the first. */
  groups: (string | undefined)[];
}

export function firstMatch(lines: string[], pattern: RegExp, from = 0): Match | undefined {
  const at = seek(lines, pattern, from);
  const groups = at < lines.length ? pattern.exec(lines[at] ?? '')?.slice(1) : undefined;
  return groups && { at, groups };
}

export function allMatches(lines: string[], pattern: RegExp): Match[] {
  const matches: Match[] = [];
  lines.forEach((line, at) => {
    const groups = pattern.exec(line)?.slice(1);
    if (groups) matches.push({ at, groups });
  });
  return matches;
}

/** Whether a logger wrote this line, going by its time or level. */
export function isLogLine(line = ''): boolean {
  return /^\[?(?:\d{4}[-/]\d\d[-/]\d\d|\d\d:\d\d:\d\d)|\b(?:ERROR|WARN(?:ING)?|CRITICAL|INFO|DEBUG)\b/.test(line);
}

export function indentOf(line = ''): number {
  return line.length - line.trimStart().length;
}

export function dedent(lines: string[]): string[] {
  const indent = lines.reduce((least, line) => (line ? Math.min(least, indentOf(line)) : least), LINE_LIMIT);
  return lines.map((line) => line.slice(indent));
}

/** A bounded message from its first line and the lines that continue it. */
export function toMessage(first: string | undefined, rest: string[] = []): string {
  return [first ?? '', ...dedent(rest.slice(0, MESSAGE_LINES))].join('\n').trim().slice(0, MESSAGE_LIMIT);
}
