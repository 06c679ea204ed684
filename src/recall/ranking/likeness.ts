import { isCommonTerm, rarity, type Term, VIEW, viewOf } from '../query/terms.js';

/** One term of a query. */
export interface Clause {
  term: number;
  /** The query's own term for which it stands, and how much of that it is worth. A synonym is worth less. */
  given: number;
  share: number;
  weight: number;
  rarity: number;
}

/** What a record has of a query, and the length of its whole vector in each view. */
export interface Overlap {
  shared: (Term & { clause: Clause })[];
  lengths: number[];
}

/** How alike a record's text is to the query's. */
export interface Likeness {
  /** The blend of all measures, from 0 to 1, by which records are ordered. */
  score: number;
  /** How much of the record's symptom is in the query, from 0 to 1. */
  ofRecord: number;
  /** How many telling words they share. A word that other records have too counts as part of one. */
  evidence: number;
  /** Whether the symptom has all of a short query's words, in their order. */
  hasPhrase: boolean;
}

/** Fitted to reports that people marked as duplicates; see docs/benchmarks.md. */
const BLEND = {
  short: { words: 0.2, grams: 0.14, pairs: 0.07, bm25: 0.27, found: 0.32 },
  long: { words: 0.39, grams: 0.1, pairs: 0.08, bm25: 0.3, found: 0.13 },
};
/** How much a word counts in a cause, fix, tag or file name beside one in the symptom. */
const NOTE_SHARE = { short: 0.9, long: 0.5 };
/** A word that sets a record apart from this many closest rivals counts for more than one that they all have. */
const RIVALS = 15;

/** Measures each overlap, given roughly in order, against the query. `total` is the number of records in the store. */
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
  const holders = new Map<Clause, number>();
  for (const { shared } of overlaps.slice(0, RIVALS))
    for (const { clause } of shared) holders.set(clause, (holders.get(clause) ?? 0) + 1);
  const distinction = (clause: Clause) => Math.log((RIVALS + 2) / ((holders.get(clause) ?? 0) + 0.5)) / 2.5;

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
      evidence,
      hasPhrase: isShort && pairs.length > 0 && sharedPairs === pairs.length,
    };
  });
}

const worthOf = (clause: Clause) => clause.weight * clause.share * clause.rarity;

/** A word of the query counts once, and only a little more for being in the notes or there as a synonym too. */
function sumWords({ shared }: Overlap, noteShare: number, rarest: number) {
  const sums = { bm25: 0, found: 0, evidence: 0 };
  const best = new Map<number, { clause: Clause; share: number; gain: number }>();
  for (const { clause, impact } of shared) {
    const view = viewOf(clause.term);
    if (view !== VIEW.word && view !== VIEW.note) continue;
    const share = view === VIEW.note ? noteShare : 1;
    const [gain, before] = [worthOf(clause) * share * impact, best.get(clause.given)?.gain ?? 0];
    sums.bm25 += Math.max(gain, before) + 0.3 * Math.min(gain, before) - before;
    if (gain > before) best.set(clause.given, { clause, share, gain });
  }
  for (const { clause, share } of best.values()) {
    sums.found += worthOf(clause) * share;
    if (!isCommonTerm(clause.term | clause.given))
      sums.evidence += share * Math.min(1, clause.weight) * clause.share * Math.min(1, clause.rarity / rarest);
  }
  return sums;
}

/** Roots, so that several measures that agree a little outweigh one that is sure. */
function blend(measures: typeof BLEND.long, weights: typeof BLEND.long): number {
  const part = (name: keyof typeof weights) => weights[name] * Math.sqrt(Math.min(1, measures[name]));
  return part('words') + part('grams') + part('pairs') + part('bm25') + part('found');
}
