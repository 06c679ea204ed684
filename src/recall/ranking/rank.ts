import type { Index, Located } from '../index/reader.js';
import { IMPACT_STEPS, impactOf, RECORD_SHIFT, type Segment, weightOf } from '../index/segment.js';
import type { Query } from '../query/query.js';
import { inView, rarity, SCORED_VIEWS, VIEW, viewOf } from '../query/terms.js';
import { type Clause, compare, type Likeness, type Overlap } from './likeness.js';

/**
 * Bounds a query's time. A posting is one record's entry under one term. `read` is the most postings that are read in
 * all, and `choosing` the most that are used to choose candidates. The commonest terms are left out, since they say least.
 */
const BUDGET = { read: 150_000, choosing: (records: number) => 12_000 + records / 2 };
/** The weight of each view when candidates are chosen. One word gives several letter sequences, so those count least. */
const CHOOSING_WEIGHT: Record<number, number> = {
  [VIEW.word]: 1,
  [VIEW.gram]: 0.1,
  [VIEW.pair]: 0.3,
  [VIEW.note]: 0.6,
};
/** Candidates are chosen by whole numbers, because V8 allocates each fraction until it has optimised a function. */
const SCORE_STEPS = 1024;
/** Binary search beats a scan when a list has this many postings for each wanted record. */
const SEEK_RATIO = 8;
/** `highest` sorts its candidates only when they are this many times as many as it wants, which keeps sorts rare. */
const TRIM_RATIO = 4;

interface Lookup extends Clause {
  /** Where its postings are in each segment. */
  places: ReturnType<Segment['find']>[];
  count: number;
}

/**
 * The `size` records that are most like the query, and those that are `wanted` anyway, best first. BM25 picks them
 * from all that share a term with it, and only they are compared closely.
 */
export function rank(index: Index, query: Query, size: number, wanted: Located[]): (Located & Likeness)[] {
  const clauses = lookUp(index, query);
  const rarestFirst = clauses.filter(({ count }) => count > 0).sort((a, b) => a.count - b.count);
  // Letter sequences only help with typos, and a long query has enough other words to choose by.
  const choosers = rarestFirst.filter(({ term }) => query.isShort || viewOf(term) !== VIEW.gram);
  const choosing = within(BUDGET.choosing(index.size), choosers);
  // A tool's output gets the smaller budget: a hook may be waiting, and its common words are only the runtime's.
  const read = within(query.isOfFailure ? BUDGET.choosing(index.size) : BUDGET.read, rarestFirst);
  const scans = index.segments.map((segment, at) => scan(segment, at, read, new Set(choosing)));
  const rough = scans.flatMap(({ segment, scores }) =>
    highest(scores, size).map((record) => ({ segment, record, score: scores[record] ?? 0 })),
  );
  const pool = [...rough.sort((a, b) => b.score - a.score).slice(0, size), ...wanted];
  const overlaps = scans.flatMap((scanned) => {
    const records = pool.filter(({ segment }) => segment === scanned.segment).map(({ record }) => record);
    return overlapsIn(scanned, [...new Set(records)]);
  });
  overlaps.sort((a, b) => b.rough - a.rough);
  return compare(clauses, overlaps, { isShort: query.isShort, total: index.size }).sort((a, b) => b.score - a.score);
}

/** The first clauses whose postings fit the budget, and at least one. */
function within(budget: number, clauses: Lookup[]): Lookup[] {
  let spent = 0;
  return clauses.filter(({ count }, at) => {
    spent += count;
    return spent <= budget || at === 0;
  });
}

function lookUp(index: Index, { terms, standIns }: Query): Lookup[] {
  const clauses = new Map<number, Lookup>();
  for (const [term, weight] of terms) {
    const places = index.segments.map((segment) => segment.find(term));
    const count = places.reduce((sum, place) => sum + (place?.count ?? 0), 0);
    const word = viewOf(term) === VIEW.note ? inView(VIEW.word, term) : term;
    const { given, share } = standIns.get(word) ?? { given: word, share: 1 };
    const clause = { term, given, share, weight, rarity: rarity(term, count, index.size), places, count };
    // A word that is common in symptoms must not pass for rare because few notes have it.
    const inSymptoms = word === term ? undefined : clauses.get(word);
    if (inSymptoms) clause.rarity = Math.min(clause.rarity, inSymptoms.rarity);
    if (inSymptoms?.count === 0) inSymptoms.rarity = clause.rarity;
    clauses.set(term, clause);
  }
  return [...clauses.values()];
}

function scan(segment: Segment, position: number, clauses: Lookup[], choosing: Set<Lookup>) {
  const scores = new Int32Array(segment.info.count);
  const lists = clauses.flatMap((clause) => {
    const place = clause.places[position];
    return place ? [{ clause, postings: segment.numbers('postings', place.first, place.count) }] : [];
  });
  for (const { clause, postings } of lists.filter(({ clause }) => choosing.has(clause))) {
    const worth = clause.weight * clause.share * clause.rarity * (CHOOSING_WEIGHT[viewOf(clause.term)] ?? 0);
    addImpacts(postings, Math.ceil(worth * SCORE_STEPS), scores);
  }
  for (const record of segment.dead) scores[record] = 0;
  return { segment, scores, lists };
}

function overlapsIn({ segment, scores, lists }: ReturnType<typeof scan>, records: number[]) {
  if (records.length === 0) return [];
  const norms = Array.from({ length: SCORED_VIEWS }, (_, view) => segment.norms(view));
  const overlaps = new Map<number, Located & Overlap & { rough: number }>();
  const isPooled = new Uint8Array(scores.length);
  for (const record of records) {
    const lengths = norms.map((ofView) => ofView[record] || 1);
    overlaps.set(record, { segment, record, rough: scores[record] ?? 0, lengths, shared: [] });
    isPooled[record] = 1;
  }
  for (const { clause, postings } of lists) {
    for (const posting of postings.length > records.length * SEEK_RATIO
      ? seek(postings, records)
      : pick(postings, isPooled)) {
      overlaps
        .get(posting >>> RECORD_SHIFT)
        ?.shared.push({ clause, weight: weightOf(posting), impact: impactOf(posting) });
    }
  }
  return [...overlaps.values()];
}

// The hot loops are small functions of their own, because V8 optimises those soonest.

function addImpacts(postings: Uint32Array, factor: number, scores: Int32Array): void {
  for (let at = 0; at < postings.length; at++) {
    const posting = postings[at] ?? 0;
    scores[posting >>> RECORD_SHIFT] = (scores[posting >>> RECORD_SHIFT] ?? 0) + factor * (posting & IMPACT_STEPS);
  }
}

function pick(postings: Uint32Array, isPooled: Uint8Array): number[] {
  const picked: number[] = [];
  for (let at = 0; at < postings.length; at++) {
    const posting = postings[at] ?? 0;
    if (isPooled[posting >>> RECORD_SHIFT]) picked.push(posting);
  }
  return picked;
}

/** Returns the same as `pick`, by binary search, which is quicker in a long list. */
function seek(postings: Uint32Array, records: number[]): number[] {
  const found: number[] = [];
  for (const record of records) {
    let low = 0;
    for (let high = postings.length - 1; low < high; ) {
      const middle = (low + high) >>> 1;
      if ((postings[middle] ?? 0) >>> RECORD_SHIFT < record) low = middle + 1;
      else high = middle;
    }
    if ((postings[low] ?? 0) >>> RECORD_SHIFT === record) found.push(postings[low] ?? 0);
  }
  return found;
}

/** The records with the highest scores, best first. Of two that tie, the later one wins. */
function highest(scores: Int32Array, limit: number): number[] {
  let records: number[] = [];
  let floor = 0;
  const trim = () => records.sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0)).slice(0, limit);
  for (let record = scores.length - 1; record >= 0; record--) {
    if ((scores[record] ?? 0) > floor && records.push(record) === limit * TRIM_RATIO) {
      records = trim();
      floor = scores[records.at(-1) ?? 0] ?? 0;
    }
  }
  return trim();
}
