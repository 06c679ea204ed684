import fs from 'node:fs';
import path from 'node:path';
import { isHidden } from '../../memory/forgotten.js';
import { stampOf } from '../../memory/journal.js';
import type { Memory } from '../../memory/location.js';
import { recordFolders, recordKey, recordNames } from '../../memory/sources.js';
import { ifPossible } from '../../memory/write.js';
import { groupBy } from '../../system/collections.js';
import { readText } from '../../system/files.js';
import { removeFile } from '../../system/platform/retry.js';
import { yieldIfBusy } from '../../system/yield.js';
import { rarity } from '../query/terms.js';
import type { ChangedNames } from './changes.js';
import { nameKey } from './entry.js';
import { fromStore } from './manifest.js';
import { mergeSegments } from './merge-segments.js';
import type { Share } from './read-share.js';
import { readShares } from './read-shares.js';
import type { Index } from './reader.js';
import type { Segment } from './segment.js';
import { openWritten } from './write-segment.js';

/**
 * A segment is merged if it has at most this many records, or at most this many times the new ones. So there are few
 * segments, and a record is seldom rewritten.
 */
const MERGE = { records: 200, ratio: 4 };

export interface Work {
  /** Where new segments go. Without it they stay in memory. */
  folder?: string;
  /** The most records that may be merged into one segment. */
  mergeLimit: number;
}

/** Makes the index agree with the files of these names, and says how many records that changed. */
export async function reindex(memory: Memory, index: Index, names: ChangedNames, work: Work): Promise<number> {
  const { manifest } = index;
  const folders = recordFolders(memory).filter(({ folder }) => fs.existsSync(folder));
  const wanted: Share['wanted'] = [];
  let removed = 0;
  for (const type of ['incident', 'pattern'] as const) {
    const places = folders.filter((source) => source.type === type).map(({ folder }) => folder);
    const keys = new Set([...names[type]].map(recordKey));
    // Only patterns have file names that differ from their keys, and there are few enough of them to list.
    const patterns = groupBy(type === 'pattern' ? places.flatMap(filesIn) : [], keyOf);
    manifest.damaged = manifest.damaged.filter((file) => !keys.has(keyOf(file.path)));
    for (const name of keys) {
      await yieldIfBusy();
      const copy = findCopy(memory, patterns.get(name) ?? places.map((place) => place + path.sep + name));
      const indexed = index
        .locate(nameKey(type, name))
        .map((at) => ({ ...at, card: at.segment.card(at.record) }))
        .find(({ card }) => card.type === type && keyOf(card.path) === name);
      if (indexed && indexed.card.path === copy?.origin.path && indexed.card.stamp === copy.origin.stamp) continue;
      if (indexed) {
        indexed.segment.dead.add(indexed.record);
        manifest.totals[type]--;
        manifest.holdsDeleted ||= !copy;
        removed++;
      }
      if (copy) wanted.push({ type, ...copy });
    }
  }

  const shares = await readShares(memory, wanted, work.folder);
  for (const { damaged, totals } of shares) {
    manifest.damaged = manifest.damaged.concat(damaged);
    manifest.totals.incident += totals.incident;
    manifest.totals.pattern += totals.pattern;
  }
  const batches = shares.flatMap(({ batches }) => batches.map(openWritten));
  const added = batches.reduce((sum, { info }) => sum + info.count, 0);
  if (added + removed > 0) await addSegment(index, batches, work);
  if (manifest.holdsDeleted && work.folder) await dropDead(index, work);
  manifest.segments = index.segments.map(({ info, dead }) => ({ ...info, dead: [...dead] }));
  return added + removed;
}

const keyOf = (file: string) => recordKey(path.basename(file));
const filesIn = (folder: string) =>
  recordNames(folder)
    .sort()
    .map((name) => path.join(folder, name));

/** The copy of a record that takes precedence: the first of these files that exists. */
function findCopy(memory: Memory, files: string[]) {
  const [copy, ...shadowed] = files
    .filter((file) => !isHidden(memory, file))
    .map((file) => ({ file, stamp: stampOf(file) }))
    .filter(({ stamp }) => stamp !== '');
  if (!copy) return undefined;
  for (const { file } of shadowed) dropMirrorCopy(memory, copy.file, file);
  return { file: copy.file, origin: { path: fromStore(memory, copy.file), stamp: copy.stamp } };
}

/** Deletes the mirror's copy of a record that has reached the main checkout, so that deleting it there is final. */
function dropMirrorCopy(memory: Memory, file: string, copy: string): void {
  const mirror = memory.roots.at(-1) ?? '';
  if (memory.mode !== 'local' || memory.mirror || mirror === memory.root || !file.startsWith(memory.root)) return;
  if (copy.startsWith(mirror) && readText(copy) === readText(file)) ifPossible(() => removeFile(copy));
}

/** Writes the new records as a segment, merged with any earlier segments that are small or mostly deleted. */
async function addSegment(index: Index, batches: Segment[], work: Work): Promise<void> {
  const { segments } = index;
  const merged = [...batches];
  let count = batches.reduce((sum, batch) => sum + liveIn(batch), 0);
  for (let last = segments.at(-1); last; last = segments.at(-1)) {
    const live = liveIn(last);
    const isWorthMerging = live <= Math.max(MERGE.records, count * MERGE.ratio) || last.dead.size > live;
    if (!isWorthMerging || live + count > work.mergeLimit) break;
    merged.unshift(...segments.splice(-1));
    count += live;
  }
  segments.push(...(await merge(index, merged, work)));
}

/** Writes each segment that has dead records again without them. */
async function dropDead(index: Index, work: Work): Promise<void> {
  const { segments, manifest } = index;
  for (const segment of segments.filter((each) => each.dead.size > 0 && liveIn(each) <= work.mergeLimit)) {
    const at = segments.indexOf(segment);
    segments.splice(at, 0, ...(await merge(index, segments.splice(at, 1), work)));
  }
  manifest.holdsDeleted = segments.some(({ dead }) => dead.size > 0);
}

/** Merges and closes segments that are not part of the index. The result is none if they have no live record. */
async function merge(index: Index, segments: Segment[], { folder }: Work): Promise<Segment[]> {
  try {
    if (segments.every((segment) => liveIn(segment) === 0)) return [];
    const { size } = index;
    const rarityOf = (term: number, count: number) => rarity(term, count + index.frequency(term), size);
    return [openWritten(await mergeSegments(segments, rarityOf, folder))];
  } finally {
    for (const segment of segments) segment.close();
  }
}

const liveIn = ({ info, dead }: Segment) => info.count - dead.size;
