export const MARKER = '[DEBUG_AGENT]';
/** What every spelling of a marker contains. */
export const MARKER_STEM = 'DEBUG_AGENT';

/** Lines of one probe, counted from 1. One with a `problem` cannot be removed safely. */
export interface ProbeSpan {
  line: number;
  lastLine: number;
  text: string;
  problem?: string;
}

const ANY_MARKER = /\[\/?DEBUG_AGENT(?:[ :_-](?:BEGIN|START|END))?\]/i;
const WORDS_BEFORE_FENCE = /^(?:rem ?)?(?:pragma )?(?:end)?(?:region)?$/;
/** A comment with nothing but the marker opens a block if an end follows, as in `[/DEBUG_AGENT]`. */
const BARE_MARKER = /^[^\w"'`]*\[DEBUG_AGENT\]\W*$/;
const LONGEST_CALL = 40;
const BOM = '\xef\xbb\xbf';

/**
 * The probes in a file's bytes, given one character each: every line with the marker, with the rest of a call that a
 * formatter wrapped, and every block from a BEGIN comment to its END. Lines in `kept` are not probes.
 */
export function findProbes(text: string, kept: ReadonlySet<string> = new Set()): ProbeSpan[] {
  const lines = splitLines(text);
  const spans: ProbeSpan[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (!hasMarker(line) || kept.has(line.trim())) continue;
    const fence = fenceOf(line);
    const isWrapped = !fence && /^\s*\w?["'`]/.test(line) && index > (spans.at(-1)?.lastLine ?? 0);
    const first = isWrapped && lines[index - 1]?.trimEnd().endsWith('(') ? index - 1 : index;
    const end = fence !== 'end' && (fence || BARE_MARKER.test(line)) ? endOfBlock(lines, index) : undefined;
    const last = fence ? end : (end ?? endOfCall(lines, first, index));
    const problem = fence ? `this ${fence.toUpperCase()} has no partner` : 'it is only a part of a statement';
    spans.push({
      line: first + 1,
      lastLine: (last ?? index) + 1,
      text: Buffer.from(line, 'latin1').toString().trim(),
      ...(last === undefined && { problem }),
    });
    index = last ?? index;
  }
  return spans;
}

/** The text as it was before the probes were put in, down to its byte order mark and its last line end. */
export function removeProbes(text: string, spans: ProbeSpan[]): string {
  const lines = splitLines(text);
  for (const { line, lastLine } of spans) lines.fill('', line - 1, lastLine);
  const rest = (text.startsWith(BOM) ? BOM : '') + lines.join('');
  return /[\r\n]$/.test(text) ? rest : rest.replace(/(?:\r\n|\r|\n)$/, '');
}

/** A line without its strings and its comment. */
export function codeOf(line: string): string {
  return line.slice(0, 2000).replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|(?:\/\/|\/\*|#|-- |<!--).*/g, '');
}

export function splitLines(text: string): string[] {
  return text.slice(text.startsWith(BOM) ? BOM.length : 0).split(/(?<=\n|\r(?!\n))/);
}

export function hasMarker(line: string): boolean {
  return line.includes(MARKER_STEM) && ANY_MARKER.test(line);
}

/** A fence is a comment and nothing else, so `log("[DEBUG_AGENT] start")` is none. Only its words count, not its syntax. */
function fenceOf(line: string): 'begin' | 'end' | 'region' | undefined {
  const at = line.indexOf(MARKER_STEM);
  if (at < 0 || /["`]\[$|'\[$/.test(line.slice(0, at))) return undefined;
  const words = (text: string) => (text.toLowerCase().match(/[a-z\d]+/g) ?? []).join(' ');
  const [before, rest] = [words(line.slice(0, at)), line.slice(at + MARKER_STEM.length)];
  const word = /^(?:begin|start|end)$/.test(before)
    ? before
    : /^(begin|start|end)(?: h\w{1,3})?$/.exec(words(rest))?.[1];
  if (word !== before && !WORDS_BEFORE_FENCE.test(before)) return undefined;
  if (word === 'end' || line[at - 1] === '/' || before.endsWith('endregion')) return 'end';
  if (before.endsWith('region')) return 'region';
  if (!word && !before && /<<<|>>>/.test(line)) return line.includes('>>>') ? 'begin' : 'end';
  return word || /^\W+(?:BEGIN|START)\b/.test(rest) ? 'begin' : /^\W+END\b/.test(rest) ? 'end' : undefined;
}

function endOfBlock(lines: string[], first: number): number | undefined {
  const isRegion = fenceOf(lines[first] ?? '') === 'region';
  for (let index = first + 1; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const fence = fenceOf(line);
    if (fence === 'end' || (isRegion && /^\W*endregion\b/.test(line))) return index;
    // Reading on to a later END would take the code between two probes with it.
    if (fence || (BARE_MARKER.test(line) && !fenceOf(lines[first] ?? ''))) return undefined;
  }
  return undefined;
}

function endOfCall(lines: string[], first: number, marked: number): number | undefined {
  let depth = 0;
  for (const [offset, line] of lines.slice(first, first + LONGEST_CALL).entries()) {
    const code = codeOf(line);
    depth += code.split('(').length - code.split(')').length;
    if (depth < 0) return undefined;
    if (depth === 0 && first + offset >= marked) return first + offset;
  }
  return undefined;
}
