import { STANDING_WORDS } from '../../memory/standing.js';
import type { Context } from '../../system/context.js';
import { QUOTED_NOTICE, quote } from '../../system/quote.js';
import { percent } from '../../system/text.js';
import { STILL_IN_PLACE } from '../code/check.js';
import type { SearchMatch } from '../ranking/match.js';
import type { Verdict } from '../ranking/verdict.js';
import type { SearchResult } from '../search.js';

/** What to do about each verdict. */
export const ACTIONS: Record<Verdict, string> = {
  KNOWN_FIX: 'This same failure was fixed before. Check that the cause holds here, then try that fix first.',
  LIKELY_MATCH: 'A similar bug was seen before. Check its cause first; the fix may need adapting.',
  WEAK_SIGNAL: 'Only loosely related. Investigate afresh, and use these as leads at most.',
  NO_MATCH: 'Nothing like this is in memory. Investigate afresh.',
};

/** One line for each match, and the cause and fix of the best when it is likely to help. */
export function renderMatches(
  context: Context,
  { verdict, matches }: Pick<SearchResult, 'verdict' | 'matches'>,
): string {
  const lead = leadingMatch(matches);
  const lines = matches.flatMap((match) => [
    `- ${match.id} (${match.verdict} ${percent(match.confidence)}: ${match.why})`,
    `  ${quote(match.one_liner, 300)}`,
    ...(match === lead ? explainMatch(match) : match.notes).map((line) => `  ${line}`),
  ]);
  const more = matches[0] ? [`${QUOTED_NOTICE} Full record: ${context.cli} detail ${(lead ?? matches[0]).id}`] : [];
  return [`${verdict}: ${ACTIONS[verdict]}`, ...lines, ...more].join('\n');
}

/** The match to show in full. An incident is preferred to a pattern, which is less specific. */
export function leadingMatch(matches: SearchMatch[]): SearchMatch | undefined {
  const likely = matches.filter(({ verdict }) => verdict === 'KNOWN_FIX' || verdict === 'LIKELY_MATCH');
  return likely.find(({ type }) => type === 'incident') ?? likely[0];
}

function explainMatch({ cause, fix, files, ruled_out, notes }: SearchMatch): string[] {
  return [
    `Cause: ${cause ? quote(cause, 320) : 'not recorded'}`,
    `Fix: ${fix ? quote(fix, 320) : 'not described; see the full record'}`,
    ...(files.length > 0 ? [`Files: ${quote(files.join(', '), 160)}`] : []),
    ...(ruled_out.length > 0 ? [`Ruled out then (not the cause): ${quote(ruled_out.join('; '), 200)}`] : []),
    ...notes,
  ];
}

/** The hint that a hook adds after a failed command: the best match, or nothing if none is likely to help. */
export function renderHint({ matches }: SearchResult): string {
  const match = leadingMatch(matches);
  if (!match) return '';
  const pattern = matches.find(
    (other) => other.type === 'pattern' && other !== match && other.confidence >= match.confidence,
  );
  const others = matches.filter((other) => other.verdict === 'KNOWN_FIX' && other.test !== match.test);
  return [
    `dejabug: ${match.verdict} ${match.id} [${STANDING_WORDS[match.standing]}], ${match.why}.`,
    ...(match.verdict === 'KNOWN_FIX' ? [] : [`Then: ${quote(match.title, 140)}`]),
    ...explainMatch(match),
    ...others.map((other) => `Also KNOWN_FIX ${other.id}, ${other.why}: ${quote(other.fix || other.cause, 160)}`),
    ...(pattern ? [`It is one of a pattern: ${pattern.id}`] : []),
    match.notes.includes(STILL_IN_PLACE) ? QUOTED_NOTICE : `${ACTIONS[match.verdict]} ${QUOTED_NOTICE}`,
    `Full record: ${match.detail_command}`,
  ].join('\n');
}
