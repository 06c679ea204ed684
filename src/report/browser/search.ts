import { NO_HISTORY } from '../../memory/history.js';
import { notesOf } from '../../recall/index/card.js';
import type { Index } from '../../recall/index/reader.js';
import { packPosting, RECORD_SHIFT, type Segment, weightOf } from '../../recall/index/segment.js';
import { analyze } from '../../recall/query/analyze.js';
import { makeQuery } from '../../recall/query/query.js';
import { noteTerms, rarity, SCORED_VIEWS, viewOf } from '../../recall/query/terms.js';
import { wordsOf } from '../../recall/query/words.js';
import { judge } from '../../recall/ranking/judge.js';
import { verdictOf } from '../../recall/ranking/verdict.js';
import { addTo } from '../../system/collections.js';
import type { ListedRecord } from './data.js';

/** The records that are indexed between two chances for the page to respond. */
const BATCH = 100;
const MOST_RANKED = 50;

/**
 * Finds what the `search` command finds, with its code and in its order, and then the other records that hold all the
 * words as typed, which serves ids, paths and unfinished words. A large memory is indexed in the background. Until
 * `onReady`, only the second kind is found.
 */
export function makeSearch(records: ListedRecord[], onReady: () => void): (text: string) => ListedRecord[] {
  const byId = new Map(records.map((record) => [record.id, record]));
  const [postings, vocabulary] = [new Map<number, number[]>(), new Set<string>()];
  const texts: string[] = [];
  let index: Index | undefined;

  const indexBatch = () => {
    for (const record of records.slice(texts.length, texts.length + BATCH)) {
      const { terms, words } = termsOf(record);
      for (const each of terms) addTo(postings, each.term, packPosting(texts.length, each));
      for (const { text } of words) vocabulary.add(text);
      texts.push(wholeText(record));
    }
    if (texts.length < records.length) return void setTimeout(indexBatch);
    index = asIndex(records, postings, [...vocabulary]);
    if (records.length > BATCH) onReady();
  };
  indexBatch();

  return (text) => {
    const question = { text, failure: undefined, signatures: [], tests: [], hasStory: false };
    const judged = index ? judge(index, makeQuery(index, question), MOST_RANKED) : [];
    const ranked = judged.filter(({ confidence }) => verdictOf(confidence) !== 'NO_MATCH');
    const typed = text.toLowerCase().split(/\s+/);
    const literal = records.filter((record, at) =>
      typed.every((word) => (texts[at] ?? wholeText(record)).includes(word)),
    );
    // An id's parts are words too, which other records may have.
    const named = byId.get(text);
    return named ? [named] : [...ranked.flatMap(({ card }) => byId.get(card.id) ?? []), ...literal];
  };
}

function termsOf({ card, sections }: ListedRecord) {
  const { terms, headline } = analyze(sections.find(([title]) => title === 'Symptom')?.[1] ?? '');
  const notes = wordsOf(notesOf(card).join('\n'));
  return { terms: [...terms, ...noteTerms(notes)], words: [...headline, ...notes] };
}

function wholeText({ id, about, notes, sections }: ListedRecord): string {
  return [id, ...about, ...notes, ...sections.map(([, text]) => text)].join('\n').toLowerCase();
}

/** The part of an `Index` that ranking reads, over lists in memory. A term stands for the place of its own postings. */
function asIndex(records: ListedRecord[], postings: Map<number, number[]>, vocabulary: string[]): Index {
  const size = records.length;
  const squares = Array.from({ length: SCORED_VIEWS }, () => new Float32Array(size));
  for (const [term, list] of postings) {
    const [sums, scale] = [squares[viewOf(term)], rarity(term, list.length, size)];
    for (const posting of list) {
      const record = posting >>> RECORD_SHIFT;
      if (sums) sums[record] = (sums[record] ?? 0) + (weightOf(posting) * scale) ** 2;
    }
  }
  const norms = squares.map((sums) => sums.map(Math.sqrt));
  const frequency = (term: number) => postings.get(term)?.length ?? 0;
  const letters = Object.fromEntries(
    [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => [letter, [letter.charCodeAt(0), 0]]),
  );
  const histories = new Map(records.map(({ id, history }) => [id, history]));
  const segment: Pick<Segment, 'dead' | 'find' | 'numbers' | 'norms' | 'card' | 'lines'> = {
    dead: new Set(),
    find: (term) => (frequency(term) > 0 ? { first: term, count: frequency(term) } : undefined),
    numbers: (_, term = 0) => Uint32Array.from(postings.get(term) ?? []),
    norms: (view) => norms[view] ?? new Float32Array(size),
    card: (record) => (records[record] as ListedRecord).card,
    lines: (_, [initial] = [0, 0]) => vocabulary.filter((word) => word.charCodeAt(0) === initial),
  };
  const index: Pick<Index, 'size' | 'segments' | 'frequency' | 'locate' | 'history'> = {
    size,
    segments: [{ ...segment, info: { count: size, letters } } as unknown as Segment],
    frequency,
    locate: () => [],
    history: (id) => histories.get(id) ?? NO_HISTORY,
  };
  return index as Index;
}
