import type { History } from '../../memory/history.js';
import { DAY_MS } from '../../system/units.js';
import { type Card, isVerified } from '../index/card.js';
import type { Query } from '../query/query.js';
import type { Likeness } from './likeness.js';
import type { OwnTest } from './own-tests.js';
import type { Recognition } from './recognize.js';
import { isExact, type Relation } from './relation.js';

const VERDICTS = ['KNOWN_FIX', 'LIKELY_MATCH', 'WEAK_SIGNAL', 'NO_MATCH'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The confidence at which each verdict begins. */
export const FROM = { KNOWN_FIX: 0.9, LIKELY_MATCH: 0.6, WEAK_SIGNAL: 0.2 } as const;

/** Every tuned number of ordering and verdicts. After a change, run the recall benchmark in docs/benchmarks.md. */
export const TUNING = {
  /** The order of candidates within one verdict. Text scores are from 0 to 1. */
  merit: {
    exact: 2, // An exact match starts above any text score,
    exactScoreDivisor: 20, // and its text only breaks ties.
    identical: 0.1, // The same test and callers too count for more than any text.
    title: 0.12, // For equal titles.
    ownTest: 1, // A failing test that the fix added outweighs any text, and is still below an exact match.
    phrasePerWord: 0.15, // For each distinctive word of a phrase that the record contains,
    phraseWords: 4, // up to this many.
    byRelation: {
      other_route: 1.15,
      same_run: 1.15,
      same_trace: 1.15,
      same_error: 1.1,
      other_subject: 0.78,
    } as Partial<Record<Relation, number>>,
    outcomes: 0.25, // The most that worked or failed outcomes raise or lower the merit, as a share of it.
    byStanding: { proven: 0.02, verified: 0.01, partial: 0, unverified: 0 }, // Only enough to break a tie.
    age: 0.012, // Times the logarithm of the age in weeks: recent bugs recur a little more often.
  },
  /** Fixed confidences, and upper limits. Each is placed relative to `FROM`. */
  confidence: {
    proven: 0.99, // An exact match whose fix the prover saw work.
    verified: 0.95, // An exact match whose fix was reported to work.
    unverified: 0.85, // An exact match with no trusted fix is only likely.
    inexact: 0.84, // The limit for all other matches, so they rank below exact ones.
    sameError: 0.65, // The least for the same error, trace or phrase, and all that an exact match gets if its fix failed.
    barelyLikely: 0.62, // The limit after a fix has failed, and the least for a one-line symptom found in an output.
    weak: 0.55, // The limit for what must not be a LIKELY_MATCH.
    none: 0.19, // The limit for what must be NO_MATCH.
  },
  /** A fix that failed this often, and this many times as often as it worked, is only a weak signal. */
  discredited: { failures: 3, ratio: 2 },
  /** How far a text match stands out from the runners-up. Fitted to bug reports that were marked as duplicates. */
  lead: {
    likely: 0.369, // Fewer than one in ten reports without a duplicate reach this lead.
    otherSubject: 0.7, // Scales the score when the titles have different labels, such as "iOS:" and "Android:".
    runnersUp: 0.85, // The share of the runners-up's score that is subtracted.
    leastRunnersUp: 0.28, // A small store has no runners-up, so assume those of a large one.
    coverage: 0.1, // For a query that holds all of the record's symptom.
    title: 0.2, // For equal titles.
    evidence: 0.06, // Times the logarithm of the distinctive words shared,
    mostEvidence: 6, // up to this many.
    stack: 0.36, // Subtracted for a query that is all stack frames, since many bugs end in the same frames.
  },
  /** What a text match needs. `evidence` and `coverage` are `Likeness.evidence` and `Likeness.ofRecord`. */
  needs: {
    any: { evidence: 0.3, score: 0.2, shareOfBest: 0.45 }, // Below any of these it is NO_MATCH.
    likely: { evidence: 2.05, coverage: 0.6, leastEvidence: 0.9 }, // Over two rare words, or one and most of the symptom.
    phrase: { evidence: 2 }, // A phrase of common words is in many records.
    inOutput: { evidence: 2.5, coverage: 0.45 }, // A one-line symptom that a long output contains.
  },
};

const SHARES_ERROR: Relation[] = ['other_route', 'same_run', 'same_trace', 'same_error'];

export interface Candidate extends Likeness {
  card: Card;
  history: Readonly<History>;
  relation: Relation;
  /** Set when the record has one of the query's failures. */
  recognition: Recognition | undefined;
  /** Set when a failing test came with the record's fix. */
  ownTest?: OwnTest | undefined;
  /** The share of words that the two titles have in common, from 0 to 1. Common words count like any other here. */
  ofTitle: number;
}

/** What the other records scored for the same query. */
export interface Competition {
  best: number;
  /** The mean score of the runners-up, which is what an unrelated record reaches by chance. */
  runnersUp: number;
}

export function verdictOf(confidence: number): Verdict {
  return VERDICTS.find((verdict) => verdict !== 'NO_MATCH' && confidence >= FROM[verdict]) ?? 'NO_MATCH';
}

/** Orders candidates within a verdict: by likeness, slightly favouring fixes that have worked and recent bugs. */
export function meritOf({
  score,
  ofTitle,
  evidence,
  relation,
  recognition,
  ownTest,
  history,
  card,
}: Candidate): number {
  const { merit } = TUNING;
  const { worked, modified, failed } = history;
  // From -1 to 1. Two imagined neutral outcomes keep a single real one from counting in full.
  const outcomes = (worked + modified / 2 - failed) / (worked + modified + failed + 2);
  const ageInWeeks = Math.max(0, Date.now() - Math.max(card.time, history.active_at)) / DAY_MS / 7;
  const phrase = relation === 'phrase' ? merit.phrasePerWord * Math.min(merit.phraseWords, evidence) : 0;
  const likeness = isExact(relation)
    ? merit.exact + score / merit.exactScoreDivisor + (recognition?.isIdentical ? merit.identical : 0)
    : (score + merit.title * ofTitle) * (merit.byRelation[relation] ?? 1) +
      phrase +
      (ownTest?.isCertain ? merit.ownTest : 0);
  const trust = 1 + merit.outcomes * outcomes + merit.byStanding[card.standing];
  return likeness * trust - merit.age * Math.log(1 + ageInWeeks);
}

/** From 0 to 1. Only the same failure with a verified fix reaches KNOWN_FIX; similar words never do. */
export function confidenceOf(candidate: Candidate, query: Query, others: Competition): number {
  const { card, history, relation, evidence, ownTest } = candidate;
  const { confidence: level, discredited, needs } = TUNING;
  const hasFailed = history.latest === 'failed';
  const isPhrase = relation === 'phrase';
  const isShown =
    SHARES_ERROR.includes(relation) || ownTest?.isCertain || (isPhrase && evidence >= needs.phrase.evidence);
  const least = isShown || isExact(relation) ? level.sameError : isPhrase || ownTest ? FROM.WEAK_SIGNAL : 0;
  // A project's tests share their words. A fix that came with other tests than those that fail is only a lead.
  const hasOtherTests = query.tests.length > 0 && (card.tests_added ?? card.tests_changed) && !ownTest?.isCertain;
  const confidence = Math.max(
    least,
    Math.min(hasOtherTests ? level.weak : 1, confidenceByText(candidate, query, others)),
  );
  if (hasFailed && history.failed >= discredited.failures && history.failed > discredited.ratio * history.worked)
    return Math.min(level.weak, confidence);
  if (!isExact(relation)) return Math.min(hasFailed ? level.barelyLikely : level.inexact, confidence);
  return exactConfidence(candidate);
}

/** For the same failure, all that counts is how far its fix can be trusted. */
export function exactConfidence({ card, history }: Pick<Candidate, 'card' | 'history'>): number {
  const { confidence: level } = TUNING;
  if (history.latest === 'failed') return level.sameError;
  if (!isVerified(card) || card.cause + card.fix === '') return level.unverified;
  return card.standing === 'proven' ? level.proven : level.verified;
}

function confidenceByText(candidate: Candidate, query: Query, { best, runnersUp }: Competition): number {
  const { score, ofTitle, ofRecord, evidence, relation, card } = candidate;
  const { confidence: level, lead: weights } = TUNING;
  const { any, likely, inOutput } = TUNING.needs;
  if (evidence < any.evidence || score < Math.max(any.score, any.shareOfBest * best))
    return Math.min(level.none, score / 2);
  const lead =
    score * (relation === 'other_subject' ? weights.otherSubject : 1) -
    weights.runnersUp * Math.max(weights.leastRunnersUp, runnersUp) +
    weights.coverage * ofRecord +
    weights.title * ofTitle +
    weights.evidence * Math.log(Math.min(weights.mostEvidence, evidence)) -
    (card.has_output ? weights.stack * query.stackShare : 0);
  // A one-line symptom scores low against a long output, even when the output contains most of that line.
  const isInOutput =
    query.signatures.length > 0 &&
    (query.failure || !query.isShort) &&
    !card.has_output &&
    ofRecord >= inOutput.coverage &&
    evidence >= inOutput.evidence &&
    score === best;
  const least = isInOutput ? level.barelyLikely : FROM.WEAK_SIGNAL;
  const confidence = Math.max(least, FROM.LIKELY_MATCH + lead - weights.likely);
  const isSlight = evidence < likely.leastEvidence || (evidence < likely.evidence && ofRecord < likely.coverage);
  return relation === 'other_failure' || isSlight ? Math.min(level.weak, confidence) : confidence;
}
