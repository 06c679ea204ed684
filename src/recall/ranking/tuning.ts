// The tuned numbers of ordering and verdicts. After a change, run the recall benchmarks in docs/benchmarks.md.
import type { Relation } from './relation.js';

/** The confidence at which each verdict begins. */
export const FROM = { KNOWN_FIX: 0.9, LIKELY_MATCH: 0.6, WEAK_SIGNAL: 0.2 } as const;

/** Fixed confidences and upper limits. Only their order, and their side of each value in `FROM`, matters. */
export const CONFIDENCE = {
  /** The same failure, with a fix that the prover saw work. */
  proven: 0.99,
  /** The same failure, with a fix that someone reported to work. */
  verified: 0.95,
  /** The same failure with no trusted fix is only likely. */
  unverified: 0.85,
  /** The most for any other match, so that it ranks below every record of the same failure. */
  inexact: 0.84,
  /** The least for a shared error or phrase. The same failure gets no more than this once its fix has failed. */
  sameError: 0.65,
  /** The most for an inexact match whose fix has failed, and the least for a one-line symptom that an output contains. */
  barelyLikely: 0.62,
  /** The most for what must not be a LIKELY_MATCH. */
  weak: 0.55,
  /** The most for what must be NO_MATCH. */
  none: 0.19,
};

/** A fix that has failed this often, and this many times as often as it worked, is only a weak signal. */
export const DISCREDITED = { failures: 3, ratio: 2 };

/** Merit orders the candidates within one verdict. It starts from the text score, which is from 0 to 1. */
export const MERIT = {
  /** Added for an exact match, which puts it above any text score. */
  exact: 2,
  /** The share of its text score that an exact match keeps: only enough to break a tie. */
  exactScoreShare: 0.05,
  /** Added when the test and the callers agree too. It is more than that share, since they are better evidence. */
  identical: 0.1,
  /** Added for equal titles. A duplicate often repeats a title's common words, which the text score discounts. */
  title: 0.12,
  /** Added when a failing test came with the fix. That outweighs any text, and is still below an exact match. */
  ownTest: 1,
  /** Added for each distinctive word of a phrase that the record contains: someone who types a phrase remembers it. */
  phrasePerWord: 0.15,
  /** A longer phrase earns no more, so that it stays below an exact match. */
  phraseWords: 4,
  /** Factors. A shared error is a little better than shared words, and a report about another platform is worse. */
  byRelation: {
    other_route: 1.15,
    same_run: 1.15,
    same_trace: 1.15,
    same_error: 1.1,
    other_subject: 0.78,
  } as Partial<Record<Relation, number>>,
  /** The largest share by which outcomes move the merit: they reorder close matches, and never lift a poor one. */
  outcomes: 0.25,
  /** What a fix that needed changes counts for, where one that worked counts 1. */
  modified: 0.5,
  /** Neutral outcomes that every record is assumed to have, so that a single real one does not count in full. */
  assumedOutcomes: 2,
  /** Shares that are only large enough to break a tie. */
  byStanding: { proven: 0.02, verified: 0.01, partial: 0, unverified: 0 },
  /** Subtracted, times the logarithm of the age in weeks. In trackers, recent bugs are reported again a little more often. */
  age: 0.012,
};

/**
 * A match's lead is how far it stands out from what unrelated records score. It decides between LIKELY_MATCH and
 * WEAK_SIGNAL. The weights were fitted to bug reports that people had marked as duplicates.
 */
export const LEAD = {
  /** Where LIKELY_MATCH begins. Fewer than one in ten reports without a duplicate reach this lead. */
  likely: 0.369,
  /** The factor for the score when the titles have different labels, such as "iOS:" and "Android:". */
  otherSubject: 0.7,
  /** The share of the runners-up's mean score that is subtracted. */
  runnersUp: 0.85,
  /** A small store has no runners-up to speak of, so they are assumed to score at least what a large store's do. */
  leastRunnersUp: 0.28,
  /** Added for a query that holds all of the record's symptom. */
  coverage: 0.1,
  /** Added for equal titles. */
  title: 0.2,
  /** Added, times the logarithm of the number of distinctive words that they share. */
  evidence: 0.06,
  /** More shared words than this only show that both texts are long. */
  mostEvidence: 6,
  /** Subtracted for a query that is all stack frames, since many bugs end in the same frames. */
  stack: 0.36,
};

/** What a match by words needs. The names are those of `Likeness`. */
export const NEEDS = {
  /** Below any of these it is NO_MATCH: it shares only everyday words, or is far behind the best match. */
  any: { evidence: 0.3, score: 0.2, shareOfBest: 0.45 },
  /**
   * In a store of fewer `records` than this, every word looks rare, and the best match is mostly one chance word. So a
   * match needs more than one distinctive word, with a fair score or a fair part of the record's symptom; or else it
   * must explain a third of the query.
   */
  inSmallStore: { records: 100, evidence: 1.05, score: 0.36, ofRecord: 0.3, ofQuery: 0.33 },
  /** LIKELY_MATCH takes more than two rare words, or else one of them and most of the record's symptom. */
  likely: { evidence: 2.05, leastEvidence: 0.9, ofRecord: 0.6 },
  /** A phrase with fewer distinctive words than this is in many records. */
  phrase: { evidence: 2 },
  /** A long output describes a one-line symptom if it has about half of that line, in several rare words. */
  inOutput: { evidence: 2.5, ofRecord: 0.45 },
};
