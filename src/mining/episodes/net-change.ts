import { diffArrays } from 'diff';
import type { FilePatch, PatchHunk } from '../../git/patch.js';

/** A line of the file. Its text is unknown until a hunk has shown it. */
interface Line {
  sign: string;
  text?: string;
}

const CONTEXT = 3;
const LONGEST_FILE = 200_000;
/** A diff takes time by the square of its differences, and a hook waits for it. A larger rewrite is kept whole. */
const MOST_DIFFERENCES = 500;

/** The combined diff of a series of edits. An edit that was undone, such as a temporary log line, does not appear. */
export function netChange(edits: FilePatch[]): FilePatch[] {
  return [...new Set(edits.map(({ file }) => file))].flatMap((file): FilePatch[] => {
    const own = edits.filter((edit) => edit.file === file);
    const [isNew, isGone] = [own[0]?.change === 'add', own.at(-1)?.change === 'delete'];
    if (isGone) return isNew ? [] : [{ file, change: 'delete', hunks: [] }];
    const given = own.flatMap(({ hunks }) => hunks);
    const lines: Line[] = [];
    for (const hunk of given) apply(lines, hunk);
    const hunks = toHunks(withoutUnchanged(lines));
    return hunks.length === 0 && given.length > 0 ? [] : [{ file, change: isNew ? 'add' : 'modify', hunks }];
  });
}

function apply(lines: Line[], hunk: PatchHunk): void {
  let at = locate(lines, hunk);
  for (const given of hunk.lines) {
    const [sign = ' ', text] = [given[0], given.slice(1)];
    if (sign === '+') {
      lines.splice(at++, 0, { sign, text });
      continue;
    }
    while (lines[at]?.sign === '-') at++;
    const line = lines[at] ?? { sign: ' ' };
    if (sign === '-' && line.sign === '+') lines.splice(at, 1);
    else lines[at++] = { sign: sign === '-' ? sign : line.sign, text };
  }
}

/** Where a hunk goes: at its number if the known lines agree, else where its old lines stand, else after a gap. */
function locate(lines: Line[], { start, lines: given }: PatchHunk): number {
  const isNumbered = start !== undefined && start > 0 && start < LONGEST_FILE;
  const old = given.filter((line) => line[0] !== '+').map((line) => line.slice(1));
  const live = lines.flatMap(({ sign }, index) => (sign === '-' ? [] : [index]));
  const textAt = (position: number) => lines[live[position] ?? -1]?.text;
  if (isNumbered && old.every((text, offset) => (textAt(start - 1 + offset) ?? text) === text)) {
    while (live.length < start - 1) live.push(lines.push({ sign: ' ' }) - 1);
    return live[start - 1] ?? lines.length;
  }
  const found = old.length > 0 && live.find((_, from) => old.every((text, offset) => textAt(from + offset) === text));
  if (typeof found === 'number') return found;
  return lines.length === 0 ? 0 : lines.push({ sign: ' ' });
}

/** Diffs each run of changed lines again, so that a line which was removed and added back becomes context. */
function withoutUnchanged(lines: Line[]): Line[] {
  const runs: Line[][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run && line.sign !== ' ' && run[0]?.sign !== ' ') run.push(line);
    else runs.push([line]);
  }
  return runs.flatMap((run) => {
    if (run[0]?.sign === ' ') return run;
    const texts = (wanted: string) => run.flatMap(({ sign, text = '' }) => (sign === wanted ? text : []));
    const parts = diffArrays(texts('-'), texts('+'), { maxEditLength: MOST_DIFFERENCES });
    if (!parts) return run.toSorted((a, b) => Number(a.sign === '+') - Number(b.sign === '+'));
    return parts.flatMap(({ added, removed, value }) =>
      value.map((text) => ({ sign: added ? '+' : removed ? '-' : ' ', text })),
    );
  });
}

function toHunks(lines: Line[]): PatchHunk[] {
  const hunks: PatchHunk[] = [];
  let current: PatchHunk | undefined;
  let number = 1;
  lines.forEach(({ sign, text }, index) => {
    const isShown =
      text !== undefined &&
      lines.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).some((near) => near.sign !== ' ');
    if (!isShown) current = undefined;
    else if (current) current.lines.push(sign + text);
    else {
      current = { start: number, lines: [sign + text] };
      hunks.push(current);
    }
    if (sign !== '-') number++;
  });
  return hunks.filter((hunk) => hunk.lines.some((line) => line[0] !== ' '));
}
