import path from 'node:path';
import { type FilePatch, parsePatch } from '../../git/patch.js';
import type { Memory } from '../../memory/location.js';
import { makeOwnershipTest } from '../../memory/owner.js';
import { asExpected } from '../../system/errors.js';
import { isPaperwork, isTestFile } from '../../system/file-roles.js';
import { parseJson, readText, statIfPresent } from '../../system/files.js';
import { projectPath } from '../../system/paths.js';
import { quote } from '../../system/quote.js';
import { MEGABYTE } from '../../system/units.js';
import { textAt, valueAt } from '../../system/values.js';
import type { Card } from '../index/card.js';
import type { IndexOptions } from '../index/open.js';
import { type ChangeState, statesOf } from './patch-state.js';
import { isPresent, loadRenames, presentName } from './renames.js';

export const STILL_IN_PLACE =
  'This fix is still in place. If the failure shows now, look for a stale build or a second cause nearby.';

export const PARTLY_REVERTED = 'Part of this fix was reverted';
export const REVERTED = 'This fix was reverted, or never reached this branch';

// A hook waits while these files are read.
const MOST_FILES = 10;
const LARGEST_FILE = MEGABYTE;

/**
 * Notes on a stored fix from the current code: that it was reverted, or that its files are gone or renamed. That the
 * fix is still in place is noted only when its failure has come back (`isBack`).
 */
export async function checkCode(
  memory: Memory,
  card: Card,
  options: IndexOptions & { isBack?: boolean } = {},
): Promise<string[]> {
  if (!makeOwnershipTest(memory)(card.project_ids)) return [];
  try {
    const patches = card.has_patch ? readPatches(memory, card) : [];
    const isDeletedByFix = (file: string) => patches.some((patch) => patch.file === file && patch.change === 'delete');
    const missing = card.files.slice(0, MOST_FILES).filter((file) => !isPresent(memory, file) && !isDeletedByFix(file));
    const renames = missing.length > 0 ? await loadRenames(memory, options) : '';
    const moves = new Map(missing.map((file) => [file, presentName(memory, renames, file)]));
    const gone = missing.filter((file) => !moves.get(file));
    return [
      ...describePatch(
        memory,
        patches.map((patch) => ({ ...patch, file: moves.get(patch.file) ?? patch.file })),
        options.isBack,
      ),
      ...[...moves]
        .flatMap(([file, name]) => (name ? `${quote(file, 120)} was renamed to ${quote(name, 120)}.` : []))
        .slice(0, 3),
      ...(gone.length > 0
        ? [`${quote(gone.join(', '), 160)} ${gone.length > 1 ? 'are' : 'is'} gone: no longer in this checkout.`]
        : []),
    ];
  } catch (error) {
    // A match is still worth having when a file cannot be read.
    if (asExpected(error)) return [];
    throw error;
  }
}

/** Reads the record without its schema, which a hook cannot afford to load. It was validated when it was indexed. */
export function readPatches({ root, project }: Memory, card: Card): FilePatch[] {
  const record = parseJson(readText(path.resolve(root, card.path)));
  const proven = textAt(valueAt(record, 'proof'), 'patch');
  // A proof's paths start at the top of the repository.
  const base = proven && project.git ? project.git.top : project.root;
  return parsePatch(proven || textAt(record, 'patch'))
    .map((patch) => ({ ...patch, file: projectPath(project.root, path.resolve(base, patch.file)) }))
    .filter(({ file }) => !path.isAbsolute(file));
}

function describePatch({ project }: Memory, patches: FilePatch[], isBack = false): string[] {
  const code = patches.filter(({ file }) => !isTestFile(file) && !isPaperwork(file));
  const changes = (code.length > 0 ? code : patches).slice(0, MOST_FILES).flatMap(({ file, hunks }) => {
    const place = path.join(project.root, file);
    const stats = statIfPresent(place);
    const text = stats?.isFile() && stats.size <= LARGEST_FILE ? readText(place) : undefined;
    return text === undefined ? [] : statesOf(hunks.slice(0, 50), text).map((state) => ({ file, state }));
  });
  const filesWith = (wanted: ChangeState) =>
    [...new Set(changes.flatMap(({ file, state }) => (state === wanted ? file : [])))].join(', ');
  if (isBack && changes.length > 0 && changes.every(({ state }) => state === 'present')) return [STILL_IN_PLACE];
  const present = filesWith('present') || filesWith('elsewhere');
  const [reverted, rewritten] = [filesWith('reverted'), filesWith('rewritten')];
  // After a refactoring, one of a fix's many places may look as it once did. A revert restores most of them.
  const countOf = (wanted: ChangeState) => changes.filter(({ state }) => state === wanted).length;
  if (countOf('reverted') > countOf('rewritten')) {
    const verdict = present ? PARTLY_REVERTED : REVERTED;
    return [`${verdict}: the old code is back in ${quote(reverted, 160)}.`];
  }
  return rewritten && !present ? [`The lines of this fix have been rewritten since, in ${quote(rewritten, 160)}.`] : [];
}
