import jaroWinkler from 'jaro-winkler';
import type { Index } from '../index/reader.js';
import { SYNONYMS } from './synonyms.js';
import { VIEW, wordTerm } from './terms.js';
import { type Word, wordsOf } from './words.js';

/** A word that the query may have meant, and how much it counts beside one that it has. */
export interface Alternative {
  word: Word;
  given: Word;
  kind: 'typo' | 'synonym';
  share: number;
}

const CLOSE_ENOUGH = 0.86;
const MOST_MENDED = 8;
/** Two slips turn a word this short into another: "logo" into "loop". */
const SHORT = 5;

/** What a query typed by a person may have meant: known words near its unknown ones, and other words for the same thing. */
export function alternativesOf(index: Index, words: Word[]): Alternative[] {
  const isKnown = (word: Word) =>
    index.frequency(wordTerm(VIEW.word, word)) + index.frequency(wordTerm(VIEW.note, word)) > 0;
  const unknown = words
    .filter((word) => /^[a-z]{4,24}$/.test(word.text) && !word.isCommon && !isKnown(word))
    .slice(0, MOST_MENDED);
  const mended = unknown.flatMap((given) => mend(index, given));
  const synonyms = words.flatMap((given) =>
    synonymsOf(given).map((word): Alternative => ({ word, given, kind: 'synonym', share: isKnown(given) ? 0.5 : 0.8 })),
  );
  const stems = new Set(words.map(({ stem }) => stem));
  return [...mended, ...synonyms].filter(({ word }) => !stems.has(word.stem) && stems.add(word.stem) && isKnown(word));
}

function mend(index: Index, given: Word): Alternative[] {
  const { text } = given;
  const letters = lettersIn(text);
  let best = { text: '', similarity: CLOSE_ENOUGH };
  // The second letter too, since the first may be the one that is extra or out of place.
  for (const initial of new Set(text.slice(0, 2))) {
    for (const segment of index.segments) {
      const place = segment.info.letters[initial];
      for (const candidate of place ? segment.lines('words', place) : []) {
        if (Math.abs(candidate.length - text.length) > 2 || !differsInFew(letters, lettersIn(candidate))) continue;
        if (text.length <= SHORT && !isOneSlip(text, candidate)) continue;
        const similarity = jaroWinkler(text, candidate);
        if (similarity > best.similarity) best = { text: candidate, similarity };
      }
    }
  }
  return wordsOf(best.text).map((word) => ({ word, given, kind: 'typo', share: best.similarity ** 3 }));
}

function lettersIn(text: string): number {
  let letters = 0;
  for (let at = 0; at < text.length; at++) letters |= 1 << (text.charCodeAt(at) - 97);
  return letters;
}

/** One slip brings in a letter and drops another at most. This spares most candidates the real comparison. */
function differsInFew(a: number, b: number): boolean {
  const [onlyA, onlyB] = [a & ~b, b & ~a];
  return (onlyA & (onlyA - 1)) === 0 && (onlyB & (onlyB - 1)) === 0;
}

/** A letter added, dropped or changed, or two neighbours swapped. */
function isOneSlip(a: string, b: string): boolean {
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
