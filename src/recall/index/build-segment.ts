import { endianness } from 'node:os';
import { DejabugError } from '../../system/errors.js';
import { randomSuffix } from '../../system/files.js';
import { SCORED_VIEWS, viewOf } from '../query/terms.js';
import type { IndexEntry } from './entry.js';
import {
  NAME_LENGTH,
  packPosting,
  RECORD_SHIFT,
  SECTIONS,
  type Segment,
  type SegmentInfo,
  type SegmentSection,
  weightOf,
} from './segment.js';

/** Terms in each bucket of the dictionary. Both a bucket and the table of buckets must be small enough for one read. */
const BUCKET_TERMS = 128;
const MOST_RECORDS = 2 ** (32 - RECORD_SHIFT);
// A term and its posting share 64 bits, with the term in the upper half, so one native sort groups postings by term.
const [POSTING, TERM] = endianness() === 'LE' ? [0, 1] : [1, 0];

/** What a builder holds, as plain data. */
export interface Collected {
  pairs: Uint32Array<ArrayBuffer>;
  records: { card: string; file: string; time: number }[];
  words: Set<string>;
}

/** Collects new records and the live ones of older segments, and lays them out as one segment. */
export class SegmentBuilder {
  private pairs = new Uint32Array(4096);
  private used = 0;
  private readonly records: Collected['records'] = [];
  private readonly words = new Set<string>();

  get count(): number {
    return this.records.length;
  }

  add({ card, terms, words }: IndexEntry): void {
    const record = this.addRecord(
      JSON.stringify(card),
      fileLine(card.path, card.stamp),
      card.type === 'incident' ? card.time / 1000 : 0,
    );
    terms.forEach((strength, term) => {
      this.addPosting(term, packPosting(record, strength));
    });
    for (const word of words) this.words.add(word);
  }

  get collected(): Collected {
    return { pairs: this.pairs.subarray(0, this.used), records: this.records, words: this.words };
  }

  /** Takes over what another builder has collected. */
  append({ pairs, records, words }: Collected): void {
    const shift = this.count << RECORD_SHIFT;
    for (const { card, file, time } of records) this.addRecord(card, file, time);
    this.makeRoom(this.used + pairs.length);
    for (let at = 0; at < pairs.length; at += 2)
      this.addPosting(pairs[at + TERM] ?? 0, (pairs[at + POSTING] ?? 0) + shift);
    for (const word of words) this.words.add(word);
  }

  /** Takes over a segment's live records without reading their files again. */
  absorb(segment: Segment): void {
    const [files, times] = [segment.lines('files'), segment.numbers('times')];
    const renumbered = segment
      .lines('cards')
      .map((card, old) => (segment.dead.has(old) ? -1 : this.addRecord(card, files[old] ?? '', times[old] ?? 0)));
    const [dictionary, postings] = [segment.numbers('dictionary'), segment.numbers('postings')];
    for (let entry = 0; entry < dictionary.length - 2; entry += 2) {
      for (const posting of postings.subarray(dictionary[entry + 1], dictionary[entry + 3])) {
        const record = renumbered[posting >>> RECORD_SHIFT] ?? -1;
        if (record >= 0)
          this.addPosting(dictionary[entry] ?? 0, (record << RECORD_SHIFT) | (posting % 2 ** RECORD_SHIFT));
      }
    }
    for (const word of segment.lines('words')) this.words.add(word);
  }

  /** `rarityOf` is told how many of these records have a term. */
  finish(rarityOf: (term: number, count: number) => number): { info: SegmentInfo; bytes: Buffer } {
    const { dictionary, postings } = this.invert();
    const bucketBits = Math.max(1, Math.ceil(Math.log2(dictionary.length / 2 / BUCKET_TERMS)));
    const words = [...this.words].sort();
    const offsets = new Uint32Array(this.count + 1);
    for (const [at, { card }] of this.records.entries())
      offsets[at + 1] = (offsets[at] ?? 0) + Buffer.byteLength(card) + 1;
    const mark = randomSuffix(NAME_LENGTH);
    const parts: Record<SegmentSection, ArrayBufferView> = {
      name: Buffer.from(mark),
      buckets: bucketsOf(dictionary, bucketBits),
      dictionary,
      postings,
      norms: normsOf({ dictionary, postings, count: this.count }, rarityOf),
      times: Uint32Array.from(this.records, ({ time }) => Math.min(time, 2 ** 32 - 1)),
      offsets,
      cards: asLines(this.records.map(({ card }) => card)),
      files: asLines(this.records.map(({ file }) => file)),
      words: asLines(words),
    };
    let size = 0;
    const places = SECTIONS.map((name) => {
      const start = size;
      size += parts[name].byteLength;
      return [name, [start, size - start]];
    });
    const bytes = Buffer.concat(
      SECTIONS.map((name) => new Uint8Array(parts[name].buffer, parts[name].byteOffset, parts[name].byteLength)),
    );
    const name = `${mark}.segment`;
    return {
      bytes,
      info: {
        name,
        size,
        count: this.count,
        bucketBits,
        sections: Object.fromEntries(places),
        letters: lettersOf(words),
        dead: [],
      },
    };
  }

  private addRecord(card: string, file: string, time: number): number {
    if (this.count === MOST_RECORDS)
      throw new DejabugError(`The memory holds more than ${MOST_RECORDS} records.`, 'Move some to another store.');
    return this.records.push({ card, file, time }) - 1;
  }

  private addPosting(term: number, posting: number): void {
    if (this.used === this.pairs.length) this.makeRoom(this.used * 2);
    this.pairs[this.used + TERM] = term;
    this.pairs[this.used + POSTING] = posting;
    this.used += 2;
  }

  private makeRoom(size: number): void {
    if (size <= this.pairs.length) return;
    const larger = new Uint32Array(size);
    larger.set(this.pairs);
    this.pairs = larger;
  }

  private invert(): { dictionary: Uint32Array; postings: Uint32Array } {
    const { pairs } = this;
    new BigUint64Array(pairs.buffer, 0, this.used / 2).sort();
    const postings = new Uint32Array(this.used / 2);
    const dictionary: number[] = [];
    for (let at = 0; at < postings.length; at++) {
      const term = pairs[at * 2 + TERM] ?? 0;
      if (at === 0 || term !== pairs[at * 2 - 2 + TERM]) dictionary.push(term, at);
      postings[at] = pairs[at * 2 + POSTING] ?? 0;
    }
    dictionary.push(0, postings.length);
    return { dictionary: new Uint32Array(dictionary), postings };
  }
}

/** How the `files` section names a record's file in the state in which it was read. */
export function fileLine(path: string, stamp: string): string {
  return JSON.stringify([path, stamp]);
}

function bucketsOf(dictionary: Uint32Array, bits: number): Uint32Array {
  const buckets = new Uint32Array(2 ** bits + 1);
  const terms = dictionary.length / 2 - 1;
  for (let bucket = 0, entry = 0; bucket < buckets.length; bucket++) {
    while (entry < terms && (dictionary[entry * 2] ?? 0) >>> (32 - bits) < bucket) entry++;
    buckets[bucket] = entry;
  }
  return buckets;
}

function normsOf(
  { dictionary, postings, count }: { dictionary: Uint32Array; postings: Uint32Array; count: number },
  rarityOf: (term: number, count: number) => number,
): Float32Array {
  const squares = new Float32Array(SCORED_VIEWS * count);
  for (let entry = 0; entry < dictionary.length - 2; entry += 2) {
    const [term, from, to] = [dictionary[entry] ?? 0, dictionary[entry + 1] ?? 0, dictionary[entry + 3] ?? 0];
    if (viewOf(term) >= SCORED_VIEWS) continue;
    const scale = rarityOf(term, to - from);
    for (let at = from; at < to; at++) {
      const posting = postings[at] ?? 0;
      const place = viewOf(term) * count + (posting >>> RECORD_SHIFT);
      squares[place] = (squares[place] ?? 0) + (weightOf(posting) * scale) ** 2;
    }
  }
  return squares.map(Math.sqrt);
}

/** The words are ASCII, so characters are bytes. */
function lettersOf(words: string[]): SegmentInfo['letters'] {
  const letters: SegmentInfo['letters'] = {};
  let start = 0;
  for (const word of words) {
    const [from, length] = letters[word.charAt(0)] ?? [start, 0];
    letters[word.charAt(0)] = [from, length + word.length + 1];
    start += word.length + 1;
  }
  return letters;
}

const asLines = (lines: string[]) => Buffer.from(lines.map((line) => `${line}\n`).join(''));
