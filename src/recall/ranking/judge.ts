import type { Index, Located } from '../index/reader.js';
import type { Query } from '../query/query.js';
import type { Question } from '../query/question.js';
import { failingTestKeys, findOwnTest } from './own-tests.js';
import { rank } from './rank.js';
import { recognize } from './recognize.js';
import { relate } from './relation.js';
import { FROM } from './tuning.js';
import { type Candidate, confidenceOf, exactConfidence, meritOf } from './verdict.js';

export type Judged = Candidate & { confidence: number };

/**
 * Beyond the limit, this many more records are scored closely, and this many have their cards read. Either step can
 * reorder them. A tool's output is mostly found by its keys, so no more are scored for it than are read.
 */
const SPARE = { scored: 35, read: 12 };
/** The ranks of the runners-up, whose mean score shows what an unrelated record reaches by chance. */
const RUNNERS_UP = { from: 1, to: 6 };
/** Bounds the cards that are read for a run in which hundreds of tests fail. */
const MOST_KEYED = 60;
const NO_LIKENESS = { score: 0, ofRecord: 0, ofQuery: 0, ofTitle: 0, evidence: 0, hasPhrase: false };

/** The best candidates for a query, ordered by verdict and then by merit. */
export function judge(index: Index, query: Query, limit: number): Judged[] {
  const keys = [
    ...(query.symptom ? [`symptom ${query.symptom}`] : []),
    ...siteKeys(query),
    ...failingTestKeys(query),
    ...(query.failure ? [`error ${query.failure.error}`] : []),
  ];
  const keyed = locateAll(index, keys, limit);
  const ranked = rank(index, query, limit + (query.isOfFailure ? SPARE.read : SPARE.scored), keyed);
  const runnersUp = ranked.slice(RUNNERS_UP.from, RUNNERS_UP.to).reduce((sum, { score }) => sum + score, 0);
  const competition = {
    best: ranked[0]?.score ?? 0,
    runnersUp: runnersUp / (RUNNERS_UP.to - RUNNERS_UP.from),
    records: index.size,
  };
  const asked = wordingOf(query.title);
  const candidates = ranked
    .filter((at, place) => place < limit + SPARE.read || at.hasPhrase || keyed.some((other) => isSamePlace(at, other)))
    .map(({ segment, record, ...likeness }) => {
      const card = segment.card(record);
      const recognition = recognize(query.signatures, card);
      const candidate = {
        ...likeness,
        card,
        recognition,
        ownTest: findOwnTest(query, card),
        history: index.history(card.id),
        relation: relate(query, card, likeness, recognition),
        ofTitle: overlap(asked, wordingOf(card.title)),
      };
      return { ...candidate, confidence: confidenceOf(candidate, query, competition) };
    });
  return inOrder(candidates);
}

/** The known fixes of a tool's failures, found without looking at words. Nothing unless one is beyond doubt. */
export function judgeByFailure(index: Index, question: Question, limit: number): Judged[] | undefined {
  if (question.hasStory) return undefined;
  const known = locateAll(index, siteKeys(question), limit).flatMap(({ segment, record }): Judged[] => {
    const card = segment.card(record);
    const [recognition, history] = [recognize(question.signatures, card), index.history(card.id)];
    const confidence = exactConfidence({ card, history });
    if (!recognition || recognition.doubt || confidence < FROM.KNOWN_FIX) return [];
    return [{ ...NO_LIKENESS, card, history, recognition, relation: 'same_failure', confidence }];
  });
  return known.some(({ recognition }) => recognition?.isIdentical) ? inOrder(known) : undefined;
}

/** Sorts KNOWN_FIX before LIKELY_MATCH before the rest, and keeps the order within each. */
export const byVerdict = (a: Judged, b: Judged): number => tierOf(b) - tierOf(a);

const tierOf = ({ confidence }: Judged) =>
  Number(confidence >= FROM.KNOWN_FIX) + Number(confidence >= FROM.LIKELY_MATCH);

function inOrder(candidates: Judged[]): Judged[] {
  return candidates
    .map((candidate) => ({ ...candidate, merit: meritOf(candidate) }))
    .sort((a, b) => byVerdict(a, b) || b.merit - a.merit);
}

const siteKeys = ({ signatures }: Pick<Question, 'signatures'>) => signatures.map(({ site }) => `site ${site}`);

function locateAll(index: Index, keys: string[], limit: number): Located[] {
  const found: Located[] = [];
  for (const key of new Set(keys)) {
    if (found.length >= limit + MOST_KEYED) break;
    found.push(...index.locate(key, limit + MOST_KEYED).filter((at) => !found.some((seen) => isSamePlace(at, seen))));
  }
  return found;
}

const isSamePlace = (one: Located, other: Located) => one.record === other.record && one.segment === other.segment;

const wordingOf = (title: string) => new Set(title.toLowerCase().match(/[\w\u00c0-\uffff]+/g));

/** The share of all their words that both have. */
function overlap(ours: Set<string>, theirs: Set<string>): number {
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return shared / (ours.size + theirs.size - shared || 1);
}
