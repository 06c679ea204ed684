import type { History } from '../../memory/history.js';
import { DAY_MS } from '../../system/units.js';
import { type Card, isVerified } from '../index/card.js';
import type { Query } from '../query/query.js';
import type { Likeness } from './likeness.js';
import { isExact, type Relation } from './relation.js';

const VERDICTS = ['KNOWN_FIX', 'LIKELY_MATCH', 'WEAK_SIGNAL', 'NO_MATCH'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The confidence at which each verdict begins. */
export const FROM = { KNOWN_FIX: 0.9, LIKELY_MATCH: 0.6, WEAK_SIGNAL: 0.2 } as const;

export interface Candidate extends Likeness {
  card: Card;
  history: Readonly<History>;
  relation: Relation;
  /** How much of their wording the two titles share, from 0 to 1. Here the commonest words count like any other. */
  ofTitle: number;
}

/** What the other records scored for the same query. */
export interface Field {
  best: number;
  /** The mean of the runners-up: what a record reaches by chance. */
  crowd: number;
}

export function verdictOf(confidence: number): Verdict {
  return VERDICTS.find((verdict) => verdict !== 'NO_MATCH' && confidence >= FROM[verdict]) ?? 'NO_MATCH';
}

const WORTH: Partial<Record<Relation, number>> = {
  same_trace: 1.15,
  same_error: 1.1,
  other_subject: 0.78,
};

/** The order of candidates within a verdict: likeness, with mild priors for a fix that has worked and a recent bug. */
export function meritOf({ score, ofTitle, evidence, relation, history, card }: Candidate): number {
  const record =
    (history.worked + history.modified / 2 - history.failed) / (history.worked + history.modified + history.failed + 2);
  const ageInDays = Math.max(0, Date.now() - Math.max(card.time, history.active_at)) / DAY_MS;
  const trust = card.standing === 'proven' ? 0.02 : card.standing === 'verified' ? 0.01 : 0;
  const quoted = relation === 'phrase' ? 0.15 * Math.min(4, evidence) : 0;
  const likeness = isExact(relation) ? 2 + score / 20 : (score + 0.12 * ofTitle) * (WORTH[relation] ?? 1) + quoted;
  return likeness * (1 + 0.25 * record + trust) - 0.012 * Math.log(1 + ageInDays / 7);
}

/** From 0 to 1. Only the same failure with a verified fix reaches KNOWN_FIX; words alone never do. */
export function confidenceOf(candidate: Candidate, query: Query, field: Field): number {
  const { card, history, relation, evidence } = candidate;
  const hasFailed = history.latest === 'failed';
  const isTrusted = isVerified(card) && card.cause + card.fix !== '' && !hasFailed;
  const isShown = relation === 'same_trace' || relation === 'same_error' || (relation === 'phrase' && evidence >= 2);
  const isNamed = relation === 'phrase' ? FROM.WEAK_SIGNAL : 0;
  const confidence = Math.max(isShown || isExact(relation) ? 0.65 : isNamed, byWords(candidate, query, field));
  if (hasFailed && history.failed >= 3 && history.failed > 2 * history.worked) return Math.min(0.55, confidence);
  if (isExact(relation)) return isTrusted ? (card.standing === 'proven' ? 0.99 : 0.95) : hasFailed ? 0.65 : 0.85;
  return Math.min(hasFailed ? 0.62 : 0.84, confidence);
}

/** A small store has no crowd to stand out from, so a record must stand out from what a large one would hold. */
const LEAST_CROWD = 0.28;
/** The lead that fewer than one in ten reports without a duplicate reach; see docs/benchmarks.md. */
const LIKELY_LEAD = 0.369;

function byWords(
  { score, ofTitle, ofRecord, evidence, relation, card }: Candidate,
  query: Query,
  field: Field,
): number {
  if (evidence < 0.3 || score < Math.max(0.2, 0.45 * field.best)) return Math.min(0.19, score / 2);
  const lead =
    score * (relation === 'other_subject' ? 0.7 : 1) -
    0.85 * Math.max(LEAST_CROWD, field.crowd) +
    0.1 * ofRecord +
    0.2 * ofTitle +
    0.06 * Math.log(Math.min(6, evidence)) -
    // Many bugs end in the same frames.
    (card.has_output ? 0.36 * query.stackShare : 0);
  // A symptom of one line has little of a long output, but the output may have most of it.
  const isDescribed = query.failure && !card.has_output && ofRecord >= 0.45 && evidence >= 2.5 && score === field.best;
  const confidence = Math.max(isDescribed ? 0.62 : FROM.WEAK_SIGNAL, FROM.LIKELY_MATCH + lead - LIKELY_LEAD);
  const isSlight = evidence < 2.05 && ofRecord < 0.6;
  return relation === 'other_failure' || isSlight || evidence < 0.9 ? Math.min(0.55, confidence) : confidence;
}
