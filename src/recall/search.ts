import type { Failure } from '../failure/types.js';
import type { Memory } from '../memory/location.js';
import { estimateTokens } from '../system/text.js';
import { checkCode } from './code/check.js';
import { type IndexOptions, withIndex } from './index/open.js';
import type { Index } from './index/reader.js';
import { makeQuery } from './query/query.js';
import { type Judged, judge } from './ranking/judge.js';
import { makeMatch, type SearchMatch } from './ranking/match.js';
import { isExact } from './ranking/relation.js';
import { TUNING, type Verdict } from './ranking/verdict.js';
import { searchSettings } from './settings.js';

export interface SearchOptions extends Pick<IndexOptions, 'forHook'> {
  limit?: number;
  /** The least confidence of a match. */
  threshold?: number;
  /** The most tokens that the one-liners may take. */
  budget?: number;
  /** For a hook: if this same failure is on record, skip the search by words. */
  stopsAtSame?: boolean;
}

export interface SearchResult {
  verdict: Verdict;
  matches: SearchMatch[];
  tokens_used: number;
}

/** How many of the best incidents are compared with the current code, which means reading their files. */
const CHECKED = 2;
/** A pattern whose fixes mostly failed is not put ahead of its incidents. */
const LEAST_PATTERN_SUCCESS = 0.3;

/** Searches by a symptom in words, by a tool's output, or by a failure that is already parsed. */
export async function search(
  memory: Memory,
  input: string | Failure,
  options: SearchOptions = {},
): Promise<SearchResult> {
  const { limit, threshold, budget } = searchSettings(memory.context, options);
  const found = await withIndex(
    memory,
    (index) => {
      if (index.size === 0) return [];
      const query = makeQuery(index, input, memory.project.root);
      const judged = judge(index, query, limit, options.stopsAtSame).filter(
        ({ confidence }) => confidence >= threshold,
      );
      return withPatternFirst(index, judged)
        .slice(0, limit)
        .map((candidate) => ({ card: candidate.card, match: makeMatch(memory.context, candidate, query) }));
    },
    { forHook: options.forHook },
  );
  for (const { card, match } of found.filter(({ card }) => card.type === 'incident').slice(0, CHECKED))
    match.notes.unshift(...(await checkCode(memory, card, { ...options, isBack: match.verdict === 'KNOWN_FIX' })));
  const result: SearchResult = { verdict: found[0]?.match.verdict ?? 'NO_MATCH', matches: [], tokens_used: 0 };
  for (const { match } of found) {
    const tokens = estimateTokens(`${match.id} ${match.one_liner}`);
    if (result.matches.length > 0 && result.tokens_used + tokens > budget) break;
    result.matches.push(match);
    result.tokens_used += tokens;
  }
  return result;
}

/**
 * Puts the pattern that the best incident belongs to ahead of that incident, or behind it if the incident is an exact
 * match. Any other pattern keeps the place that its own words earned.
 */
function withPatternFirst(index: Index, judged: Judged[]): Judged[] {
  const leader = judged.find(({ card }) => card.type === 'incident');
  const card = leader && index.withKey(`member ${leader.card.id}`).find(({ type }) => type === 'pattern');
  if (!leader || !card) return judged;
  const history = index.history(card.id);
  const own = judged.find((candidate) => candidate.card.id === card.id);
  if (history.latest === 'failed' || card.quality < LEAST_PATTERN_SUCCESS) return judged;
  const others = judged.filter((candidate) => candidate !== own);
  const confidence = Math.min(TUNING.confidence.inexact, Math.max(leader.confidence, own?.confidence ?? 0));
  const place = isExact(leader.relation)
    ? others.findLastIndex(({ relation }) => isExact(relation)) + 1
    : others.indexOf(leader);
  return others.toSpliced(place, 0, { ...leader, card, history, relation: 'words', confidence });
}
