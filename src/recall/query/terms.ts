import { hash32 } from '../../system/hash.js';
import type { Word } from './words.js';

/**
 * Each view is one way in which two reports can be alike: the words of the symptom, the letter sequences of its title,
 * its neighbouring words, and the words of cause, fix, tags and files. A key is only ever looked up. A term belongs to
 * one view, named by its lowest bits.
 */
export const VIEW = { word: 0, gram: 1, pair: 2, note: 3, key: 4 } as const;
/** The first views are compared by cosine, so a record keeps its length in each. */
export const SCORED_VIEWS = 3;

export interface Term {
  /** How much of the text is about this term, from 0 to 4. */
  weight: number;
  /** BM25's saturated and length-normalised frequency, from 0 to 1. */
  impact: number;
}

export type Terms = Map<number, Term>;

const COMMON_BIT = 8;
const IMAGINED_REPORTS = 60;
const USUAL_LENGTH = 120;

const termOf = (view: number, hash: number, isStock = false) =>
  ((hash & ~15) | view | (isStock ? COMMON_BIT : 0)) >>> 0;

export const wordTerm = (view: number, word: Word): number => termOf(view, word.hash << 4, word.isCommon);
export const textTerm = (view: number, text: string, isStock?: boolean): number => termOf(view, hash32(text), isStock);
export const keyTerm = (key: string): number => textTerm(VIEW.key, key);

/** The term of two words that follow each other, from their own terms. */
export function pairTerm(first: number, second: number): number {
  return termOf(VIEW.pair, Math.imul(first >>> 4, 0x9e3779b0) + (second & ~15), isCommonTerm(first & second));
}

export const viewOf = (term: number): number => term & 7;
export const isCommonTerm = (term: number): boolean => (term & COMMON_BIT) !== 0;

/** The term of the same word in another view. */
export const inView = (view: number, term: number): number => term - viewOf(term) + view;

/** Inverse document frequency, as if the store also held some ordinary reports, so that it means something in a store of one. */
export function rarity(term: number, count: number, total: number): number {
  const imagined = isCommonTerm(term) ? IMAGINED_REPORTS * 0.4 : 0;
  return Math.max(0.01, Math.log((total + 1 + IMAGINED_REPORTS) / (count + 1 + imagined)));
}

/** `counts` tell how often each term occurs in a text of `length` words. */
export function weigh(counts: Map<number, number>, length: number): Terms {
  const saturation = 1.2 * (0.4 + (0.6 * length) / USUAL_LENGTH);
  const terms: Terms = new Map();
  for (const [term, count] of counts)
    terms.set(term, { weight: Math.min(3.9, Math.log(1 + count)), impact: count / (count + saturation) });
  return terms;
}

/** The terms of what a record says beyond its symptom: cause, fix, tags and files. */
export function noteTerms(words: Word[]): Terms {
  const counts = new Map<number, number>();
  for (const term of words.map((word) => wordTerm(VIEW.note, word))) counts.set(term, (counts.get(term) ?? 0) + 1);
  return weigh(counts, words.length);
}
