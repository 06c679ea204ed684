import { DejabugError } from '../../system/errors.js';
import { yieldIfBusy } from '../../system/yield.js';
import { SCORED_VIEWS, VIEW, viewOf, wordTerm } from '../query/terms.js';
import { wordsOf } from '../query/words.js';
import { RECORD_SHIFT, type Segment, weightOf } from './segment.js';
import { SegmentWriter, type Written } from './write-segment.js';

const MOST_RECORDS = 2 ** (32 - RECORD_SHIFT);
/** Terms are hashes, so equal ranges of them have about equally many postings. One range of this many bytes is held at a time. */
const RANGE_BYTES = 2 ** 21;
const PAST_ALL_TERMS = 2 ** 32;

/** It is told how many of the merged records have a term. */
type RarityOf = (term: number, count: number) => number;

interface Source {
  segment: Segment;
  /** Each record's number in the merged segment, or -1 if it is dead. */
  renumbered: Int32Array;
}

/** Joins the live records of these segments, in order, without reading their files. Nothing of a dead record is kept. */
export async function mergeSegments(segments: Segment[], rarityOf: RarityOf, folder?: string): Promise<Written> {
  let count = 0;
  const sources = segments.map((segment) => ({
    segment,
    renumbered: new Int32Array(segment.info.count).map((_, record) => (segment.dead.has(record) ? -1 : count++)),
  }));
  if (count > MOST_RECORDS)
    throw new DejabugError(`The memory holds more than ${MOST_RECORDS} records.`, 'Move some to another store.');

  const writer = new SegmentWriter(folder);
  const ranges = Math.ceil(segments.reduce((sum, { info }) => sum + info.sections.postings[1], 1) / RANGE_BYTES);
  const boundOf = (range: number) => Math.floor((PAST_ALL_TERMS * range) / ranges);
  const squares = new Float32Array(SCORED_VIEWS * count);
  const dictionaries: Uint32Array[] = [];
  for (let range = 0, written = 0; range < ranges; range++) {
    const merged = mergeRange(sources, boundOf(range), boundOf(range + 1), written);
    addSquares(squares, merged, rarityOf);
    writer.append('postings', merged.postings);
    dictionaries.push(merged.dictionary.slice(0, -2));
    written += merged.postings.length;
    await yieldIfBusy();
  }
  writer.appendDictionary(dictionaries);
  writer.append('norms', squares.map(Math.sqrt));
  copyRecords(segments, count, writer);

  const words = new Set(segments.flatMap((segment) => segment.lines('words')));
  const hasDead = segments.some(({ dead }) => dead.size > 0);
  return writer.finish(hasDead ? stillUsed(words, dictionaries) : words, { durable: true });
}

type Range = ReturnType<Segment['range']>;

/** The terms from `from` up to `to`. `written` postings come before them. */
function mergeRange(sources: Source[], from: number, to: number, written: number): Range {
  const cursors = sources.map(({ segment, renumbered }) => ({ ...segment.range(from, to), renumbered, entry: 0 }));
  const room = (part: keyof Range) => new Uint32Array(cursors.reduce((sum, cursor) => sum + cursor[part].length, 0));
  const [dictionary, postings] = [room('dictionary'), room('postings')];
  const termAt = ({ dictionary, entry }: (typeof cursors)[number]) =>
    entry < dictionary.length - 2 ? (dictionary[entry] ?? 0) : PAST_ALL_TERMS;
  const heads = Float64Array.from(cursors, termAt);
  let [entries, used] = [0, 0];
  for (let term = lowest(heads); term < PAST_ALL_TERMS; term = lowest(heads)) {
    const first = used;
    for (let at = 0; at < heads.length; at++) {
      const cursor = heads[at] === term && cursors[at];
      if (!cursor) continue;
      used = copyPostings(cursor, postings, used);
      cursor.entry += 2;
      heads[at] = termAt(cursor);
    }
    if (used === first) continue;
    dictionary[entries++] = term;
    dictionary[entries++] = written + first;
  }
  dictionary[entries + 1] = written + used;
  return { dictionary: dictionary.subarray(0, entries + 2), postings: postings.subarray(0, used) };
}

function lowest(numbers: Float64Array): number {
  let least = PAST_ALL_TERMS;
  for (let at = 0; at < numbers.length; at++) if ((numbers[at] ?? 0) < least) least = numbers[at] ?? 0;
  return least;
}

/** Copies the live postings of one dictionary entry to `target` from `start` on, and returns where they end. */
function copyPostings(cursor: Range & { renumbered: Int32Array; entry: number }, target: Uint32Array, start: number) {
  const { dictionary, postings, renumbered, entry } = cursor;
  const base = dictionary[1] ?? 0;
  let used = start;
  for (let at = (dictionary[entry + 1] ?? 0) - base, end = (dictionary[entry + 3] ?? 0) - base; at < end; at++) {
    const posting = postings[at] ?? 0;
    const record = renumbered[posting >>> RECORD_SHIFT] ?? -1;
    if (record >= 0) target[used++] = (record << RECORD_SHIFT) | (posting & ((1 << RECORD_SHIFT) - 1));
  }
  return used;
}

/** Adds these terms' share to the squared length of each record's vector in each view. */
function addSquares(squares: Float32Array, { dictionary, postings }: Range, rarityOf: RarityOf): void {
  const [base, count] = [dictionary[1] ?? 0, squares.length / SCORED_VIEWS];
  for (let entry = 0; entry < dictionary.length - 2; entry += 2) {
    const term = (dictionary[entry] ?? 0) | 0;
    if (viewOf(term) >= SCORED_VIEWS) continue;
    const from = (dictionary[entry + 1] ?? 0) - base;
    const to = (dictionary[entry + 3] ?? 0) - base;
    const scale = rarityOf(term, to - from);
    for (let at = from; at < to; at++) {
      const posting = postings[at] ?? 0;
      const place = viewOf(term) * count + (posting >>> RECORD_SHIFT);
      squares[place] = (squares[place] ?? 0) + (weightOf(posting) * scale) ** 2;
    }
  }
}

function copyRecords(segments: Segment[], count: number, writer: SegmentWriter): void {
  const offsets = new Uint32Array(count + 1);
  let copied = 0;
  for (const segment of segments) {
    const [old, times] = [segment.numbers('offsets'), segment.numbers('times')];
    const isLive = (_: number, record: number) => !segment.dead.has(record);
    writer.append('times', times.filter(isLive));
    for (const length of times.map((_, record) => (old[record + 1] ?? 0) - (old[record] ?? 0)).filter(isLive))
      offsets[copied + 1] = (offsets[copied++] ?? 0) + length;
  }
  writer.append('offsets', offsets);
  for (const segment of segments) for (const cards of segment.liveCards()) writer.append('cards', cards);
  for (const segment of segments) writer.appendLines('files', segment.liveFiles());
}

/** The words that some record still has, in its symptom or its notes. */
function stillUsed(words: Set<string>, dictionaries: Uint32Array[]): string[] {
  const views: number[] = [VIEW.word, VIEW.note];
  const terms = new Set<number>();
  for (const dictionary of dictionaries)
    for (let at = 0; at < dictionary.length; at += 2)
      if (views.includes(viewOf(dictionary[at] ?? 0))) terms.add((dictionary[at] ?? 0) | 0);
  return [...words].filter((text) =>
    wordsOf(text).some((word) => views.some((view) => terms.has(wordTerm(view, word)))),
  );
}
