import fs from 'node:fs';
import path from 'node:path';
import { listChanges } from '../../git/changes.js';
import { gitFailure } from '../../git/command.js';
import { readVersion, withContent } from '../../git/files.js';
import { fromRoot, type Repository } from '../../git/repository.js';
import { editSnapshot, type FileEdits, type Snapshot, takeSnapshot } from '../../git/snapshot.js';
import { writeAtomic } from '../../system/files.js';
import { findProbes, MARKER_STEM, markedLines, type ProbeSpan, removeProbes } from './text.js';

export interface Probe extends ProbeSpan {
  /** Relative to the project's root. */
  file: string;
}

export type BrokenProbe = Probe & { problem: string };

/** Prose, patches, logs and agents' instructions may speak of the marker. */
const NOT_CODE = /\.(?:md|markdown|rst|patch|diff|log|jsonl)$|(?:^|\/)\.(?:claude|codex|agents)\//;

/** Every probe in the user's files. A snapshot that was just taken of them saves taking another. */
export async function listProbes(repository: Repository, snapshot?: Snapshot): Promise<Probe[]> {
  return (await readProbedFiles(repository, snapshot)).flatMap(({ probes }) => probes);
}

/** Removes the probes from the user's files. A file with a broken probe is left as it is. */
export async function stripProbes(repository: Repository): Promise<{ removed: Probe[]; problems: BrokenProbe[] }> {
  const files = await readProbedFiles(repository);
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
  const marked = new Set(await findMarkedFiles(repository, change));
  const changes = marked.size > 0 ? await listChanges(repository, base, change) : [];
  const edits: FileEdits = new Map();
  const removed: Probe[] = [];
  for (const { file, before, after } of changes) {
    if (!after || !marked.has(file)) continue;
    const text = await readVersion(repository, after);
    const spans = findProbes(text, markedLines(await readVersion(repository, before)));
    if (spans.length === 0) continue;
    const rest = removeProbes(text, spans);
    edits.set(file, before || rest.trim() ? withContent(after, rest) : undefined);
    removed.push(...spans.map((span) => ({ file: fromRoot(repository, file), ...span })));
  }
  return { snapshot: await editSnapshot(repository, change, edits), removed, problems: removed.filter(isBroken) };
}

async function readProbedFiles(repository: Repository, snapshot?: Snapshot) {
  const names = await findMarkedFiles(repository, snapshot ?? (await takeSnapshot(repository)));
  return names.flatMap((name) => {
    const file = path.join(repository.top, name);
    if (!fs.lstatSync(file, { throwIfNoEntry: false })?.isFile()) return [];
    const text = fs.readFileSync(file, 'latin1');
    const probes = findProbes(text).map((span): Probe => ({ file: fromRoot(repository, name), ...span }));
    return probes.length > 0 ? { file, text, probes } : [];
  });
}

async function findMarkedFiles(repository: Repository, snapshot: Snapshot): Promise<string[]> {
  const args = ['grep', '-z', '-I', '--files-with-matches', '--fixed-strings', MARKER_STEM, snapshot];
  const result = await repository.attempt(args, { isCached: true });
  if (result.exitCode !== 0 && result.exitCode !== 1) throw gitFailure(args, repository.top, result);
  const files = result.stdout.toString().split('\0').slice(0, -1);
  return files.map((file) => file.slice(snapshot.length + 1)).filter((file) => !NOT_CODE.test(file));
}

function isBroken(probe: Probe): probe is BrokenProbe {
  return probe.problem !== undefined;
}
