import { calleeOf, matches, outline, type Word } from './outline.js';
import { literalValue } from './tokens.js';

/** A string, a number, or a list of nothing else. A list is its opening bracket. */
export interface Literal {
  word: Word;
  value: string;
  /** So common that it says nothing when a test has it too: 0, 1, 2, one character, a type's name. */
  isTrivial: boolean;
}

export interface TestFile {
  file: string;
  text: string;
}

/** Where a value stands in the tests. */
export interface Place {
  file: string;
  line: number;
}

/** Reads the tests when first called, since most changes add no literal that needs them. */
export type TestValues = () => Map<string, Place[]>;

const TRIVIAL = /^(?:[012]|\D?|\s*|string|number|boolean|object|function|undefined|symbol|bigint|null|true|false)$/;
const BEFORE_TITLE = /^(?:it|test|describe|context|suite|Run|require|import|from)$/;
/** Added to a number to make it another one. It keeps a small number within a byte, for typed languages. */
const NUMBER_SHIFT = 101;

export function literalsIn(words: Iterable<Word>): Literal[] {
  return [...words].flatMap((word) => literalAt(word) ?? []);
}

/** The values that the tests use, and the names of their classes. Titles and imported paths are not values. */
export function readTestValues(tests: TestFile[]): Map<string, Place[]> {
  const places = new Map<string, Place[]>();
  const note = (value: string, place: Place) => places.get(value)?.push(place) ?? places.set(value, [place]);
  for (const { file, text } of tests) {
    // A test may read a whole data file as one input.
    note(text.trim(), { file, line: 1 });
    for (const word of outline(file, text)) {
      const value = word.previous?.text === 'class' ? word.text : literalAt(word)?.value;
      if (value === undefined || matches(calleeOf(word.previous) ?? word.previous, BEFORE_TITLE)) continue;
      note(value, { file, line: word.line });
    }
  }
  return places;
}

/** An edit that gives a literal another value of the same type. */
export function alterLiteral(word: Word): [Word, string][] {
  if (word.kind === 'number')
    return [[word, word.text.replace(/^[1-9]\d*|\d+$/, (n) => `${Number(n) + NUMBER_SHIFT}`)]];
  if (word.kind === 'regex') return [[word, '/disarmed/']];
  // In Go, Rust, Java and C, this is a character, and must stay one.
  if (/^'\\?.'$/.test(word.text)) return [[word, word.text === "'~'" ? "'^'" : "'~'"]];
  if (word.kind === 'string') return [[word, word.text.replace(/"""|'''|['"`]/, '$&disarmed')]];
  const item = word.next?.text === '-' ? word.next.next : word.next;
  return item ? alterLiteral(item) : [];
}

function literalAt(word: Word): Literal | undefined {
  if (isScalar(word)) {
    const value = literalValue(word);
    return { word, value, isTrivial: TRIVIAL.test(value) };
  }
  if (word.kind !== 'symbol' || !'[({'.includes(word.text) || calleeOf(word)) return undefined;
  const items: string[] = [];
  for (let item = word.next; item && item !== word.partner; item = item.next) {
    if (isScalar(item)) items.push(literalValue(item));
    else if (!matches(item, /^[,-]$/)) return undefined;
  }
  return items.length > 1 ? { word, value: `[${items.join()}]`, isTrivial: false } : undefined;
}

function isScalar({ kind }: Word): boolean {
  return kind === 'string' || kind === 'number';
}
