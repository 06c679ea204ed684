import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '../system/context.js';
import { isCode, isCredentialsFile, roleOf } from '../system/file-roles.js';
import { appendJsonLine, parseJson, readJsonLines, readText, statIfPresent, writeAtomic } from '../system/files.js';
import { digest } from '../system/hash.js';
import { projectPath } from '../system/paths.js';
import { type Project, topOf } from '../system/project.js';
import { MEGABYTE } from '../system/units.js';
import { valueAt } from '../system/values.js';
import { listCommittedChanges, readCommitted, readStatus } from './status.js';

/**
 * The user's files at one moment, kept in a folder: the commit, and copies of what differed from it. Unlike a snapshot
 * it writes nothing to the repository, and it is cheap enough for a hook. Paths are from the top.
 */
export interface Checkpoint extends Moment {
  context: Context;
  project: Project;
  folder: string;
}

interface Moment {
  version: 1;
  time: number;
  head?: string;
  /** The size of HEAD's reflog, which tells what was done to HEAD since. */
  reflog: number;
  /** Whether git listed the files. Without that, only edits that were announced are known. */
  isListed: boolean;
  /** The files that differed from the commit, and whether each was copied. */
  files: Record<string, 'copied' | 'deleted' | 'not_copied'>;
  untracked: string[];
}

/** A file that differs from the checkpoint. A side on which it does not exist is undefined. */
export interface FileEdit {
  file: string;
  before?: Buffer;
  after?: Buffer;
}

// A hook waits while files are copied and compared.
const LARGEST_FILE = MEGABYTE;
const MOST_COPIES = 200;
const MOST_UNTRACKED = 5000;

export function takeCheckpoint(context: Context, project: Project, folder: string): Checkpoint {
  const time = Date.now();
  const status = project.git && readStatus(context, project.git);
  const isListed = status !== undefined && status.untracked.length <= MOST_UNTRACKED;
  const { changed = [], untracked = [] } = isListed ? status : {};
  const reflog = statIfPresent(reflogOf(project))?.size ?? 0;
  const moment: Moment = { version: 1, time, head: status?.head, reflog, isListed, files: {}, untracked };
  const checkpoint = { ...moment, context, project, folder };
  // Untracked data, such as a log or an export, may be private and is no part of a fix.
  const wanted = [...changed, ...untracked.filter((file) => isCode(file) || roleOf(file) !== 'source')];
  for (const file of [...changed, ...untracked]) moment.files[file] = 'not_copied';
  for (const file of wanted.slice(0, MOST_COPIES)) {
    if (!fs.existsSync(placeOf(project, file))) moment.files[file] = 'deleted';
    else if (copyFile(checkpoint, file)) moment.files[file] = 'copied';
  }
  writeAtomic(path.join(folder, 'checkpoint.json'), JSON.stringify(moment));
  return checkpoint;
}

export function openCheckpoint(context: Context, project: Project, folder: string): Checkpoint | undefined {
  const moment = parseJson(readText(path.join(folder, 'checkpoint.json')));
  return valueAt(moment, 'version') === 1 ? { ...(moment as Moment), context, project, folder } : undefined;
}

/** Call before a file is edited. It keeps what the file held at the checkpoint, even if git ignores it. */
export function announceEdit(checkpoint: Checkpoint, file: string): void {
  if (listAnnounced(checkpoint).includes(file)) return;
  const stats = statIfPresent(placeOf(checkpoint.project, file));
  // Without git's list, the text before the first announced edit is the best that is known.
  if (stats && (stats.ctimeMs <= checkpoint.time || !checkpoint.isListed) && !copyFile(checkpoint, file)) return;
  appendJsonLine(announcedFile(checkpoint), file);
}

export function listAnnounced(checkpoint: Checkpoint): string[] {
  return [...new Set(readJsonLines(announcedFile(checkpoint)).map(String))];
}

/** Every file that may differ from the checkpoint, however it was edited. This starts git. */
export function listTouched(checkpoint: Checkpoint): string[] {
  const { context, project, head, isListed, files } = checkpoint;
  const status = isListed && project.git ? readStatus(context, project.git) : undefined;
  const committed =
    project.git && head && status?.head && status.head !== head
      ? listCommittedChanges(context, project.git, head, status.head)
      : [];
  const lists = [listAnnounced(checkpoint), status?.changed, committed, Object.keys(files), status?.untracked];
  return [...new Set(lists.flatMap((list) => list ?? []))];
}

/**
 * Those of the files that differ from the checkpoint. `planned` gives the content that files are about to have.
 * A file whose earlier content is unknown, or that is large, a link or holds credentials, is left out.
 */
export function readEdits(checkpoint: Checkpoint, files: string[], planned?: Map<string, Buffer | undefined>) {
  const { context, project, head, isListed } = checkpoint;
  const known = files.filter((file) => isCopied(checkpoint, file) || checkpoint.files[file] !== 'not_copied');
  const clean = known.filter((file) => !isCopied(checkpoint, file) && checkpoint.files[file] !== 'deleted');
  const committed = project.git && head && isListed ? readCommitted(context, project.git, head, clean) : undefined;
  return known.flatMap((file): FileEdit[] => {
    const exists = fs.existsSync(placeOf(project, file));
    const now = exists ? readSmallFile(project, file) : undefined;
    if ((exists && !now) || isCredentialsFile(file) || (committed && clean.includes(file) && !committed.has(file)))
      return [];
    const before = isCopied(checkpoint, file) ? fs.readFileSync(copyOf(checkpoint, file)) : committed?.get(file);
    const after = planned?.has(file) ? planned.get(file) : now;
    return (before && after ? before.equals(after) : before === after) ? [] : [{ file, before, after }];
  });
}

/** How these files already differed from their commit at the checkpoint. Those that were not copied are left out. */
export function readEarlierEdits(checkpoint: Checkpoint, files: string[]): FileEdit[] {
  const { context, project, head } = checkpoint;
  const known = files.filter((file) => /^(?:copied|deleted)$/.test(checkpoint.files[file] ?? ''));
  const committed = project.git && head ? readCommitted(context, project.git, head, known) : undefined;
  return known.map((file) => ({
    file,
    before: committed?.get(file),
    after: isCopied(checkpoint, file) ? fs.readFileSync(copyOf(checkpoint, file)) : undefined,
  }));
}

/** Whether a checkout, pull or reset has moved HEAD since. The files then differ by other people's work too. */
export function isLeftBehind({ project, reflog }: Checkpoint): boolean {
  const size = statIfPresent(reflogOf(project))?.size ?? 0;
  if (size <= reflog) return false;
  const entries = fs.readFileSync(reflogOf(project)).toString('utf8', reflog).trim().split('\n');
  // An entry is harmless if it leaves HEAD where it was, or is the user's own commit.
  return entries.some((entry) => !/^(\w+) \1 |\tcommit(?: \((?:amend|initial)\))?:/.test(entry));
}

/** A path from the top as records hold it. It is absolute if it lies outside the project. */
export function fromTop(project: Project, file: string): string {
  return projectPath(project.root, placeOf(project, file));
}

/** A regular file of the checkout that is small enough for a hook to read. */
export function readSmallFile(project: Project, file: string): Buffer | undefined {
  const place = placeOf(project, file);
  const stats = statIfPresent(place) && fs.lstatSync(place);
  return stats?.isFile() && stats.size <= LARGEST_FILE ? fs.readFileSync(place) : undefined;
}

function copyFile(checkpoint: Checkpoint, file: string): boolean {
  if (isCopied(checkpoint, file)) return true;
  const content = isCredentialsFile(file) ? undefined : readSmallFile(checkpoint.project, file);
  if (content) writeAtomic(copyOf(checkpoint, file), content, { mode: 0o600 });
  return content !== undefined;
}

const isCopied = (checkpoint: Checkpoint, file: string) => fs.existsSync(copyOf(checkpoint, file));
const copyOf = ({ folder }: Checkpoint, file: string) => path.join(folder, 'files', digest(file));
const announcedFile = ({ folder }: Checkpoint) => path.join(folder, 'announced.jsonl');
const placeOf = (project: Project, file: string) => path.join(topOf(project), file);
const reflogOf = ({ git, root }: Project) => path.join(git?.gitDir ?? path.join(root, '.git'), 'logs', 'HEAD');
