import path from 'node:path';
import { parsePatch } from '../git/patch.js';
import type { Memory } from '../memory/location.js';
import type { ProofRecord } from '../memory/proof-record.js';
import { type ChangeState, statesOf } from '../recall/code/patch-state.js';
import { isPresent, loadRenames, presentName } from '../recall/code/renames.js';
import { isPaperwork, isTestFile } from '../system/file-roles.js';
import { readText } from '../system/files.js';
import { isInside, projectPath } from '../system/paths.js';
import { topOf } from '../system/project.js';

/** What has become of the lines of a proven fix. `unknown`: the proof holds no lines that can be looked for. */
export type FixState = 'in_place' | 'reverted' | 'partly_reverted' | 'rewritten' | 'unknown';

/** Looks for a proof's patch in today's files, following renames. `files` are the fix's sources, from the root. */
export async function readFixState(
  memory: Memory,
  { patch }: ProofRecord,
): Promise<{ state: FixState; files: string[] }> {
  const { root } = memory.project;
  const top = topOf(memory.project);
  const states: ChangeState[] = [];
  const files: string[] = [];
  for (const { file, change, hunks } of parsePatch(patch)) {
    if (change === 'delete' || isTestFile(file) || isPaperwork(file) || !isInside(top, path.resolve(top, file)))
      continue;
    const stored = projectPath(root, path.resolve(top, file));
    const name = isPresent(memory, stored) ? stored : presentName(memory, await loadRenames(memory), stored);
    if (name) files.push(name);
    states.push(...(name ? statesOf(hunks, readText(path.resolve(root, name)) ?? '') : ['rewritten' as const]));
  }
  const isKept = (state: ChangeState) => state === 'present' || state === 'elsewhere';
  if (states.includes('reverted')) return { state: states.some(isKept) ? 'partly_reverted' : 'reverted', files };
  return { state: states.length === 0 ? 'unknown' : states.every(isKept) ? 'in_place' : 'rewritten', files };
}

export function isUndone(state: FixState): boolean {
  return state === 'reverted' || state === 'partly_reverted';
}
