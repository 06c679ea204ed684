import type { Memory } from '../../memory/location.js';
import type { RESULTS } from '../../memory/outcomes.js';
import { isTestFile } from '../../system/file-roles.js';
import type { Card } from '../index/card.js';
import { readPatches } from './check.js';
import { reviewChanges, squeezeFile } from './patch-state.js';

/** What was done about a failure for which a past fix was recalled. */
export interface Attempt {
  /** Paths are relative to the project. */
  edits: { file: string; before: string; after: string }[];
  hasPassed: boolean;
  /** The failure is the one that the fix was made for, not only a similar one. */
  isSameFailure: boolean;
}

/** How a recalled fix fared, or undefined if nothing shows that it was tried. */
export function judgeAttempt(memory: Memory, card: Card, attempt: Attempt): (typeof RESULTS)[number] | undefined {
  const { hasPassed, isSameFailure } = attempt;
  const edits = attempt.edits.filter(({ file }) => !isTestFile(file));
  if (!edits.some(({ file }) => card.files.includes(file))) return undefined;
  const patches = card.has_patch ? readPatches(memory, card).filter(({ file }) => !isTestFile(file)) : [];
  // A fix that is only described cannot be told from another edit to its files, so it is never said to have failed.
  if (patches.length === 0) return hasPassed && isSameFailure ? 'worked' : undefined;

  const changes = patches.flatMap(({ file, hunks }) => {
    const edit = edits.find((other) => other.file === file);
    const [before = [], after = []] = [edit?.before, edit?.after].map((text) =>
      text === undefined ? [] : reviewChanges(hunks, squeezeFile(text)),
    );
    const isIn = (state?: string) => state === 'present' || state === 'elsewhere';
    return after.flatMap(({ state }, index) => (isIn(before[index]?.state) ? [] : isIn(state) ? 'applied' : state));
  });
  const isApplied = changes.length > 0 && changes.every((state) => state === 'applied');
  const isWhole = patches.every(({ file }) => edits.some((edit) => edit.file === file));
  if (!hasPassed) return isApplied && isWhole ? 'failed' : undefined;
  if (isApplied) return 'worked';
  return changes.includes('applied') || (isSameFailure && changes.includes('rewritten')) ? 'modified' : undefined;
}
