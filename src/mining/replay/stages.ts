// The two ways to put a past fix before the prover: in the code of its time, and in today's.
import path from 'node:path';
import { readInvocation } from '../../execution/invocation.js';
import { diffSnapshots, type FileChange, listChanges } from '../../git/changes.js';
import { listFiles } from '../../git/files.js';
import { fromRoot, type Repository } from '../../git/repository.js';
import { editSnapshot, type Snapshot } from '../../git/snapshot.js';
import type { Memory } from '../../memory/location.js';
import { patchSnapshot } from '../../proof/apply.js';
import { swapTests } from '../../proof/rules/test-files.js';
import { loadRenames, presentName } from '../../recall/code/renames.js';
import { isManifest, isPaperwork, isTestFile } from '../../system/file-roles.js';
import { relativePath } from '../../system/paths.js';

/** Two snapshots that differ only by the fix. Both have its tests. */
export interface Stage {
  base: Snapshot;
  change: Snapshot;
  /** The test files and test data of the fix's commit, from the top of the repository. */
  tests: string[];
}

/** The commit's parent with the commit's tests, and the same with the fix. The changelog and lock files stay out. */
export async function stageAtCommit(repository: Repository, parent: Snapshot, commit: Snapshot): Promise<Stage> {
  const invocation = await readInvocation(repository, commit, { commands: [], cwd: repository.root });
  const base = await swapTests(repository, invocation, { product: parent, tests: commit });
  const fix = (await listChanges(repository, base, commit)).filter(({ file }) => !isPaperwork(file));
  const change = await editSnapshot(repository, base, new Map(fix.map(({ file, after }) => [file, after])));
  const tests = (await listChanges(repository, parent, base)).filter(
    ({ file, after }) => after && (isTestFile(file) || file.endsWith('.rs')),
  );
  return { base, change, tests: tests.map(({ file }) => file) };
}

/** `head` with the fix taken out, and `head` itself. Gives the reason if that cannot be done. */
export async function stageToday(
  memory: Memory,
  repository: Repository,
  then: Stage,
  head: Snapshot,
): Promise<Stage | { problem: string }> {
  const [files, renames] = [await listFiles(repository, head), await loadRenames(memory)];
  const today = (file: string) => {
    const name = files.has(file) ? undefined : presentName(memory, renames, fromRoot(repository, file));
    return name ? relativePath(repository.top, path.resolve(repository.root, name)) : file;
  };
  const tests = then.tests.map(today).filter((file) => files.has(file));
  if (tests.length === 0 && then.tests.length > 0) return { problem: 'Its tests are gone.' };

  const fix = (await listChanges(repository, then.base, then.change)).filter(({ file }) => !isManifest(file));
  const withVersions = (side: keyof Omit<FileChange, 'file'>) =>
    editSnapshot(repository, head, new Map(fix.map((change) => [today(change.file), change[side]])));
  const { patch } = await diffSnapshots(repository, await withVersions('after'), await withVersions('before'));
  const undone = await patchSnapshot(repository, head, patch);
  if ('conflicts' in undone || undone.snapshot === head) return { problem: 'Its lines have been rewritten since.' };
  return { base: undone.snapshot, change: head, tests };
}
