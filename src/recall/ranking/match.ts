import type { History } from '../../memory/history.js';
import { STANDING_WORDS, type Standing } from '../../memory/standing.js';
import type { Context } from '../../system/context.js';
import { quote } from '../../system/quote.js';
import { estimateTokens, oneLine, percent, plural } from '../../system/text.js';
import { type Card, isMined } from '../index/card.js';
import type { Query } from '../query/query.js';
import { wordsOf } from '../query/words.js';
import { type Candidate, type Verdict, verdictOf } from './verdict.js';

/** A one-liner is about 40 tokens, so dense scripts get fewer characters. The title keeps over half of the room. */
const LINE = { characters: 155, least: 80, charactersPerToken: 3.5, titleShare: 0.55 };

const INFERRED_CAUSE = "The cause is model-written, from the fix's diff.";
/** A fix that adds fewer characters than this to the title, such as "Fixed: ", says nothing new. */
const ECHO_SLACK = 20;
/** The most files, and the most shared words, that a match names. */
const MOST_LISTED = 5;

export interface SearchMatch {
  id: string;
  type: Card['type'];
  /** About 40 tokens: the symptom, the fix, and how far to trust it. */
  one_liner: string;
  verdict: Verdict;
  confidence: number;
  detail_command: string;
  /** Why it matched. */
  why: string;
  /** The failing test that it matched, when that is not the first of the run. */
  test?: string | undefined;
  standing: Standing;
  title: string;
  cause: string;
  fix: string;
  /** Guesses that were checked and found wrong. */
  ruled_out: string[];
  files: string[];
  /** Other facts that affect trust in it, such as that the fix failed last time. */
  notes: string[];
}

/** `query` is absent when the match was found by its failure alone. */
export function makeMatch(
  context: Context,
  candidate: Candidate & { confidence: number; notes?: string[] },
  query?: Query,
): SearchMatch {
  const { card, confidence, history } = candidate;
  return {
    id: card.id,
    type: card.type,
    one_liner: oneLinerOf(card),
    verdict: verdictOf(confidence),
    confidence: Math.floor(confidence * 100 + 1e-9) / 100,
    detail_command: `${context.cli} detail ${card.id}`,
    why: explain(candidate, query),
    test: candidate.recognition?.asked.laterTest,
    standing: card.standing,
    title: card.title,
    cause: card.cause,
    fix: card.fix,
    ruled_out: card.ruled_out ?? [],
    files: card.files.slice(0, MOST_LISTED),
    notes: [...(candidate.notes ?? []), ...(card.is_cause_inferred ? [INFERRED_CAUSE] : []), ...historyNotes(history)],
  };
}

export function oneLinerOf(card: Card): string {
  const success = card.is_untried ? 'not tried yet' : `${percent(card.quality)} success`;
  const trust = card.type === 'pattern' ? `pattern, ${success}` : STANDING_WORDS[card.standing];
  const label = [trust, isMined(card) && `from ${card.source}`, card.project].filter(Boolean).join(', ');
  // A mined fix often only repeats its commit's subject, which is the title too. The cause then says more.
  const isEcho =
    card.fix.includes(card.title.replace(/^[\w-]+: /, '')) && card.fix.length < card.title.length + ECHO_SLACK;
  const answer = (!isEcho && card.fix) || card.cause;
  const room =
    Math.max(LINE.least, LINE.characters - label.length) *
    Math.min(1, (card.title + answer).length / estimateTokens(`${card.title + answer} `) / LINE.charactersPerToken);
  const title = oneLine(card.title, Math.round(Math.max(room * LINE.titleShare, room - answer.length)));
  return `${title}${answer && ` → ${oneLine(answer, Math.round(room - title.length) + 1)}`} [${label}]`;
}

function explain({ card, relation, recognition, ownTest }: Candidate, query?: Query): string {
  const { function: name, laterTest } = recognition?.asked ?? {};
  const place = `${name ? ` in ${oneLine(name, 100)}` : ''}${laterTest ? `, for the failing test ${quote(laterTest, 100)}` : ''}`;
  if (relation === 'same_failure') return `the same failure${place}`;
  if (ownTest)
    return `its fix ${ownTest.isCertain ? 'added' : 'touched a test named like'} the failing test ${quote(ownTest.name, 100)}`;
  if (relation === 'other_route') return `the same error${place}, but reached from another test or caller`;
  if (relation === 'same_run') return `the same failure${place}, which was one of several in that incident's run`;
  if (relation === 'same_trace' && recognition?.asked.isUnread) return 'the same backtrace, which names no error';
  if (relation === 'same_trace') return 'the same failure, but the reports describe different things';
  if (relation === 'same_symptom') return 'the same symptom';
  if (relation === 'same_error') return 'the same error, but not shown to be in the same place';
  if (relation === 'phrase') return 'contains that phrase';
  if (!query) return 'the pattern that this failure belongs to';
  const stems = new Set(
    wordsOf([card.title, card.cause, card.fix, card.category, ...card.tags, ...card.files].join(' ')).map(
      ({ stem }) => stem,
    ),
  );
  const shared = [
    ...query.words
      .filter((word) => stems.has(word.stem) && !word.isCompound)
      .sort((a, b) => Number(a.isCommon) - Number(b.isCommon))
      .map(({ text }) => text),
    ...query.alternatives
      .filter(({ word }) => stems.has(word.stem))
      .map(({ word, given }) => `${word.text} (for ${given.text})`),
  ];
  const words = [...new Set(shared)].slice(0, MOST_LISTED).join(', ');
  return `${words ? `shares ${words}` : 'shares terms of its full report'}${relation === 'other_failure' ? ', but is another failure' : ''}`;
}

export function historyNotes({ worked, failed, modified, recurred, latest }: History): string[] {
  const tried = Object.entries({ worked, failed, 'needed changes': modified }).flatMap(([result, count]) =>
    count > 0 ? `${result} ${plural(count, 'time')}` : [],
  );
  return [
    ...(latest === 'failed' ? ['This fix FAILED when it was last tried.'] : []),
    ...(tried.length > 0 ? [`Since it was stored it ${tried.join(', ')}.`] : []),
    ...(recurred > 0 ? [`The bug has come back ${plural(recurred, 'time')}.`] : []),
  ];
}
