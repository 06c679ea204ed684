import { stemmer } from 'stemmer';
import { hash32 } from '../../system/hash.js';

export interface Word {
  /** In lower case and without accents. */
  text: string;
  stem: string;
  /** The stem's hash, cut to 28 bits so that V8 keeps it as a small integer. */
  hash: number;
  /** Whether it is in most bug reports. A small store cannot tell that from its own counts. */
  isCommon: boolean;
  /** A whole identifier, whose parts follow it. */
  isCompound: boolean;
}

/**
 * The words of a text in any language. Identifiers come whole and split. Scripts that are written without spaces give
 * each pair of characters, so that any part of a phrase finds it.
 */
export function wordsOf(text: string): Word[] {
  const folded = NON_ASCII.test(text) ? text.normalize('NFKD').replace(ACCENTS, '').normalize('NFC') : text;
  const words: Word[] = [];
  for (const token of folded.match(TOKEN) ?? []) {
    const word = known.get(token);
    if (word) words.push(word);
    else if (word === undefined) words.push(...splitToken(token));
  }
  return words;
}

/** Whether a word is distinctive: not a common word, a number, or an identifier whose parts are listed after it. */
export const isDistinctive = (word: Word): boolean => !word.isCommon && !word.isCompound && !/^\d/.test(word.text);

/** Whether a word may be taken for a typo, or offered as the correction of one. */
export const isCorrectable = (text: string): boolean => /^[a-z]{4,24}$/.test(text);

/** Stemming is slow, so plain words are kept, up to a number that bounds the memory. A stop word is null. */
const MOST_KNOWN = 100_000;
const known = new Map<string, Word | null>();

// These are explicit ranges, because the first use of `\p{…}` in a pattern costs a hook several milliseconds.
const UNSPACED = '\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff\\u3041-\\u30fa\\u30fc\\u3400-\\u9fff\\uac00-\\ud7a3';
const LETTERS =
  '\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u060b\\u0620-\\u0963\\u0966-\\u0dff\\u10a0-\\u177f\\u1e00-\\u1fff';
const TOKEN = new RegExp(`[\\w${LETTERS}]{1,80}|[${UNSPACED}]{1,80}`, 'g');
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`);
const NON_ASCII = /[^\0-\x7f]/;
const ACCENTS = /[\u0300-\u036f]/g;

function splitToken(token: string): Word[] {
  if (NON_ASCII.test(token)) {
    // There is no stemmer for other languages, so the first six letters serve as the stem.
    if (!STARTS_UNSPACED.test(token)) return [makeWord(token.toLowerCase(), token.toLowerCase().slice(0, 6))];
    return [...token].flatMap((char, at) => [whole(char), ...(at > 0 ? [makeWord(token.slice(at - 1, at + 1))] : [])]);
  }
  if (/^(?:0x)?(?=\D*\d)[0-9a-f]{7,}$/.test(token)) return [whole(token)];
  const parts = token.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? [];
  const words = parts.length > 1 ? [whole(token.toLowerCase())] : [];
  for (const part of parts) {
    const word = plainWord(part);
    if (word) words.push(word);
  }
  return words;
}

function plainWord(part: string): Word | null {
  let word = known.get(part);
  if (word !== undefined) return word;
  const text = part.toLowerCase();
  word = text.length > 1 && !STOP.has(text) ? makeWord(text, stemmer(text)) : null;
  if (known.size > MOST_KNOWN) known.clear();
  // A long number is a hash when it stands alone, so what it gives as part of a name must not be kept for it.
  if (!/^\d{7}/.test(part)) known.set(part, word);
  return word;
}

const makeWord = (text: string, stem = text, isCompound = false): Word => ({
  text,
  stem,
  hash: hash32(stem) >>> 4,
  isCommon: COMMON.has(stem),
  isCompound,
});
const whole = (text: string) => makeWord(text, text, true);

const setOf = (words: string) => new Set(words.split(/\s+/));

const STOP =
  setOf(`an the and or but in on at to for of with is are was were be been it its this that these those we you
  as by from if so do does did has have had will would should can could there which when`);

/** As stems: everyday words, and those that runtimes and test runners print whatever went wrong. */
const COMMON =
  setOf(`error fail failur except bug issu problem fix work wrong broken caus not no cannot after befor while
  test spec suit pass assert expect actual receiv equal true fals valu type file line call last most recent traceback
  stack trace node modul intern process run src lib app index main js ts py java org com anonym object function async
  new get set us return throw code exit messag npm ms durat info skip todo cancel diff oper gener name all some onli
  into out up then than my our now still just also each everi sometim alwai show happen try make add ad chang
  home user usr tmp site packag python too mani much veri more ani other someth thing don doesn isn won dure over
  about what why how where they them their me am be go see on two no without again seem
  typeerror assertionerror valueerror runtimeerror properti undefin null read lang runtim thread strictli deepli`);
