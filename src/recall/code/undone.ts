import type { PatchHunk } from '../../git/patch.js';
import type { Memory } from '../../memory/location.js';
import { isTestFile } from '../../system/file-roles.js';
import type { Card } from '../index/card.js';
import type { IndexOptions } from '../index/open.js';
import { fileHistory } from '../views/file-history.js';
import { readPatches } from './check.js';
import { type Change, reviewChanges, type SqueezedFile, squeeze, squeezeFile } from './patch-state.js';

/** A line that puts back what a proven fix removed, or the place from which its lines were taken out. */
export interface UndoneFix {
  incident: Card;
  /** Relative to the project. */
  file: string;
  line: number;
  text: string;
  /** A line, without its spaces, that is back or gone because the fix is. */
  code: string;
}

/** Comments and imports come and go with the code around them, and mend nothing by themselves. */
const INCIDENTAL = /^(?:\/\/|\/?\*|#(?!\[)|import|from[\w.]+import|use[\w:]+::|(?:const|let|var).*=require\(|\W*$)/;

/**
 * The proven fixes that a change undoes, at most one finding for each fix and file. `file` is relative to the project.
 * With an empty `before`, it finds every fix whose old code is in `after`.
 */
export async function findUndoneFixes(
  memory: Memory,
  edits: { file: string; before: string; after: string }[],
  options?: IndexOptions,
): Promise<UndoneFix[]> {
  const undone: UndoneFix[] = [];
  for (const { file, before, after } of edits.filter((edit) => edit.after && !isTestFile(edit.file))) {
    const { proven, names } = await fileHistory(memory, `${memory.project.root}/${file}`, options);
    if (proven.length === 0) continue;
    const findUndoneChange = makeUndoneFinder(before, after);
    for (const incident of proven) {
      const hunks = readPatches(memory, incident).flatMap((patch) => (names.includes(patch.file) ? patch.hunks : []));
      const place = findUndoneChange(hunks);
      if (place) undone.push({ incident, file, ...place });
    }
  }
  return undone;
}

/** Returns a function that finds the first of a fix's changes to a file which this edit of the file undoes. */
export function makeUndoneFinder(beforeText: string, afterText: string) {
  const [before, after] = [squeezeFile(beforeText), squeezeFile(afterText)];
  return (hunks: PatchHunk[]) => {
    const earlier = reviewChanges(hunks, before);
    const reverted = reviewChanges(hunks, after).find((change, index) => {
      const code = telling(change);
      if (!code || change.state === earlier[index]?.state) return false;
      if (change.removed.length === 0 && beforeText !== '' && isMostlyKept(change.added, before, after)) return false;
      // When the lines around the fix have changed, the old ones count wherever they are new.
      return change.state === 'rewritten' ? countOf(code, after) > countOf(code, before) : change.state === 'reverted';
    });
    return reverted && { code: telling(reverted), ...locate(reverted, afterText) };
  };
}

const countOf = (code: string, { lines }: SqueezedFile) => lines.filter((line) => line === code).length;

/** An edit inside the lines that a fix added breaks them up, and may leave the lines around them looking as they once did. */
function isMostlyKept(added: string[], before: SqueezedFile, after: SqueezedFile): boolean {
  // An edit cannot take out lines that were gone already.
  const lines = added.filter((line) => !INCIDENTAL.test(line) && countOf(line, before) > 0);
  const kept = lines.filter((line) => countOf(line, after) >= countOf(line, before));
  return kept.length * 2 >= lines.length;
}

function telling({ removed, added }: Change): string {
  return [...removed, ...added].find((line) => !INCIDENTAL.test(line)) ?? '';
}

/** The first of the old lines, or else the line after the gap, where it follows the fix's context if it can. */
function locate({ above, removed, below }: Change, text: string): { line: number; text: string } {
  const lines = text
    .split('\n')
    .map((shown, index) => ({ line: index + 1, text: shown.trimEnd(), key: squeeze(shown) }));
  const code = lines.filter(({ key }) => key);
  const wanted = removed[0] ?? below[0];
  const found =
    code.find(({ key }, index) => key === wanted && code[index - 1]?.key === above.at(-1)) ??
    code.find(({ key }) => key.includes(wanted ?? above.at(-1) ?? ''));
  return { line: found?.line ?? 1, text: removed.length > 0 ? (found?.text ?? '') : '' };
}
