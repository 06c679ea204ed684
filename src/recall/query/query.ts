import type { Signature } from '../../failure/compare.js';
import { isOnlyStock } from '../../failure/stock.js';
import type { Failure } from '../../failure/types.js';
import { redact } from '../../system/redact.js';
import { symptomDigest } from '../index/card.js';
import type { Index } from '../index/reader.js';
import { type AnalyzedText, analyze, opensAsOutput } from './analyze.js';
import { type Alternative, alternativesOf } from './expand.js';
import type { Question } from './question.js';
import { inView, VIEW, viewOf, wordTerm } from './terms.js';
import { isDistinctive, type Word, wordsOf } from './words.js';

/** An error message with this many distinctive words identifies one bug wherever it is raised. */
const SPECIFIC_ERROR_WORDS = 4;

export interface Query
  extends Pick<AnalyzedText, 'title' | 'error' | 'hasProse' | 'stackShare'>,
    Pick<Question, 'text' | 'signatures' | 'tests' | 'hasStory'> {
  /** Each term with its weight. */
  terms: Map<number, number>;
  /** The terms that the query does not have but may have meant, each with the term that it stands in for. */
  standIns: Map<number, { given: number; share: number }>;
  words: Word[];
  alternatives: Alternative[];
  /** The first failure that a reader recognised. */
  failure?: Signature;
  /** A digest of the whole text, unless the text could be the symptom of any bug. */
  symptom?: string;
  /** Whether the words are only those of the failure, and not of the text around it. */
  isOfFailure: boolean;
  /** The whole query in lower case, when it is short enough to be looked for as a phrase. */
  phrase?: string;
  /** Whether a person typed it, rather than pasted it. */
  isShort: boolean;
  /** Whether the error's message is distinctive enough to identify a bug without its location. */
  isErrorDistinctive: boolean;
}

/** A query within these limits counts as typed, and gets typo correction, synonyms and phrase search. */
const SHORT = { words: 25, characters: 300 };
/** The most terms of each view that are looked up, which bounds the time of a query however long it is. */
const MOST_TERMS = { word: 100, gram: 50, pair: 30, note: 20 };
/** A stored symptom is far shorter than this, so a longer text cannot equal one. */
const LONGEST_SYMPTOM = 64_000;

export function makeQuery(index: Index, { text, failure, signatures, tests, hasStory }: Question): Query {
  // In a tool's output, the banners and passing tests around the failure would only dilute it.
  const isOfFailure = failure !== undefined && (text === '' || opensAsOutput(text));
  const { terms, headline, body, ...report } = analyze(isOfFailure ? describe(failure) : text, failure);
  const words = [...headline, ...body];
  const isShort = !isOfFailure && words.length <= SHORT.words && text.length <= SHORT.characters;
  const sorted = terms.sort((a, b) => b.weight - a.weight);
  const strongest = (view: number, most: number) => sorted.filter(({ term }) => viewOf(term) === view).slice(0, most);
  const weights = new Map<number, number>();
  for (const view of ['word', 'gram', 'pair'] as const)
    for (const { term, weight } of strongest(VIEW[view], MOST_TERMS[view])) weights.set(term, weight);
  for (const { term, weight } of strongest(VIEW.word, MOST_TERMS.note)) weights.set(inView(VIEW.note, term), weight);

  const alternatives = isShort && !failure?.frames.length ? alternativesOf(index, words) : [];
  const standIns: Query['standIns'] = new Map();
  for (const alternative of alternatives) {
    const [term, given] = [wordTerm(VIEW.word, alternative.word), wordTerm(VIEW.word, alternative.given)];
    standIns.set(term, { given, share: alternative.share });
    for (const view of [VIEW.word, VIEW.note]) weights.set(inView(view, term), weights.get(given) ?? 1);
  }
  return {
    ...report,
    terms: weights,
    standIns,
    words,
    alternatives,
    text,
    signatures,
    tests,
    failure: failure && signatures[0],
    symptom: text.length > LONGEST_SYMPTOM || isOnlyStock(text) ? undefined : symptomDigest(redact(text)),
    isOfFailure,
    phrase: isShort && words.length >= 2 ? text.toLowerCase().replace(/\s+/g, ' ').replace(/^"|"$/g, '') : undefined,
    isShort,
    hasStory,
    hasProse: report.hasProse && !isOfFailure,
    isErrorDistinctive: new Set(wordsOf(report.error).filter(isDistinctive)).size >= SPECIFIC_ERROR_WORDS,
  };
}

function describe({ error_type, message, causes, failing_tests }: Failure): string {
  const errors = [{ error_type, message }, ...causes].map(
    (error) => `${error.error_type ?? ''} ${error.message.slice(0, 600)}`,
  );
  return [...errors, ...failing_tests.slice(0, 3)].join('\n');
}
