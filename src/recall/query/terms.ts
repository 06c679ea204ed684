import { hash32 } from '../../system/hash.js';
import type { Word } from './words.js';

/**
 * A view is one way in which two reports can be alike: `word` (the symptom's words), `gram` (four-letter sequences of
 * its title), `pair` (neighbouring words) and `note` (the words of cause, fix, tags and files). A `key` is looked up
 * exactly and never scored. A term is a 32-bit hash whose lowest three bits name its view.
 */
export const VIEW = { word: 0, gram: 1, pair: 2, note: 3, key: 4 } as const;
/** This many views, from the first, are compared by cosine. The index keeps the length of each record's vector in them. */
export const SCORED_VIEWS = 3;

export interface Term {
  term: number;
  /** How much of the text is about this term, from 0 to 4. */
  weight: number;
  /** BM25's saturated and length-normalised frequency, from 0 to 1. */
  impact: number;
}

/** Set in the term of a word that most bug reports have. */
const COMMON_BIT = 8;
/**
 * A small store cannot show which words are rare. So rarity is worked out as if the store held this many more reports,
 * of which this share has each common word.
 */
const IMAGINED = { reports: 60, withCommonWord: 0.4 };
/** Above 0, so that a query of words which every record has can still be scored. */
const LEAST_RARITY = 0.01;
/** BM25's usual parameters. The usual length in words is fixed, so that a stored impact does not depend on other records. */
const BM25 = { k1: 1.2, b: 0.6, usualLength: 120 };
/** The largest weight that fits a posting's six bits. */
const MOST_WEIGHT = 3.9;

/** Signed, because V8 keeps those as small integers, which are much quicker as keys. A segment stores them unsigned. */
const termOf = (view: number, hash: number, isCommon = false) => (hash & ~15) | view | (isCommon ? COMMON_BIT : 0);

export const wordTerm = (view: number, word: Word): number => termOf(view, word.hash << 4, word.isCommon);
export const textTerm = (view: number, text: string, isCommon?: boolean): number =>
  termOf(view, hash32(text), isCommon);
export const keyTerm = (key: string): number => textTerm(VIEW.key, key);

/** The term of two words that follow each other, from their own terms. */
export function pairTerm(first: number, second: number): number {
  return termOf(VIEW.pair, Math.imul(first >>> 4, 0x9e3779b0) + (second & ~15), isCommonTerm(first & second));
}

export const viewOf = (term: number): number => term & 7;
export const isCommonTerm = (term: number): boolean => (term & COMMON_BIT) !== 0;

/** The term of the same word in another view. */
export const inView = (view: number, term: number): number => term - viewOf(term) + view;

/** The inverse document frequency (IDF) of a term that `count` of `total` records have. */
export function rarity(term: number, count: number, total: number): number {
  const imagined = isCommonTerm(term) ? IMAGINED.reports * IMAGINED.withCommonWord : 0;
  return Math.max(LEAST_RARITY, Math.log((total + 1 + IMAGINED.reports) / (count + 1 + imagined)));
}

/** `counts` tell how often each term occurs in a text of `length` words. */
export function weigh(counts: Map<number, number>, length: number): Term[] {
  const saturation = BM25.k1 * (1 - BM25.b + (BM25.b * length) / BM25.usualLength);
  const terms: Term[] = [];
  counts.forEach((count, term) => {
    terms.push({ term, weight: Math.min(MOST_WEIGHT, Math.log(1 + count)), impact: count / (count + saturation) });
  });
  return terms;
}

/** The terms of what a record says beyond its symptom: cause, fix, tags and files. */
export function noteTerms(words: Word[]): Term[] {
  const counts = new Map<number, number>();
  for (const term of words.map((word) => wordTerm(VIEW.note, word))) counts.set(term, (counts.get(term) ?? 0) + 1);
  return weigh(counts, words.length);
}
