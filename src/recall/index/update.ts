import path from 'node:path';
import { foldOutcomes } from '../../memory/history.js';
import { type JournalEntry, readJournal, stampOf } from '../../memory/journal.js';
import type { Memory } from '../../memory/location.js';
import { loadOutcomes } from '../../memory/outcomes.js';
import { derivedPatternsFolder, outcomePlaces } from '../../memory/sources.js';
import { ifPossible, removeFiles } from '../../memory/write.js';
import { asExpected } from '../../system/errors.js';
import { listFolder, statIfPresent, writeAtomic } from '../../system/files.js';
import { removeFile } from '../../system/platform/retry.js';
import { derivePatterns } from '../patterns/derive.js';
import { readStatus } from '../views/status.js';
import { findChanges, foldersToScan } from './changes.js';
import { latestIncidents } from './latest.js';
import { currentStamps, fromStore, historyFile, manifestFile } from './manifest.js';
import { Index } from './reader.js';
import { reindex, type Work } from './reindex.js';

export interface UpdateOptions {
  /** Where to publish the result. Without it, the update lasts only as long as the index is open. */
  folder?: string;
  /** Gives up, changing nothing, if the update would keep a hook waiting. */
  forHook?: boolean;
  /** Derives patterns now, however large the store is. */
  withPatterns?: boolean;
}

/** The most records that a hook handles by itself. Each limit is about a quarter of a second's work. */
const HOOK_LIMIT = { read: 300, scan: 15_000, merge: 2000, patterns: 300 };
/** Up to this many incidents, patterns and summaries follow every change. Above it they wait for 1% of the store to change. */
const ALWAYS_PATTERNED = 1000;
/** From this many records on, deriving patterns takes long enough to announce. */
const ANNOUNCED = 5000;
/** A file system's clock may tick this slowly, so a folder that changed just now may change again under the same stamp. */
const TICK_MS = 25;

/**
 * Brings an index up to date, reading only the records that changed. The result takes over the segments of `old`.
 * Returns undefined, leaving `old` usable, if the work is too much for a hook.
 */
export async function updateIndex(memory: Memory, old: Index, options: UpdateOptions): Promise<Index | undefined> {
  const { folder, forHook } = options;
  const journal = readJournal(memory);
  const entries = [...journal.values()].filter((entry): entry is JournalEntry => Array.isArray(entry?.names));
  const startedAt = Date.now();
  const stamps = currentStamps(memory);
  const scanned = foldersToScan(memory, old, stamps, entries);
  if (forHook && scanned.length > 0 && old.size > HOOK_LIMIT.scan) return undefined;
  const names = findChanges(memory, old, scanned, entries);
  if (forHook && names.incident.size > HOOK_LIMIT.read) return undefined;

  const hasNewOutcomes =
    entries.some((entry) => path.basename(entry.folder) === 'outcomes') ||
    outcomePlaces(memory)
      .map((place) => fromStore(memory, place))
      .some((place) => old.manifest.stamps[place] !== stamps[place]);
  const histories = hasNewOutcomes ? foldOutcomes(loadOutcomes(memory)) : old.histories;
  const index = new Index(old.manifest, old.segments, histories);
  const work: Work = { ...options, mergeLimit: forHook ? HOOK_LIMIT.merge : Number.POSITIVE_INFINITY };
  const { manifest } = index;
  manifest.unpatterned += (await reindex(memory, index, names, work)) + Number(hasNewOutcomes);
  manifest.stamps = stamps;
  for (const place of scanned) {
    if (Math.abs(startedAt - Number.parseFloat(stamps[place] ?? '')) < TICK_MS) stamps[place] = 'unsettled';
  }
  manifest.latest = latestIncidents(index);
  if (!folder) return index;

  const { incident: incidents } = manifest.totals;
  const isDue = forHook
    ? incidents <= HOOK_LIMIT.patterns
    : options.withPatterns ||
      names.pattern.size > 0 ||
      incidents <= ALWAYS_PATTERNED ||
      manifest.unpatterned * 100 >= incidents;
  if (isDue && manifest.unpatterned + names.pattern.size > 0) {
    await refreshPatterns(memory, index, work).catch((error) => asExpected(error) ?? Promise.reject(error));
    // Called for its side effect: it rewrites index.json and MEMORY_SUMMARY.md.
    readStatus(index, memory);
  }
  publish(index, folder, { journal: [...journal.keys()], hasNewOutcomes });
  return index;
}

async function refreshPatterns(memory: Memory, index: Index, work: Work): Promise<void> {
  if (index.size >= ANNOUNCED) memory.context.progress(`Looking for patterns in ${index.size} records`);
  const changed = await derivePatterns(memory, index);
  const folder = derivedPatternsFolder(memory);
  await reindex(memory, index, { incident: new Set(), pattern: new Set(changed) }, work);
  index.manifest.unpatterned = 0;
  const place = fromStore(memory, folder);
  if (changed.length > 0) index.manifest.stamps[place] = stampOf(folder);
}

function publish(index: Index, folder: string, taken: { journal: string[]; hasNewOutcomes: boolean }): void {
  const { manifest } = index;
  if (taken.hasNewOutcomes || !statIfPresent(historyFile(folder)))
    writeAtomic(historyFile(folder), JSON.stringify([...index.histories]));
  manifest.journal = taken.journal.map((file) => path.basename(file));
  writeAtomic(manifestFile(folder), JSON.stringify(manifest));
  const kept = new Set(manifest.segments.map(({ name }) => name));
  const unused = listFolder(folder).filter((name) => /\.(?:segment|tmp)$/.test(name) && !kept.has(name));
  // Windows refuses to delete what a reader has open. The next update tries again.
  for (const name of unused) ifPossible(() => removeFile(path.join(folder, name)));
  ifPossible(() => removeFiles(taken.journal));
}
