export interface Line {
  /** Counted in the version that has the line. */
  line: number;
  text: string;
}

/** Lines that were replaced in one place, without context. */
export interface Hunk {
  file: string;
  removed: Line[];
  added: Line[];
}

/** One `@@` block as a patch spells it. With context lines it may hold several hunks. */
export interface PatchHunk {
  /** Its first line in the new file, where that is known. */
  start?: number;
  /** The line that git quotes after the numbers, which usually declares the function or class around it. */
  heading?: string;
  /** Each begins with ` `, `+` or `-`. */
  lines: string[];
}

export interface FilePatch {
  file: string;
  change: 'add' | 'modify' | 'delete';
  hunks: PatchHunk[];
}

/** Reads a diff in git's format. It does not trust a hunk's counts, since a stored patch may be cut or redacted. */
export function parsePatch(text: string): FilePatch[] {
  return splitPatch(text).map(({ text: _text, ...patch }) => patch);
}

/** Like `parsePatch`, with each file's exact part of the text. */
export function splitPatch(diff: string): (FilePatch & { text: string })[] {
  return diff
    .split(/(?<=\n)(?=diff --git )/)
    .filter((text) => text.startsWith(FILE_HEADER))
    .map((text) => {
      const header = text.split('\n@@', 1)[0] ?? '';
      const change = /^new file/m.test(header) ? 'add' : /^deleted file/m.test(header) ? 'delete' : 'modify';
      return {
        file: fileOf(header.slice(FILE_HEADER.length)),
        change,
        hunks: parseHunks(text.slice(header.length)),
        text,
      };
    });
}

const FILE_HEADER = 'diff --git ';

/** Splits patches at their context lines, and numbers the lines that changed. */
export function toHunks(patches: FilePatch[]): Hunk[] {
  return patches.flatMap(({ file, hunks: blocks }) => {
    const hunks: Hunk[] = [];
    let growth = 0;
    for (const { start = 1, lines } of blocks) {
      let [line, current]: [number, Hunk?] = [start];
      for (const signed of lines) {
        const text = signed.slice(1).trimEnd();
        if (signed[0] === ' ') current = undefined;
        else if (!current) {
          current = { file, removed: [], added: [] };
          hunks.push(current);
        }
        if (signed[0] === '-') current?.removed.push({ line: line - growth--, text });
        else if (signed[0] === '+') {
          current?.added.push({ line, text });
          growth++;
        }
        if (signed[0] !== '-') line++;
      }
    }
    return hunks;
  });
}

export function parseHunks(text: string): PatchHunk[] {
  const hunks: PatchHunk[] = [];
  for (const line of text.split(/\r?\n/)) {
    if (line.startsWith('@@')) {
      const [, start, count, heading] = /^@@ -[\d,]+ \+(\d+)(?:,(\d+))?(?: @@ (.+))?/.exec(line) ?? [];
      // A hunk that leaves no lines is numbered by the line before it.
      hunks.push({
        ...(start && { start: Number(start) + (count === '0' ? 1 : 0) }),
        ...(heading && { heading }),
        lines: [],
      });
    } else if (/^[ +-]/.test(line)) hunks.at(-1)?.lines.push(line);
  }
  return hunks;
}

export function formatPatch(patches: FilePatch[]): string {
  return patches
    .flatMap(({ file, change, hunks }) => [
      `diff --git a/${file} b/${file}`,
      ...(change === 'modify' ? [] : [`${change === 'add' ? 'new' : 'deleted'} file mode 100644`]),
      ...(hunks.length === 0
        ? []
        : [
            change === 'add' ? '--- /dev/null' : `--- a/${file}`,
            change === 'delete' ? '+++ /dev/null' : `+++ b/${file}`,
          ]),
      ...formatHunks(hunks),
    ])
    .map((line) => `${line}\n`)
    .join('');
}

/** The lines that hunks add or remove, without their sign. */
export function changedLines(hunks: PatchHunk[], sign: '+' | '-'): string[] {
  return hunks.flatMap(({ lines }) => lines.filter((line) => line[0] === sign).map((line) => line.slice(1)));
}

function formatHunks(hunks: PatchHunk[]): string[] {
  const range = (start: number, count: number) => `${count === 0 ? Math.max(0, start - 1) : start},${count}`;
  let growth = 0;
  return hunks.flatMap(({ start = 1, heading, lines }) => {
    const before = lines.filter((line) => line[0] !== '+').length;
    const after = lines.filter((line) => line[0] !== '-').length;
    const header = `@@ -${range(Math.max(1, start - growth), before)} +${range(start, after)} @@`;
    growth += after - before;
    return [heading ? `${header} ${heading}` : header, ...lines];
  });
}

function fileOf(header: string): string {
  const names = header.split('\n', 1)[0] ?? '';
  // Without a rename the first line holds one name twice, so its second half is that name even if it has spaces.
  const name = /^(?:rename|copy) to (.+)/m.exec(header)?.[1] ?? names.slice((names.length + 1) / 2).replace('b/', '');
  const escapes: Record<string, string> = { t: '\t', n: '\n', r: '\r' };
  return name.startsWith('"')
    ? name.slice(1, -1).replace(/\\(["\\tnr])/g, (_, char: string) => escapes[char] ?? char)
    : name;
}
