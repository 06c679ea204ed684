import path from 'node:path';
import { journalFolder, stampOf } from '../../memory/journal.js';
import type { Memory } from '../../memory/location.js';
import { outcomePlaces, recordFolders } from '../../memory/sources.js';
import { listFolder, parseJson, readText } from '../../system/files.js';
import type { Card } from './card.js';
import type { SegmentInfo } from './segment.js';

/** Raise it with any change to terms, cards or the layout. An index of another version is rebuilt. */
const INDEX_VERSION = 13;

/** The one file of the index that changes. Replacing it publishes an update. */
export interface Manifest {
  version: number;
  /** The state of each folder when it was last read, by its path from the store. */
  stamps: Record<string, string>;
  /** Journal entries that the index already includes, but that could not be deleted. */
  journal: string[];
  segments: SegmentInfo[];
  damaged: { path: string; stamp: string; problem: string }[];
  totals: { incident: number; pattern: number };
  /** The incidents most recently stored, used or seen again, latest first. */
  latest: (Pick<Card, 'id' | 'category' | 'files' | 'project_ids'> & {
    active_at: number;
    mined_at?: number;
    is_proven?: true;
  })[];
  /** How many changes the derived patterns have not seen. */
  unpatterned: number;
  /** Whether a segment still has the text of a deleted record, because a hook had no time to write it again. */
  holdsDeleted: boolean;
}

export function emptyManifest(): Manifest {
  const totals = { incident: 0, pattern: 0 };
  return {
    version: INDEX_VERSION,
    stamps: {},
    journal: [],
    segments: [],
    damaged: [],
    totals,
    latest: [],
    unpatterned: 0,
    holdsDeleted: false,
  };
}

export const manifestFile = (folder: string) => path.join(folder, 'manifest.json');
export const historyFile = (folder: string) => path.join(folder, 'history.json');

/** Not validated, because a hook cannot afford to load zod. If a damaged index throws, `withIndex` rebuilds it. */
export function readManifest(folder: string): Manifest | undefined {
  const manifest = parseJson(readText(manifestFile(folder))) as Manifest | undefined;
  return manifest?.version === INDEX_VERSION ? manifest : undefined;
}

/** The state of every place that the index is drawn from. One that does not exist is left out. */
export function currentStamps(memory: Memory): Record<string, string> {
  const places = [...recordFolders(memory).map(({ folder }) => folder), ...outcomePlaces(memory)];
  const stamps = places.map((place) => [place, stampOf(place)] as const).filter(([, stamp]) => stamp !== '');
  return Object.fromEntries(stamps.map(([place, stamp]) => [fromStore(memory, place), stamp]));
}

export function isCurrent(memory: Memory, manifest: Manifest, stamps: Record<string, string>): boolean {
  return (
    Object.keys({ ...manifest.stamps, ...stamps }).every((place) => manifest.stamps[place] === stamps[place]) &&
    manifest.damaged.every((file) => stampOf(path.join(memory.root, file.path)) === file.stamp) &&
    // Two writes in one tick of the file system's clock leave the same stamp.
    listFolder(journalFolder(memory)).every((name) => manifest.journal.includes(name))
  );
}

/** Paths in the index are relative, so that it survives a move of the project. */
export function fromStore({ root }: Memory, place: string): string {
  return place.startsWith(root + path.sep) ? place.slice(root.length + 1) : path.relative(root, place);
}
