import { compareFailures } from '../../failure/compare.js';
import type { Index, Located } from '../index/reader.js';
import type { Query } from '../query/query.js';
import { signatureKeys } from '../query/signature.js';
import { rank } from './rank.js';
import { relate } from './relation.js';
import { type Candidate, confidenceOf, FROM, meritOf } from './verdict.js';

export type Judged = Candidate & { confidence: number };

/** Beyond the limit, this many more records are scored, and this many have their cards read, which can reorder them. */
const SPARE = { compared: 35, read: 12 };
/** The ranks of the runners-up, whose mean score shows what an unrelated record reaches by chance. */
const CROWD = { from: 1, to: 6 };

/** The best candidates for a query, ordered by verdict and then by merit. */
export function judge(index: Index, query: Query, limit: number, stopsAtSame = false): Judged[] {
  const keys = [...signatureKeys(query.failure), ...(query.symptom ? [`symptom ${query.symptom}`] : [])];
  if (query.lastWords) keys.push(`failure ${query.lastWords}`);
  const keyed = keys.flatMap((key) => index.locate(key, limit + SPARE.read));
  const isSame = ({ segment, record }: Located) =>
    query.failure?.isSpecific && compareFailures(segment.card(record).failure, query.failure) === 'same';
  const terms = stopsAtSame && keyed.slice(0, 1).some(isSame) ? new Map() : query.terms;
  // A parsed failure comes from a waiting hook and is mostly found by its keys, so fewer records are scored for it.
  const ranked = rank(index, { ...query, terms }, limit + (query.symptom ? SPARE.compared : SPARE.read), keyed);
  const crowd = ranked.slice(CROWD.from, CROWD.to).reduce((sum, { score }) => sum + score, 0) / (CROWD.to - CROWD.from);
  const competition = { best: ranked[0]?.score ?? 0, crowd };
  const asked = wordingOf(query.title);
  const isKeyed = (at: Located) => keyed.some(({ segment, record }) => record === at.record && segment === at.segment);
  return ranked
    .filter((at, place) => place < limit + SPARE.read || at.hasPhrase || isKeyed(at))
    .map(({ segment, record, ...likeness }) => {
      const card = segment.card(record);
      const candidate = {
        ...likeness,
        card,
        history: index.history(card.id),
        relation: relate(query, card, likeness),
        ofTitle: overlap(asked, wordingOf(card.title)),
      };
      return { ...candidate, merit: meritOf(candidate), confidence: confidenceOf(candidate, query, competition) };
    })
    .sort((a, b) => tierOf(b) - tierOf(a) || b.merit - a.merit);
}

const tierOf = ({ confidence }: Judged) =>
  Number(confidence >= FROM.KNOWN_FIX) + Number(confidence >= FROM.LIKELY_MATCH);

const wordingOf = (title: string) => new Set(title.toLowerCase().match(/[\w\u00c0-\uffff]+/g));

function overlap(ours: Set<string>, theirs: Set<string>): number {
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return shared / (ours.size + theirs.size - shared || 1);
}
