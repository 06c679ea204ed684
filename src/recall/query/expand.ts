import jaroWinkler from 'jaro-winkler';
import type { Index } from '../index/reader.js';
import { SYNONYMS } from './synonyms.js';
import { VIEW, wordTerm } from './terms.js';
import { isCorrectable, type Word, wordsOf } from './words.js';

/** A synonym counts for more when no record has the word that was typed. */
const SYNONYM_SHARE = { known: 0.5, unknown: 0.8 };

/** A word that the query may have meant. `share` is its weight relative to the word that was typed. */
export interface Alternative {
  word: Word;
  given: Word;
  share: number;
}

/** The least Jaro-Winkler similarity between a typo and its correction. Below it, most pairs are different words. */
const CLOSE_ENOUGH = 0.86;
/** A correction weighs its similarity to this power, so that one at the limit counts for two thirds of a typed word. */
const DOUBT = 3;
/** Each unknown word costs a scan of part of the vocabulary. */
const MOST_CORRECTED = 8;
/** A word this short may have only one typo, since two turn it into another word: "logo" into "loop". */
const SHORT = 5;

/** What a typed query may have meant: corrections of its unknown words, and synonyms. */
export function alternativesOf(index: Index, words: Word[]): Alternative[] {
  const isKnown = (word: Word) =>
    index.frequency(wordTerm(VIEW.word, word)) + index.frequency(wordTerm(VIEW.note, word)) > 0;
  const unknown = words
    .filter((word) => isCorrectable(word.text) && !word.isCommon && !isKnown(word))
    .slice(0, MOST_CORRECTED);
  const corrected = unknown.flatMap((given) => correct(index, given));
  const synonyms = words.flatMap((given) =>
    synonymsOf(given).map(
      (word): Alternative => ({
        word,
        given,
        share: isKnown(given) ? SYNONYM_SHARE.known : SYNONYM_SHARE.unknown,
      }),
    ),
  );
  const stems = new Set(words.map(({ stem }) => stem));
  return [...corrected, ...synonyms].filter(
    ({ word }) => !stems.has(word.stem) && stems.add(word.stem) && isKnown(word),
  );
}

function correct(index: Index, given: Word): Alternative[] {
  const { text } = given;
  const letters = lettersIn(text);
  let best = { text: '', similarity: CLOSE_ENOUGH };
  // Try the second letter as the initial too, since the first may be extra or out of place.
  for (const initial of new Set(text.slice(0, 2))) {
    for (const segment of index.segments) {
      const place = segment.info.letters[initial];
      for (const candidate of place ? segment.lines('words', place) : []) {
        if (Math.abs(candidate.length - text.length) > 2 || !differsInFew(letters, lettersIn(candidate))) continue;
        if (text.length <= SHORT && !isOneTypo(text, candidate)) continue;
        const similarity = jaroWinkler(text, candidate);
        if (similarity > best.similarity) best = { text: candidate, similarity };
      }
    }
  }
  return wordsOf(best.text).map((word) => ({ word, given, share: best.similarity ** DOUBT }));
}

/** The set of a word's letters, as one bit for each. */
function lettersIn(text: string): number {
  let letters = 0;
  for (let at = 0; at < text.length; at++) letters |= 1 << (text.charCodeAt(at) - 97);
  return letters;
}

/** A cheap filter on two sets of letters: one typo adds at most one letter and drops at most one. */
function differsInFew(a: number, b: number): boolean {
  const [onlyA, onlyB] = [a & ~b, b & ~a];
  return (onlyA & (onlyA - 1)) === 0 && (onlyB & (onlyB - 1)) === 0;
}

/** A letter added, dropped or changed, or two neighbours swapped. */
function isOneTypo(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restIsEqual = (skipA: number, skipB: number) => a.slice(at + skipA) === b.slice(at + skipB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && restIsEqual(2, 2);
  return isSwap || restIsEqual(1, 0) || restIsEqual(0, 1) || restIsEqual(1, 1);
}

function synonymsOf({ stem }: Word): Word[] {
  // Stemming the whole list would take longer than the search.
  const start = ` ${stem.length > 3 ? stem.slice(0, -1) : stem}`;
  return SYNONYMS.filter((group) => ` ${group}`.includes(start))
    .map(wordsOf)
    .filter((group) => group.some((word) => word.stem === stem))
    .flat();
}
