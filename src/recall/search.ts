import { describeBrokenReport } from '../failure/reports/json.js';
import type { Memory } from '../memory/location.js';
import { estimateTokens } from '../system/text.js';
import { checkCode, PARTLY_REVERTED, REVERTED, STILL_IN_PLACE } from './code/check.js';
import { type IndexOptions, withIndex } from './index/open.js';
import type { Index } from './index/reader.js';
import { makeQuery } from './query/query.js';
import { readQuestion, type SearchInput } from './query/question.js';
import { byVerdict, type Judged, judge, judgeByFailure } from './ranking/judge.js';
import { makeMatch, type SearchMatch } from './ranking/match.js';
import { isExact } from './ranking/relation.js';
import { CONFIDENCE, FROM } from './ranking/tuning.js';
import { exactConfidence, type Verdict } from './ranking/verdict.js';
import { searchSettings } from './settings.js';

export interface SearchOptions extends Pick<IndexOptions, 'forHook'> {
  limit?: number;
  /** The least confidence of a match. */
  threshold?: number;
  /** The most tokens that the one-liners may take. */
  budget?: number;
  /** For a hook: skips the search by words when a known fix is found without it, since words cannot better that. */
  stopsAtSame?: boolean;
}

export interface SearchResult {
  verdict: Verdict;
  matches: SearchMatch[];
  tokens_used: number;
}

type Checked = Judged & { notes?: string[] };

/** How many of the best incidents are compared with the current code, which means reading their files. */
const CHECKED = 2;
/** Many fixes may have added cases to one test, and only the code shows which of them is undone. */
const CHECKED_FOR_TEST = 12;
/** A pattern whose fixes mostly failed is not put ahead of its incidents. */
const LEAST_PATTERN_SUCCESS = 0.3;

/** Searches by a symptom in words, by a tool's output, or by a failure that is already parsed. */
export async function search(memory: Memory, input: SearchInput, options: SearchOptions = {}): Promise<SearchResult> {
  const { limit, threshold, budget } = searchSettings(memory.context, options);
  const warning = typeof input === 'string' && describeBrokenReport(input, 'The query');
  if (warning) memory.context.warn(warning);
  const { candidates, query } = await withIndex(
    memory,
    (index) => {
      if (index.size === 0) return { candidates: [] };
      const question = readQuestion(input, memory.project.root);
      const known = options.stopsAtSame ? judgeByFailure(index, question, limit) : undefined;
      const query = known ? undefined : makeQuery(index, question);
      const judged = query ? judge(index, query, limit) : (known ?? []);
      const kept = judged.filter(({ confidence }) => confidence >= threshold);
      const ordered = withPatternFirst(index, kept);
      const byTest = ordered.slice(limit).filter(({ ownTest }) => ownTest);
      return { candidates: [...ordered.slice(0, limit), ...byTest.slice(0, CHECKED_FOR_TEST)], query };
    },
    { forHook: options.forHook },
  );
  const checked: Checked[] = [];
  for (const candidate of candidates) {
    const isAmongBest = checked.filter(({ card }) => card.type === 'incident').length < CHECKED;
    const isDue = candidate.card.type === 'incident' && (isAmongBest || candidate.recognition || candidate.ownTest);
    checked.push(isDue ? await againstCode(memory, candidate, options) : candidate);
  }
  const found = checked
    .sort((a, b) => byVerdict(a, b) || Number(isUndone(b)) - Number(isUndone(a)))
    .slice(0, limit)
    .map((candidate) => makeMatch(memory.context, candidate, query));
  const result: SearchResult = { verdict: found[0]?.verdict ?? 'NO_MATCH', matches: [], tokens_used: 0 };
  for (const match of found) {
    const tokens = estimateTokens(`${match.id} ${match.one_liner}`);
    if (result.matches.length > 0 && result.tokens_used + tokens > budget) break;
    result.matches.push(match);
    result.tokens_used += tokens;
  }
  return result;
}

/**
 * Today's code settles what the output leaves open. With the fix still in place, a failure that may come from another
 * test or caller is probably another bug. With the fix gone, it is the old bug, whichever way it was reached.
 */
async function againstCode(memory: Memory, candidate: Judged, options: IndexOptions): Promise<Checked> {
  const { card, confidence, relation, recognition, ownTest } = candidate;
  const isBack = confidence >= FROM.KNOWN_FIX || relation === 'other_route' || ownTest?.isCertain;
  const notes = await checkCode(memory, card, { ...options, isBack });
  const isReverted = notes.some((note) => note.startsWith(REVERTED));
  if (relation === 'other_route' && isReverted)
    return { ...candidate, notes, relation: 'same_failure', confidence: exactConfidence(candidate) };
  if (ownTest && isUndone({ ...candidate, notes })) {
    const most = ownTest.isCertain && isReverted ? 1 : CONFIDENCE.inexact;
    return { ...candidate, notes, confidence: Math.max(confidence, Math.min(most, exactConfidence(candidate))) };
  }
  if (relation === 'same_failure' && !recognition?.isIdentical && notes.includes(STILL_IN_PLACE))
    return { ...candidate, notes, relation: 'other_route', confidence: CONFIDENCE.inexact };
  return { ...candidate, notes };
}

/** Whether one of a fix's own tests fails while some of the code that it replaced is back. */
function isUndone({ ownTest, notes = [] }: Checked): boolean {
  return ownTest !== undefined && notes.some((note) => note.startsWith(REVERTED) || note.startsWith(PARTLY_REVERTED));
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
  const confidence = Math.min(CONFIDENCE.inexact, Math.max(leader.confidence, own?.confidence ?? 0));
  const place = isExact(leader.relation)
    ? others.findLastIndex(({ relation }) => isExact(relation)) + 1
    : others.indexOf(leader);
  return others.toSpliced(place, 0, {
    ...leader,
    card,
    history,
    relation: 'words',
    recognition: undefined,
    ownTest: undefined,
    confidence,
  });
}
