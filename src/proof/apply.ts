import fs from 'node:fs';
import { stripSnapshot } from '../evidence/probes/files.js';
import { listChanges } from '../git/changes.js';
import { withHiddenEdits } from '../git/hidden-edits.js';
import { fromRoot, type Repository, withGitIndex } from '../git/repository.js';
import { commitIndex, type Snapshot, takeSnapshot } from '../git/snapshot.js';
import { discard } from '../system/platform/retry.js';
import { fileAndLine } from '../system/text.js';
import { findUnseenWork } from './unseen-work.js';
import { writeChanges } from './write-changes.js';

export interface Conflict {
  /** Relative to the project's root. */
  file: string;
  line: number | null;
  problem: string;
}

const EDITED_TWICE = 'it was changed where the patch changes it';

/** No files means that the checkout had the change already. */
export type Applied = { status: 'applied'; files: string[] } | { status: 'conflict'; conflicts: Conflict[] };

/**
 * Brings a patch into the user's files beside their own edits, without probes. On a conflict it changes nothing.
 * It never stages, stashes or commits.
 */
export async function applyPatch(repository: Repository, patch: string): Promise<Applied> {
  const current = await withHiddenEdits(repository, await takeSnapshot(repository));
  const patched = await patchSnapshot(repository, current, patch);
  if ('conflicts' in patched) return { status: 'conflict', conflicts: patched.conflicts };
  const stripped = await stripSnapshot(repository, current, patched.snapshot);
  const changes = await listChanges(repository, current, stripped.snapshot);
  const conflicts: Conflict[] = [...stripped.problems];
  for (const change of changes) {
    const problem = await findUnseenWork(repository, change, changes);
    if (problem) conflicts.push({ file: fromRoot(repository, change.file), line: null, problem });
  }
  if (conflicts.length > 0) return { status: 'conflict', conflicts };
  await writeChanges(repository, changes);
  return { status: 'applied', files: changes.map(({ file }) => fromRoot(repository, file)) };
}

/** The snapshot with a patch merged in. Touches no file. */
export async function patchSnapshot(
  repository: Repository,
  snapshot: Snapshot,
  patch: string,
): Promise<{ snapshot: Snapshot } | { conflicts: Conflict[] }> {
  if (patch.trim() === '') return { snapshot };
  return withGitIndex(repository, async (index) => {
    const apply = async (...flags: string[]) => {
      await repository.git(['read-tree', snapshot], { index });
      // Even with --cached, a merge checks out a file that both sides add, so git gets a folder of its own.
      const workTree = fs.mkdtempSync(`${index}-`);
      try {
        return await repository.attempt(['apply', '--cached', ...flags], { index, workTree, input: patch });
      } finally {
        discard(workTree);
      }
    };
    // The merge comes first: by context alone, lines that are only added would be added twice.
    let result = await apply('--3way');
    const unmerged = result.exitCode === 0 ? [] : await locateConflicts(repository, index);
    if (unmerged.length > 0) return { conflicts: unmerged };
    if (result.exitCode !== 0) result = await apply();
    if (result.exitCode === 0) return { snapshot: await commitIndex(repository, index, snapshot) };
    const isPresent = (await apply('--reverse', '--check')).exitCode === 0;
    return isPresent ? { snapshot } : { conflicts: readConflicts(repository, result.stderr) };
  });
}

export function describeConflicts(conflicts: Conflict[]): string {
  return conflicts.map(({ file, line, problem }) => `  ${fileAndLine(file, line)}: ${problem}`).join('\n');
}

/** Each file that the merge left open, at the first line where the two sides edit the same place. */
async function locateConflicts(repository: Repository, index: string): Promise<Conflict[]> {
  const entries = await repository.fields(['ls-files', '-z', '--unmerged'], { index });
  const conflicts: Conflict[] = [];
  for (const file of new Set(entries.map((entry) => entry.slice(entry.indexOf('\t') + 1)))) {
    const editsOf = async (stage: number) => {
      const { stdout } = await repository.attempt(['diff', '--unified=0', `:1:${file}`, `:${stage}:${file}`], {
        index,
      });
      return [...stdout.toString().matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)/gm)].map(([, from, count = 1, line]) => ({
        from: Number(from),
        to: Number(from) + Math.max(1, Number(count)),
        line: Number(line),
      }));
    };
    const [ours, theirs] = [await editsOf(2), await editsOf(3)];
    const clash = ours.find((own) => theirs.some((other) => own.from <= other.to && other.from <= own.to));
    conflicts.push({ file: fromRoot(repository, file), line: clash?.line || null, problem: EDITED_TWICE });
  }
  return conflicts;
}

function readConflicts(repository: Repository, stderr: string): Conflict[] {
  const conflicts = new Map<string, Conflict>();
  for (const text of stderr.split('\n')) {
    const [, place, line] = /^error: patch failed: (.+):(\d+)$/.exec(text) ?? [];
    const [, other, reason = ''] =
      /^error: (.+): (does not exist|already exists|patch does not apply)/.exec(text) ?? [];
    const file = place ?? other;
    if (!file || conflicts.has(file)) continue;
    const problem = reason.includes('exist') ? `the file ${reason}` : EDITED_TWICE;
    conflicts.set(file, { file: fromRoot(repository, file), line: line ? Number(line) : null, problem });
  }
  return conflicts.size > 0 ? [...conflicts.values()] : [{ file: 'the patch', line: null, problem: stderr.trim() }];
}
