import type { PatchHunk } from '../../git/patch.js';

/** The state of one change: still in its place, only elsewhere in the file, replaced by the old lines, or by others. */
export type ChangeState = 'present' | 'elsewhere' | 'reverted' | 'rewritten';

/** Its lines are squeezed. */
export interface Change {
  above: string[];
  removed: string[];
  added: string[];
  below: string[];
}

export interface SqueezedFile {
  lines: string[];
  /** The same lines, each between two line breaks. */
  content: string;
}

/** The state of each change of a patch in a file's text. Spacing, quotes and semicolons, which formatters alter, do not count. */
export function statesOf(hunks: PatchHunk[], text: string): ChangeState[] {
  return reviewChanges(hunks, squeezeFile(text)).map(({ state }) => state);
}

/** Squeezing takes most of the time, so a caller with many patches of one file does it once. */
export function squeezeFile(text: string): SqueezedFile {
  const lines = text.split('\n').map(squeeze).filter(Boolean);
  return { lines, content: block(lines) };
}

export function reviewChanges(hunks: PatchHunk[], { content }: SqueezedFile): (Change & { state: ChangeState })[] {
  return hunks
    .flatMap(changesOf)
    .filter(
      ({ removed, added }) => block(removed) !== block(added) && !block([...removed, ...added]).includes('[REDACTED]'),
    )
    .map((change) => ({ ...change, state: stateOf(change, content) }));
}

function stateOf({ above, removed, added, below }: Change, content: string): ChangeState {
  const has = (...parts: string[][]) => content.includes(block(parts.flat()));
  const [line, nextLine] = [above.slice(-1), below.slice(0, 1)];
  // The same lines may occur elsewhere in the file, so they count only next to their context. A replacement needs
  // context on one side; a pure addition or removal needs it on both.
  const isReplacement = removed.length > 0 && added.length > 0;
  const places = [
    [above, below],
    [line, nextLine],
    ...(isReplacement
      ? [
          [line, []],
          [[], nextLine],
        ]
      : []),
  ];
  const hasContext = above.length + below.length > 0;
  for (const [before = [], after = []] of places) {
    if (hasContext && before.length + after.length === 0) continue;
    const [isNew, isOld] = [has(before, added, after), has(before, removed, after)];
    // At the start or end of a file both versions can match, because one contains the other. The longer one counts.
    if (isNew && !(isOld && removed.length > added.length)) return 'present';
    // Closing brackets follow each other all over a file.
    if (isOld && /[^\s()[\]{}/*]/.test([...before, ...removed, ...after].join('')))
      return removed.length === 0 && has(added) ? 'elsewhere' : 'reverted';
  }
  if (added.length > 0 ? has(added) : !has(removed)) return 'elsewhere';
  // A hunk made from an editing tool's arguments has no context, and may hold parts of lines.
  const [was, became] = [removed.join('\n'), added.join('\n')];
  if (hasContext || !isReplacement) return 'rewritten';
  if (content.includes(became)) return was.includes(became) && content.includes(was) ? 'reverted' : 'present';
  return content.includes(was) && !became.includes(was) ? 'reverted' : 'rewritten';
}

function changesOf({ lines }: PatchHunk): Change[] {
  const changes: Change[] = [];
  let context: string[] = [];
  for (const line of lines) {
    const text = squeeze(line.slice(1));
    if (!text) continue;
    if (line[0] === ' ') {
      context.push(text);
      continue;
    }
    if (changes.length === 0 || context.length > 0) {
      const below: string[] = [];
      changes.push({ above: context, removed: [], added: [], below });
      context = below;
    }
    changes.at(-1)?.[line[0] === '+' ? 'added' : 'removed'].push(text);
  }
  return changes;
}

export const squeeze = (line: string) => line.replace(/\s+/g, '').replace(/[;,]$/, '').replaceAll('"', "'");
const block = (lines: string[]) => `\n${lines.map((line) => `${line}\n`).join('')}`;
