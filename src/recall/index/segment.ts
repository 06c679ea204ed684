import fs from 'node:fs';
import { SCORED_VIEWS, type Term } from '../query/terms.js';
import type { Card } from './card.js';

/**
 * A segment is one file that never changes, and is read only in the places that a query needs. Its sections:
 *
 * - `name`: the file's random name, to detect a file that was replaced or damaged.
 * - `buckets`: for each value of a term's highest bits, the first entry of `dictionary` that has it.
 * - `dictionary`: pairs of a term and its first posting, in order of term, and a closing pair.
 * - `postings`: 20 bits of record number, 6 of weight and 6 of impact.
 * - `norms` (one for each record and view), `times`, `offsets` (into `cards`), `cards` (JSON).
 * - `files`: a line for each record, with its path and stamp. `words`: a sorted vocabulary, for correcting typos.
 */
export type SegmentSection =
  'name' | 'buckets' | 'dictionary' | 'postings' | 'norms' | 'times' | 'offsets' | 'cards' | 'files' | 'words';

export interface SegmentInfo {
  name: string;
  size: number;
  count: number;
  bucketBits: number;
  sections: Record<SegmentSection, [start: number, length: number]>;
  /** Where the words that begin with each letter are, within `words`. */
  letters: Record<string, [start: number, length: number]>;
  /** The records that have been deleted or replaced since. */
  dead: number[];
}

/** A multiple of four, like every section of numbers, so that those stay aligned. */
export const NAME_LENGTH = 12;
export const RECORD_SHIFT = 12;
const WEIGHT_STEPS = 16;
export const IMPACT_STEPS = 63;

export const packPosting = (record: number, { weight, impact }: Term): number =>
  (record << RECORD_SHIFT) | (Math.max(1, Math.round(weight * WEIGHT_STEPS)) << 6) | Math.round(impact * IMPACT_STEPS);
export const weightOf = (posting: number): number => ((posting >>> 6) & 63) / WEIGHT_STEPS;
export const impactOf = (posting: number): number => (posting & 63) / IMPACT_STEPS;

/** A file smaller than this is read whole, which is quicker than many small reads. */
const SMALL = 512 * 1024;
/** Whoever wants every card gets this many at a time, which bounds the memory. */
const CARDS_PER_READ = 500;

export class Segment {
  readonly dead: Set<number>;
  private readonly source: Buffer | number;
  private buckets?: Uint32Array;

  /** `content` is a file's path, or the bytes of a segment that could not be written. */
  constructor(
    readonly info: SegmentInfo,
    content: string | Buffer,
  ) {
    this.dead = new Set(info.dead);
    const size = typeof content === 'string' ? fs.statSync(content).size : content.length;
    if (size !== info.size) throw new Error(`Segment ${info.name} has the wrong size.`);
    if (typeof content !== 'string') this.source = content;
    else this.source = size < SMALL ? fs.readFileSync(content) : fs.openSync(content, 'r');
    if (info.name.startsWith(this.bytes('name', 0, NAME_LENGTH).toString())) return;
    this.close();
    throw new Error(`Segment ${info.name} is damaged.`);
  }

  close(): void {
    if (typeof this.source === 'number') fs.closeSync(this.source);
  }

  /** Where a term's postings are. */
  find(term: number): { first: number; count: number } | undefined {
    this.buckets ??= this.numbers('buckets');
    const bucket = term >>> (32 - this.info.bucketBits);
    const from = this.buckets[bucket] ?? 0;
    const entries = this.numbers('dictionary', from * 2, ((this.buckets[bucket + 1] ?? 0) - from + 1) * 2);
    let at = entries.indexOf(term >>> 0);
    // Every second number is a position, which may equal a term by chance.
    while (at % 2 === 1) at = entries.indexOf(term >>> 0, at + 1);
    if (at < 0 || at === entries.length - 2) return undefined;
    const first = entries[at + 1] ?? 0;
    return { first, count: (entries[at + 3] ?? 0) - first };
  }

  /** The dictionary's pairs for the terms from `from` up to `to`, the pair after them, and their postings. */
  range(from: number, to: number): { dictionary: Uint32Array; postings: Uint32Array } {
    this.buckets ??= this.numbers('buckets');
    const shift = 32 - this.info.bucketBits;
    const [first = 0, last = 0] = [this.buckets[from >>> shift], this.buckets[((to - 1) >>> shift) + 1]];
    const entries = this.numbers('dictionary', first * 2, (last - first + 1) * 2);
    let [start, end] = [0, entries.length - 2];
    while (start < end && (entries[start] ?? 0) < from) start += 2;
    while (end > start && (entries[end - 2] ?? 0) >= to) end -= 2;
    const [begin = 0, finish = 0] = [entries[start + 1], entries[end + 1]];
    return { dictionary: entries.subarray(start, end + 2), postings: this.numbers('postings', begin, finish - begin) };
  }

  numbers(section: SegmentSection, first = 0, count = this.info.sections[section][1] / 4): Uint32Array {
    const bytes = this.bytes(section, first * 4, count * 4);
    return new Uint32Array(bytes.buffer, bytes.byteOffset, count);
  }

  /** The length of each record's vector in one view. */
  norms(view: number): Float32Array {
    const size = this.info.sections.norms[1] / SCORED_VIEWS;
    const bytes = this.bytes('norms', view * size, size);
    return new Float32Array(bytes.buffer, bytes.byteOffset, this.info.count);
  }

  card(record: number): Card {
    const [from = 0, to = 0] = this.numbers('offsets', record, 2);
    return JSON.parse(this.bytes('cards', from, to - from).toString());
  }

  /** The cards of the live records, as JSON Lines in several pieces. */
  *liveCards(): Generator<Buffer> {
    const offsets = this.numbers('offsets');
    for (let first = 0, end = 0; first < this.info.count; first = Math.max(end, first + 1)) {
      const most = Math.min(this.info.count, first + CARDS_PER_READ);
      for (end = first; end < most && !this.dead.has(end); ) end++;
      const [from = 0, to = 0] = [offsets[first], offsets[end]];
      if (end > first) yield this.bytes('cards', from, to - from);
    }
  }

  liveFiles(): string[] {
    return this.lines('files').filter((_, record) => !this.dead.has(record));
  }

  lines(section: 'files' | 'words', [start, length] = [0, this.info.sections[section][1]]): string[] {
    return this.bytes(section, start, length).toString().split('\n').slice(0, -1);
  }

  private bytes(section: SegmentSection, offset: number, length: number): Buffer {
    const place = this.info.sections[section];
    const start = place[0];
    if (length < 0 || offset + length > place[1]) throw new Error(`Segment ${this.info.name} is damaged.`);
    if (typeof this.source !== 'number') return this.source.subarray(start + offset, start + offset + length);
    const bytes = Buffer.allocUnsafe(length);
    fs.readSync(this.source, bytes, 0, length, start + offset);
    return bytes;
  }
}
