import { endianness } from 'node:os';
import { isCorrectable } from '../query/words.js';
import type { IndexEntry } from './entry.js';
import { packPosting } from './segment.js';
import { SegmentWriter, type Written } from './write-segment.js';

// A term and its posting share 64 bits, with the term in the upper half, so one native sort groups postings by term.
const [POSTING, TERM] = endianness() === 'LE' ? [0, 1] : [1, 0];

/**
 * Lays out a batch of new records as a segment without norms. Those depend on every other record, so the batch must go
 * through `mergeSegments` before it is searched.
 */
export class SegmentBuilder {
  private pairs = new Uint32Array(4096);
  private used = 0;
  private records: { card: string; file: string; time: number }[] = [];
  private readonly words = new Set<string>();

  get count(): number {
    return this.records.length;
  }

  add({ card, terms, words }: IndexEntry): void {
    const time = card.type === 'incident' ? Math.min(card.time / 1000, 2 ** 32 - 1) : 0;
    const record = this.records.push({ card: JSON.stringify(card), file: fileLine(card.path, card.stamp), time }) - 1;
    this.makeRoom(this.used + terms.length * 2);
    for (const each of terms) {
      this.pairs[this.used + TERM] = each.term;
      this.pairs[this.used + POSTING] = packPosting(record, each);
      this.used += 2;
    }
    for (const { text } of words) this.words.add(text);
  }

  /** Writes the batch, and is then ready for the next. */
  flush(folder: string | undefined): Written {
    const { records } = this;
    const { dictionary, postings } = this.invert();
    const offsets = new Uint32Array(records.length + 1);
    for (const [at, { card }] of records.entries()) offsets[at + 1] = (offsets[at] ?? 0) + Buffer.byteLength(card) + 1;
    const [times, cards, files] = [
      Uint32Array.from(records, ({ time }) => time),
      records.map(({ card }) => card),
      records.map(({ file }) => file),
    ];
    const writer = new SegmentWriter(folder);
    writer.append('postings', postings);
    writer.appendDictionary([dictionary]);
    writer.append('times', times);
    writer.append('offsets', offsets);
    writer.appendLines('cards', cards);
    writer.appendLines('files', files);
    const written = writer.finish([...this.words].filter(isCorrectable));
    [this.used, this.records] = [0, []];
    this.words.clear();
    return written;
  }

  private makeRoom(size: number): void {
    if (size <= this.pairs.length) return;
    const larger = new Uint32Array(size * 2);
    larger.set(this.pairs);
    this.pairs = larger;
  }

  private invert(): { dictionary: Uint32Array; postings: Uint32Array } {
    const { pairs, used } = this;
    new BigUint64Array(pairs.buffer, 0, used / 2).sort();
    const [postings, dictionary] = [new Uint32Array(used / 2), new Uint32Array(used)];
    let size = 0;
    for (let at = 0; at < postings.length; at++) {
      const term = pairs[at * 2 + TERM] ?? 0;
      if (at === 0 || term !== dictionary[size - 2]) {
        dictionary[size++] = term;
        dictionary[size++] = at;
      }
      postings[at] = pairs[at * 2 + POSTING] ?? 0;
    }
    return { dictionary: dictionary.subarray(0, size), postings };
  }
}

/** How the `files` section names a record's file in the state in which it was read. */
export function fileLine(path: string, stamp: string): string {
  return JSON.stringify([path, stamp]);
}
