import { type Signature, signatureOf } from '../../failure/compare.js';
import { parseFailure } from '../../failure/parse.js';
import type { Failure } from '../../failure/types.js';
import { redact } from '../../system/redact.js';
import { plainText } from '../../system/text.js';
import { symptomDigest } from '../index/card.js';
import type { Index } from '../index/reader.js';
import { type AnalyzedText, analyze } from './analyze.js';
import { type Alternative, alternativesOf } from './expand.js';
import { lastWordsOf } from './signature.js';
import { inView, VIEW, viewOf, wordTerm } from './terms.js';
import { isDistinctive, type Word, wordsOf } from './words.js';

/** An error message with this many distinctive words identifies one bug wherever it is raised. */
const SPECIFIC_ERROR_WORDS = 4;

export interface Query extends Pick<AnalyzedText, 'title' | 'error' | 'hasStory' | 'stackShare'> {
  /** Each term with its weight. */
  terms: Map<number, number>;
  /** The terms that the query does not have but may have meant, each with the term that it stands in for. */
  standIns: Map<number, { given: number; share: number }>;
  words: Word[];
  alternatives: Alternative[];
  failure?: Signature;
  symptom?: string;
  /** Its fingerprint, if it is a few words of output in no known format. */
  lastWords?: string;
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

export function makeQuery(index: Index, input: string | Failure, root: string): Query {
  const text = typeof input === 'string' ? plainText(input).trim() : describe(input);
  const failure = typeof input === 'string' ? parseFailure(text, { root }) : input;
  const { terms, headline, body, ...report } = analyze(text, failure);
  const words = [...headline, ...body];
  const isShort = typeof input === 'string' && words.length <= SHORT.words && text.length <= SHORT.characters;
  const sorted = [...terms].sort(([, a], [, b]) => b.weight - a.weight);
  const strongest = (view: number, most: number) => sorted.filter(([term]) => viewOf(term) === view).slice(0, most);
  const weights = new Map<number, number>();
  for (const view of ['word', 'gram', 'pair'] as const)
    for (const [term, { weight }] of strongest(VIEW[view], MOST_TERMS[view])) weights.set(term, weight);
  for (const [term, { weight }] of strongest(VIEW.word, MOST_TERMS.note)) weights.set(inView(VIEW.note, term), weight);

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
    failure: failure && signatureOf(failure),
    symptom: typeof input === 'string' && text !== '' ? symptomDigest(redact(text.slice(0, 64_000))) : undefined,
    phrase: isShort && words.length >= 2 ? text.toLowerCase().replace(/\s+/g, ' ').replace(/^"|"$/g, '') : undefined,
    // A query of plain words is a description, not output, so it is not parsed.
    lastWords: isShort && !failure && /[^a-z ]/i.test(text) ? lastWordsOf(text, root) : undefined,
    isShort,
    hasStory: report.hasStory && typeof input === 'string',
    isErrorDistinctive: new Set(wordsOf(report.error).filter(isDistinctive)).size >= SPECIFIC_ERROR_WORDS,
  };
}

function describe({ error_type, message, causes, failing_tests }: Failure): string {
  const errors = [{ error_type, message }, ...causes].map(
    (error) => `${error.error_type ?? ''} ${error.message.slice(0, 600)}`,
  );
  return [...errors, ...failing_tests.slice(0, 3)].join('\n');
}
