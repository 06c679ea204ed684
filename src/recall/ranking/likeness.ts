import { isCommonTerm, rarity, type Term, VIEW, viewOf } from '../query/terms.js';

/** One term of a query. */
export interface Clause {
  term: number;
  /** The term that was typed. For a synonym or a corrected typo it differs from `term`. */
  given: number;
  /** How much of the typed term's weight this one gets, from 0 to 1. */
  share: number;
  weight: number;
  /** Its inverse document frequency (IDF). */
  rarity: number;
}

/** The query terms that a record has, and the length of the record's whole vector in each view. */
export interface Overlap {
  shared: (Omit<Term, 'term'> & { clause: Clause })[];
  lengths: number[];
}

/** How alike a record's text is to the query's. */
export interface Likeness {
  /** The blend of all measures, from 0 to 1, by which records are ordered. */
  score: number;
  /** How much of the record's symptom is in the query, from 0 to 1. */
  ofRecord: number;
  /** How much of the query is in the record, from 0 to 1. */
  ofQuery: number;
  /** How many distinctive words they share. A word counts for less than one when other records have it too. */
  evidence: number;
  /** Whether the symptom has all of a short query's words, in their order. */
  hasPhrase: boolean;
}

/**
 * The weight of each measure, for typed (short) and pasted (long) queries. Fitted to bug reports that were marked as
 * duplicates; see docs/benchmarks.md. `words`, `grams` and `pairs` are the cosines of those views, `bm25` is the BM25
 * score as a share of the highest possible, and `found` is the share of the query's words that the record has.
 */
const BLEND = {
  short: { words: 0.2, grams: 0.14, pairs: 0.07, bm25: 0.27, found: 0.32 },
  long: { words: 0.39, grams: 0.1, pairs: 0.08, bm25: 0.3, found: 0.13 },
};
/**
 * How much a word counts in a cause, fix, tag or file name, relative to one in the symptom. People often type the cause
 * that they remember, while pasted output shows only symptoms.
 */
const NOTE_SHARE = { short: 0.9, long: 0.5 };
/**
 * The best candidates are often all about one subsystem, and share its words. So a word's rarity is worked out again
 * among this many of them, and one that tells them apart counts for more.
 */
const CLOSEST = 15;
/** Divides that second rarity, so that it is about 1 for a word that only one of them has. */
const CLOSEST_SCALE = 2.5;
/** A record may have a query word twice, in its notes or as a synonym. The second says less, and adds only this share. */
const REPEAT_SHARE = 0.3;

/** Scores each record against the query. `overlaps` come roughly best first; `total` is the size of the store. */
export function compare<T extends Overlap>(
  clauses: Clause[],
  overlaps: T[],
  { isShort, total }: { isShort: boolean; total: number },
): (T & Likeness)[] {
  const kind = isShort ? 'short' : 'long';
  const own = (view: number) => clauses.filter(({ term, given }) => term === given && viewOf(term) === view);
  const [words, grams, pairs] = [own(VIEW.word), own(VIEW.gram), own(VIEW.pair)];
  const lengths = [words, grams, pairs].map((view) => Math.hypot(...view.map(worthOf)) || 1);
  const whole = words.reduce((sum, clause) => sum + worthOf(clause), 0) || 1;
  const counts = new Map<Clause, number>();
  for (const { shared } of overlaps.slice(0, CLOSEST))
    for (const { clause } of shared) counts.set(clause, (counts.get(clause) ?? 0) + 1);
  // The usual smoothed IDF, which stays above 0 for a word that all of them have.
  const distinction = (clause: Clause) => Math.log((CLOSEST + 2) / ((counts.get(clause) ?? 0) + 0.5)) / CLOSEST_SCALE;

  return overlaps.map((overlap) => {
    const dots = [0, 0, 0];
    let [covered, sharedPairs] = [0, 0];
    for (const { clause, weight } of overlap.shared) {
      const view = viewOf(clause.term);
      const theirs = weight * clause.rarity;
      const [into, factor] =
        view === VIEW.note ? [VIEW.word, NOTE_SHARE[kind]] : [view, view === VIEW.word ? distinction(clause) : 1];
      dots[into] = (dots[into] ?? 0) + worthOf(clause) * theirs * factor;
      if (view === VIEW.word) covered += clause.share * theirs ** 2;
      if (view === VIEW.pair) sharedPairs++;
    }
    const cosine = (view: number) => (dots[view] ?? 0) / (lengths[view] ?? 1) / (overlap.lengths[view] ?? 1);
    const { bm25, found, evidence } = sumWords(overlap, NOTE_SHARE[kind], rarity(0, 1, total));
    const measures = {
      words: cosine(VIEW.word),
      grams: cosine(VIEW.gram),
      pairs: cosine(VIEW.pair),
      bm25: bm25 / whole,
      found: Math.min(1, found / whole),
    };
    return {
      ...overlap,
      score: blend(measures, BLEND[kind]),
      ofRecord: Math.min(1, covered / (overlap.lengths[VIEW.word] ?? 1) ** 2),
      ofQuery: measures.found,
      evidence,
      hasPhrase: isShort && pairs.length > 0 && sharedPairs === pairs.length,
    };
  });
}

const worthOf = (clause: Clause) => clause.weight * clause.share * clause.rarity;

/** Sums the word measures. Each query word counts by its best occurrence in the record. */
function sumWords({ shared }: Overlap, noteShare: number, rarest: number) {
  const sums = { bm25: 0, found: 0, evidence: 0 };
  const best = new Map<number, { clause: Clause; share: number; gain: number }>();
  for (const { clause, impact } of shared) {
    const view = viewOf(clause.term);
    if (view !== VIEW.word && view !== VIEW.note) continue;
    const share = view === VIEW.note ? noteShare : 1;
    const [gain, before] = [worthOf(clause) * share * impact, best.get(clause.given)?.gain ?? 0];
    sums.bm25 += Math.max(gain, before) + REPEAT_SHARE * Math.min(gain, before) - before;
    if (gain > before) best.set(clause.given, { clause, share, gain });
  }
  for (const { clause, share } of best.values()) {
    sums.found += worthOf(clause) * share;
    if (!isCommonTerm(clause.term | clause.given))
      sums.evidence += share * Math.min(1, clause.weight) * clause.share * Math.min(1, clause.rarity / rarest);
  }
  return sums;
}

/** Blends square roots, so that several measures that are each fairly high outweigh one that is very high. */
function blend(measures: typeof BLEND.long, weights: typeof BLEND.long): number {
  const part = (name: keyof typeof weights) => weights[name] * Math.sqrt(Math.min(1, measures[name]));
  return part('words') + part('grams') + part('pairs') + part('bm25') + part('found');
}
