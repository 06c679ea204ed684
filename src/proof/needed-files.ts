import { diffSnapshots, type FileChange, listChanges } from '../git/changes.js';
import { type Listing, listFiles, readIndex } from '../git/files.js';
import { fromRoot } from '../git/repository.js';
import { editSnapshot } from '../git/snapshot.js';
import type { ProofRecord } from '../memory/proof-record.js';
import { isCode, isCredentialsFile, roleOf } from '../system/file-roles.js';
import { type ProofSession, runOn } from './session.js';

/** Finds about four needed files among a thousand. Each try runs the command, so there must be a limit. */
const MOST_TRIES = 24;

/**
 * The patch to store for a proven change: the changes to tracked files, and those untracked files that are tests or that
 * the command fails without. A checkout also holds notes, exports and keys, which must not be committed with a record.
 */
export async function recordablePatch(
  session: ProofSession,
  commit: string | null,
): Promise<Pick<ProofRecord, 'patch' | 'left_out'>> {
  const { repository, base, change, invocation } = session;
  const without = (files: FileChange[]) =>
    editSnapshot(repository, change, new Map(files.map(({ file, before }) => [file, before])));
  const changes = await listChanges(repository, base, change);
  const index = await readIndex(repository);
  const committed: Listing = commit ? await listFiles(repository, commit) : new Map();
  // Outside a repository nothing is tracked, and a file that was there at the start counts as tracked.
  const isNew = ({ file, before }: FileChange) =>
    index || committed.size > 0 ? !committed.has(file) && !index.includes(`\t${file}\0`) : !before;
  const untracked = changes.filter((it) => isNew(it) && roleOf(it.file, invocation) !== 'test');

  // Each try leaves a group out. If the command then fails, the group holds a needed file, and its halves are tried.
  const unrelated: FileChange[] = [];
  const undecided: FileChange[] = [];
  // Source files are the likeliest to be needed, so they are tried apart from the rest.
  const isSource = ({ file }: FileChange) => isCode(file) && !isCredentialsFile(file);
  const groups = [untracked.filter((it) => !isSource(it)), untracked.filter(isSource)].filter(({ length }) => length);
  for (let tries = 0, group = groups.shift(); group; group = groups.shift()) {
    if (tries++ >= MOST_TRIES) undecided.push(...group);
    else if (await passes(session, await without([...unrelated, ...group]))) unrelated.push(...group);
    else if (group.length > 1) groups.push(group.slice(0, group.length / 2), group.slice(group.length / 2));
  }

  const named = (files: FileChange[], reason: string) =>
    files.map(({ file }) => ({ file: fromRoot(repository, file), reason }));
  const { patch } = await diffSnapshots(repository, base, await without([...unrelated, ...undecided]));
  return { patch, left_out: [...named(unrelated, 'unrelated'), ...named(undecided, 'untracked')] };
}

async function passes(session: ProofSession, snapshot: string): Promise<boolean> {
  const run = await runOn(session, snapshot, { label: 'Running without untracked files', runs: session.after.runs });
  // A command can also pass because a test is no longer found.
  return run.isPass && (run.counts?.passed ?? 0) >= (session.withChange?.counts?.passed ?? 0);
}
