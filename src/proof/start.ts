import path from 'node:path';
import * as z from 'zod/mini';
import { stripSnapshot } from '../evidence/probes/files.js';
import { listChanges, listHunks } from '../git/changes.js';
import { type Repository, spareFolder } from '../git/repository.js';
import { type Checkout, findCommit, resolveRevision, type Snapshot } from '../git/snapshot.js';
import { DejabugError, expectedOrThrow } from '../system/errors.js';
import { isPaperwork, roleOf } from '../system/file-roles.js';
import { parseJson, readText, writeAtomic } from '../system/files.js';
import { DAY_MS } from '../system/units.js';

/** The files as `verify --start` found them. */
const startSchema = z.object({
  version: z.literal(1),
  snapshot: z.string(),
  head: z.optional(z.string()),
  command: z.optional(z.string()),
  at: z.number(),
  /** The command failed on these files. */
  isReproduced: z.optional(z.boolean()),
  /** A fix was proven against this start. */
  isProven: z.optional(z.boolean()),
  /** The files with that fix. Missing in a start that 0.9.0 saved. */
  proven: z.optional(z.string()),
});

export type Start = z.infer<typeof startSchema>;

export interface Base {
  snapshot: Snapshot;
  /** For people: "HEAD", the revision as given, or when the start was taken. */
  name: string;
  start?: Start;
  /** The start that an earlier fix has used up, when the base is the files with that fix. */
  usedStart?: Snapshot;
}

/** Git prunes unreferenced objects after two weeks, and a start that old is forgotten anyway. */
const LIFETIME_MS = 7 * DAY_MS;

export function saveStart(repository: Repository, start: Start): void {
  const [preferred, spare] = startFiles(repository);
  try {
    writeAtomic(preferred, JSON.stringify(start));
  } catch (error) {
    expectedOrThrow(error);
    writeAtomic(spare, JSON.stringify(start));
  }
}

/** The revision given, or else the last start while it still applies, or else HEAD. */
export async function chooseBase(
  repository: Repository,
  { command, base: revision }: { command: string; base?: string | undefined },
  { snapshot: change, head }: Checkout,
): Promise<Base> {
  if (revision) return { snapshot: await resolveRevision(repository, revision), name: revision };
  const [start] = startFiles(repository)
    .flatMap((file) => z.safeParse(startSchema, parseJson(readText(file))).data ?? [])
    .sort((a, b) => b.at - a.at);
  if (start && (await applies(repository, start, { head, command }))) {
    if (start.proven && (await isAnotherChange(repository, start.snapshot, start.proven, change)))
      return { snapshot: start.proven, name: 'the files at the last proof', usedStart: start.snapshot };
    return {
      snapshot: start.snapshot,
      name: `the files at "verify --start" (${new Date(start.at).toISOString()})`,
      start,
    };
  }
  if (head) return { snapshot: head, name: 'HEAD' };
  throw new DejabugError(
    `${repository.top} has no git commit to compare the change with.`,
    `While the bug is still there, run "${repository.context.cli} verify --start" or commit. Then make the fix.`,
  );
}

/** After a commit, the `verify --start` snapshot is used only for the same command, until that is proven. */
async function applies(repository: Repository, start: Start, now: { head?: string; command: string }) {
  if (Date.now() - start.at > LIFETIME_MS || !(await findCommit(repository, start.snapshot))) return false;
  if (start.head === now.head) return true;
  if (start.isProven || start.command !== now.command || !now.head) return false;
  return (
    !start.head || (await repository.attempt(['merge-base', '--is-ancestor', start.head, now.head])).exitCode === 0
  );
}

/**
 * Whether the source has changed since a proof, while the lines of the proven fix stand. The bug of the start would then
 * prove any such change. A fix that was reworked, or that only gained a test, is still measured against its start.
 */
async function isAnotherChange(repository: Repository, start: Snapshot, proven: Snapshot, change: Snapshot) {
  if (!(await findCommit(repository, proven))) return false;
  const isSource = ({ file }: { file: string }) => roleOf(file) === 'source' && !isPaperwork(file);
  const stripped = (await stripSnapshot(repository, proven, change)).snapshot;
  if (!(await listChanges(repository, proven, stripped)).some(isSource)) return false;
  const fix = (await listHunks(repository, start, proven)).filter(isSource);
  return !(await listHunks(repository, proven, stripped)).some((edit) =>
    fix.some(
      ({ file, added, removed }) =>
        file === edit.file &&
        (added.some(({ line }) => edit.removed.some((it) => it.line === line)) ||
          (added.length === 0 && removed.every(({ text }) => edit.added.some((it) => it.text === text)))),
    ),
  );
}

/** Where a start is saved: in the git folder, or else in a spare folder, since a sandbox may make that read-only. */
function startFiles({ context, gitDir, top }: Repository): [string, string] {
  return [path.join(gitDir, 'dejabug', 'start.json'), path.join(spareFolder(context, top), 'start.json')];
}
