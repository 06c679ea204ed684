import fs from 'node:fs';
import path from 'node:path';
import { type FileChange, listChanges } from '../../git/changes.js';
import { gitFailure } from '../../git/command.js';
import { readVersion, withContent } from '../../git/files.js';
import { fromRoot, type Repository } from '../../git/repository.js';
import { type Checkout, editSnapshot, type FileEdits, readCheckout, type Snapshot } from '../../git/snapshot.js';
import { writeAtomic } from '../../system/files.js';
import { findAddedProbes } from './real-code.js';
import { MARKER_STEM, type ProbeSpan, removeProbes } from './text.js';

export interface Probe extends ProbeSpan {
  /** Relative to the project's root. */
  file: string;
}

export type BrokenProbe = Probe & { problem: string };

/** Prose, patches, logs and agents' instructions may speak of the marker. */
const NOT_CODE = /\.(?:md|markdown|rst|patch|diff|log|jsonl)$|(?:^|\/)\.(?:claude|codex|agents)\//;

/** More paths than this could exceed the length of a Windows command line. */
const MOST_PATHS = 100;

export interface ProbeSearch {
  /** The user's files and commit as they were just read, which saves reading them again. */
  checkout?: Checkout;
  /** Takes marked lines of the last commit for probes too. Otherwise they are the project's own code. */
  committed?: boolean;
}

/** The probes in the user's files. */
export async function listProbes(repository: Repository, search: ProbeSearch = {}): Promise<Probe[]> {
  return (await readProbedFiles(repository, search)).flatMap(({ probes }) => probes);
}

/** Removes the probes from the user's files. A file with a broken probe is left as it is. */
export async function stripProbes(
  repository: Repository,
  search: ProbeSearch = {},
): Promise<{ removed: Probe[]; problems: BrokenProbe[] }> {
  const files = await readProbedFiles(repository, search);
  const sound = files.filter(({ probes }) => !probes.some(isBroken));
  for (const { file, text, probes } of sound) {
    const mode = fs.statSync(file).mode & 0o777;
    writeAtomic(file, Buffer.from(removeProbes(text, probes), 'latin1'), { mode });
    fs.chmodSync(file, mode);
  }
  return {
    removed: sound.flatMap(({ probes }) => probes),
    problems: files.flatMap(({ probes }) => probes.filter(isBroken)),
  };
}

/** The change without the probes that it adds to the base. With any problem, the result must not be used. */
export async function stripSnapshot(
  repository: Repository,
  base: Snapshot,
  change: Snapshot,
): Promise<{ snapshot: Snapshot; removed: Probe[]; problems: BrokenProbe[] }> {
  const changes = await listChanges(repository, base, change);
  const marked = new Set(await findMarkedFiles(repository, change, changes));
  const edits: FileEdits = new Map();
  const removed: Probe[] = [];
  for (const { file, before, after } of changes) {
    if (!after || !marked.has(file)) continue;
    const text = await readVersion(repository, after);
    const spans = findAddedProbes(text, await readEarlierText(repository, base, { file, before }, changes));
    if (spans.length === 0) continue;
    const rest = removeProbes(text, spans);
    edits.set(file, before || rest.trim() ? withContent(after, rest) : undefined);
    removed.push(...spans.map((span) => ({ file: fromRoot(repository, file), ...span })));
  }
  return { snapshot: await editSnapshot(repository, change, edits), removed, problems: removed.filter(isBroken) };
}

async function readProbedFiles(repository: Repository, search: ProbeSearch) {
  const { snapshot, head: commit } = search.checkout ?? (await readCheckout(repository));
  const head = search.committed ? undefined : commit;
  const changes = head ? await listChanges(repository, head, snapshot) : [];
  const names = await findMarkedFiles(repository, snapshot, head ? changes : undefined);
  const probed = [];
  for (const name of names) {
    const [file, change] = [path.join(repository.top, name), changes.find(({ file }) => file === name)];
    if ((head && !change) || !fs.lstatSync(file, { throwIfNoEntry: false })?.isFile()) continue;
    const text = fs.readFileSync(file, 'latin1');
    const spans = findAddedProbes(text, head && change ? await readEarlierText(repository, head, change, changes) : '');
    const probes = spans.map((span): Probe => ({ file: fromRoot(repository, name), ...span }));
    if (probes.length > 0) probed.push({ file, text, probes });
  }
  return probed;
}

/** A file's text in the base. A new file may be a moved one, so it gets the text of the deleted files that had a marker. */
async function readEarlierText(repository: Repository, base: Snapshot, { before }: FileChange, all: FileChange[]) {
  if (before) return readVersion(repository, before);
  const deleted = all.filter(({ after }) => !after);
  const marked = deleted.length > 0 ? await findMarkedFiles(repository, base, deleted) : [];
  const texts = deleted.filter(({ file }) => marked.includes(file)).map((gone) => readVersion(repository, gone.before));
  return (await Promise.all(texts)).join('\n');
}

/** With `among`, the result may be limited to those files, which spares reading a whole large repository. */
async function findMarkedFiles(repository: Repository, snapshot: Snapshot, among?: FileChange[]): Promise<string[]> {
  if (among?.length === 0) return [];
  const paths = among && among.length <= MOST_PATHS ? among.map(({ file }) => file) : [];
  const args = ['grep', '-z', '-I', '--files-with-matches', '--fixed-strings', MARKER_STEM, snapshot, '--', ...paths];
  const result = await repository.attempt(args, { isCached: true });
  if (result.exitCode !== 0 && result.exitCode !== 1) throw gitFailure(args, repository.top, result);
  const files = result.stdout.toString().split('\0').slice(0, -1);
  return files.map((file) => file.slice(snapshot.length + 1)).filter((file) => !NOT_CODE.test(file));
}

function isBroken(probe: Probe): probe is BrokenProbe {
  return probe.problem !== undefined;
}
