import { readIncident, readPattern } from '../../memory/read-record.js';
import type { RecordType } from '../../memory/sources.js';
import type { Checked } from '../../system/schema.js';
import { yieldIfBusy } from '../../system/yield.js';
import { SegmentBuilder } from './build-segment.js';
import { type IndexEntry, incidentEntry, patternEntry } from './entry.js';
import type { Manifest } from './manifest.js';
import type { Written } from './write-segment.js';

/** A thread holds this many records at a time. */
const BATCH = 4000;

/** Record files to index, in the project at `root`. It is plain data, so that it can cross to another thread. */
export interface Share {
  root: string;
  /** Where its batches are written. Without it they stay in memory. */
  folder: string | undefined;
  wanted: { type: RecordType; file: string; origin: { path: string; stamp: string } }[];
}

export interface ReadShare extends Pick<Manifest, 'damaged' | 'totals'> {
  batches: Written[];
}

/** `onRead` is told how many are done. */
export async function readShare({ root, folder, wanted }: Share, onRead?: (count: number) => void): Promise<ReadShare> {
  const builder = new SegmentBuilder();
  const batches: Written[] = [];
  const damaged: Manifest['damaged'] = [];
  const totals = { incident: 0, pattern: 0 };
  for (const [at, record] of wanted.entries()) {
    const entry = readEntry(record, root);
    if (entry?.ok) {
      builder.add(entry.value);
      totals[record.type]++;
    } else if (entry) damaged.push({ ...record.origin, problem: entry.problem });
    if (builder.count === BATCH) batches.push(builder.flush(folder));
    onRead?.(at + 1);
    await yieldIfBusy();
  }
  if (builder.count > 0) batches.push(builder.flush(wanted.length > BATCH ? folder : undefined));
  return { batches, damaged, totals };
}

function readEntry({ type, file, origin }: Share['wanted'][number], root: string): Checked<IndexEntry> | undefined {
  if (type === 'pattern') {
    const pattern = readPattern(file);
    return pattern?.ok ? { ok: true, value: patternEntry(pattern.value, origin) } : pattern;
  }
  const incident = readIncident(file);
  return incident?.ok ? { ok: true, value: incidentEntry(incident.value, origin, root) } : incident;
}
