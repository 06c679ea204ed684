import type { History } from '../../memory/history.js';
import { DAY_MS } from '../../system/units.js';
import { type Card, isVerified } from '../index/card.js';
import type { Query } from '../query/query.js';
import type { Likeness } from './likeness.js';
import type { OwnTest } from './own-tests.js';
import type { Recognition } from './recognize.js';
import { isExact, type Relation } from './relation.js';
import { CONFIDENCE, DISCREDITED, FROM, LEAD, MERIT, NEEDS } from './tuning.js';

const VERDICTS = ['KNOWN_FIX', 'LIKELY_MATCH', 'WEAK_SIGNAL', 'NO_MATCH'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The relations that make a match likely, whatever its words. */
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
interface Competition {
  best: number;
  /** The mean score of the runners-up, which is what an unrelated record reaches by chance. */
  runnersUp: number;
  /** The size of the store. */
  records: number;
}

export function verdictOf(confidence: number): Verdict {
  return VERDICTS.find((verdict) => verdict !== 'NO_MATCH' && confidence >= FROM[verdict]) ?? 'NO_MATCH';
}

/** Orders candidates within a verdict: by likeness, slightly favouring fixes that have worked and recent bugs. */
export function meritOf(candidate: Candidate): number {
  const { score, ofTitle, evidence, relation, recognition, ownTest, history, card } = candidate;
  const { worked, modified, failed } = history;
  const outcomes = (worked + modified * MERIT.modified - failed) / (worked + modified + failed + MERIT.assumedOutcomes);
  const ageInWeeks = Math.max(0, Date.now() - Math.max(card.time, history.active_at)) / DAY_MS / 7;
  const phrase = relation === 'phrase' ? MERIT.phrasePerWord * Math.min(MERIT.phraseWords, evidence) : 0;
  const likeness = isExact(relation)
    ? MERIT.exact + score * MERIT.exactScoreShare + (recognition?.isIdentical ? MERIT.identical : 0)
    : (score + MERIT.title * ofTitle) * (MERIT.byRelation[relation] ?? 1) +
      phrase +
      (ownTest?.isCertain ? MERIT.ownTest : 0);
  const trust = 1 + MERIT.outcomes * outcomes + MERIT.byStanding[card.standing];
  return likeness * trust - MERIT.age * Math.log(1 + ageInWeeks);
}

/** From 0 to 1. Only the same failure with a verified fix reaches KNOWN_FIX; similar words never do. */
export function confidenceOf(candidate: Candidate, query: Query, others: Competition): number {
  const { card, history, relation, evidence, ownTest } = candidate;
  if (isExact(relation)) return exactConfidence(candidate);
  const isPhrase = relation === 'phrase';
  const isShown =
    SHARES_ERROR.includes(relation) || ownTest?.isCertain || (isPhrase && evidence >= NEEDS.phrase.evidence);
  const least = isShown ? CONFIDENCE.sameError : isPhrase || ownTest ? FROM.WEAK_SIGNAL : 0;
  const most = history.latest === 'failed' ? CONFIDENCE.barelyLikely : CONFIDENCE.inexact;
  // A project's tests and commits share their words, and some runners print source too. So when tests fail, words alone
  // make a commit only a lead, unless it added one of them.
  const isOnlyLead = query.tests.length > 0 && card.source === 'git' && !ownTest?.isCertain;
  const byText = Math.min(isOnlyLead ? CONFIDENCE.weak : 1, confidenceByText(candidate, query, others));
  const confidence = Math.max(least, byText);
  return Math.min(isDiscredited(history) ? CONFIDENCE.weak : most, confidence);
}

/** For the same failure, all that counts is how far its fix can be trusted. */
export function exactConfidence({ card, history }: Pick<Candidate, 'card' | 'history'>): number {
  if (history.latest === 'failed') return isDiscredited(history) ? CONFIDENCE.weak : CONFIDENCE.sameError;
  if (!isVerified(card) || card.cause + card.fix === '') return CONFIDENCE.unverified;
  return card.standing === 'proven' ? CONFIDENCE.proven : CONFIDENCE.verified;
}

function isDiscredited({ latest, failed, worked }: Readonly<History>): boolean {
  return latest === 'failed' && failed >= DISCREDITED.failures && failed > DISCREDITED.ratio * worked;
}

function confidenceByText(candidate: Candidate, query: Query, others: Competition): number {
  const { score, ofRecord, evidence, relation, card } = candidate;
  const { likely, inOutput } = NEEDS;
  // It keeps a little confidence, so that a lower threshold lists such matches in order.
  if (isChance(candidate, others)) return score * CONFIDENCE.none;
  // A one-line symptom scores low against a long output, even when the output contains most of that line.
  const isOutput = query.failure !== undefined || (query.signatures.length > 0 && !query.isShort);
  const isInOutput =
    isOutput &&
    !card.has_output &&
    ofRecord >= inOutput.ofRecord &&
    evidence >= inOutput.evidence &&
    score === others.best;
  const least = isInOutput ? CONFIDENCE.barelyLikely : FROM.WEAK_SIGNAL;
  const confidence = Math.max(least, FROM.LIKELY_MATCH + leadOf(candidate, query, others) - LEAD.likely);
  const isSlight = evidence < likely.leastEvidence || (evidence < likely.evidence && ofRecord < likely.ofRecord);
  return relation === 'other_failure' || isSlight ? Math.min(CONFIDENCE.weak, confidence) : confidence;
}

/** Whether the record shares no more with the query than an unrelated one might. */
function isChance({ score, evidence, ofRecord, ofQuery }: Candidate, { best, records }: Competition): boolean {
  const { any, inSmallStore: small } = NEEDS;
  if (evidence < any.evidence || score < Math.max(any.score, any.shareOfBest * best)) return true;
  const isSubstantial = evidence >= small.evidence && (score >= small.score || ofRecord >= small.ofRecord);
  return records < small.records && !isSubstantial && ofQuery < small.ofQuery;
}

function leadOf(candidate: Candidate, query: Query, { runnersUp }: Competition): number {
  const { score, ofTitle, ofRecord, evidence, relation, card } = candidate;
  return (
    score * (relation === 'other_subject' ? LEAD.otherSubject : 1) -
    LEAD.runnersUp * Math.max(LEAD.leastRunnersUp, runnersUp) +
    LEAD.coverage * ofRecord +
    LEAD.title * ofTitle +
    LEAD.evidence * Math.log(Math.min(LEAD.mostEvidence, evidence)) -
    (card.has_output ? LEAD.stack * query.stackShare : 0)
  );
}
