/** Decodes a file as editors and shells save it: UTF-8, UTF-16 (PowerShell's `>`) or Windows-1252, with or without a BOM. */
export function decodeText(bytes: Buffer): string {
  const [first, second, third, fourth] = bytes;
  const isLittleEndian =
    (first === 0xff && second === 0xfe) || (first !== 0 && second === 0 && third !== 0 && fourth === 0);
  const isBigEndian =
    (first === 0xfe && second === 0xff) || (first === 0 && second !== 0 && third === 0 && fourth !== 0);
  const wide = isBigEndian ? Buffer.from(bytes.subarray(0, bytes.length & ~1)).swap16() : bytes;
  const text = isLittleEndian || isBigEndian ? wide.toString('utf16le') : decodeNarrow(bytes);
  return text.startsWith('\uFEFF') ? text.slice(1) : text;
}

const WINDOWS_1252_EXTRAS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

function decodeNarrow(bytes: Buffer): string {
  const text = bytes.toString('utf8');
  // One well-formed multi-byte character shows that this is UTF-8 that was cut or damaged somewhere.
  if (!text.includes('\uFFFD') || /[\u0080-\uFFFC]/.test(text) || bytes.includes('\uFFFD')) return text;
  return bytes
    .toString('latin1')
    .replace(/[\u0080-\u009f]/g, (char) => WINDOWS_1252_EXTRAS.charAt(char.charCodeAt(0) - 0x80));
}

const ESCAPE_SEQUENCE =
  /(?:\u001b\[|\u009b)[0-?]{0,64}[ -/]{0,4}[@-~]|\u001b\][^\u0007\u001b\n]{0,2048}(?:\u0007|\u001b\\)|\u001b[(@-_]B?/g;
const CONTROL = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

/** Text with `\n` line ends and no colour codes, escape sequences or control characters. */
export function plainText(text: string): string {
  // Compiling the patterns takes a hook longer than running them, and most text needs none.
  if (!/[^ -~\n\t]/.test(text)) return text;
  return text.replace(ESCAPE_SEQUENCE, '').replace(/\r\n?/g, '\n').replace(CONTROL, '');
}

/** Plain text on one line of at most `limit` characters. */
export function oneLine(text: string, limit: number): string {
  const line = plainText(text.slice(0, limit * 8))
    .replace(/\s+/g, ' ')
    .trim();
  return line.length <= limit
    ? line
    : `${line
        .slice(0, limit - 1)
        .replace(/[\ud800-\udbff]$/, '')
        .trimEnd()}…`;
}

/** Drops the half of a surrogate pair that cutting a text can leave. Some JSON parsers and model APIs refuse one. */
export function wholeCharacters(text: string): string {
  return text.replace(/[\ud800-\udfff]/gu, '');
}

/** Keeps the head and the tail of a long text, and says how much is missing between them. */
export function cutMiddle(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const half = Math.floor(limit / 2);
  return wholeCharacters(
    `${text.slice(0, half)}\n[… ${text.length - 2 * half} characters cut …]\n${text.slice(-half)}`,
  );
}

/** About four characters to a token, and one for each character of a dense script such as Chinese. */
export function estimateTokens(text: string): number {
  const dense = text.match(/[\u2e80-\ud7ff]/g)?.length ?? 0;
  return Math.ceil((text.length - dense) / 4) + dense;
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

/** The date in UTC, as 2026-02-15. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** `file:line`, or only the file where no line is known. */
export function fileAndLine(file: string, line: number | null | undefined): string {
  return line ? `${file}:${line}` : file;
}

export function prefixLines(prefix: string, text: string): string {
  return text.replace(/^/gm, prefix);
}

/** "a, b and 3 more". */
export function firstNames(names: string[], limit: number): string {
  return names.slice(0, limit).join(', ') + (names.length > limit ? ` and ${names.length - limit} more` : '');
}

/** The line that closes a list which was cut to `limit`, or none. */
export function restInJson(items: unknown[], limit: number): string[] {
  return items.length > limit ? [`… and ${items.length - limit} more, which --json shows.`] : [];
}
