import { type Comparison, comparisonOf, resultsAmong } from './conditions.js';
import { type EditedCode, hasOldSibling, type Match } from './edited-code.js';
import { alterLiteral, type Literal, literalsIn, type Place, type TestValues } from './literals.js';
import { blockOf, matches, type Word } from './outline.js';

/** A literal that new code compares something with. */
type Input = Literal & Comparison;

/** A test has its input and its expected value within this many lines. Numbers recur by chance, so must be nearer. */
const REACH = { text: 12, number: 2 };
/** A shorter piece of a test's input is likely to be syntax that the code has to know, such as `://` or `NULL`. */
const SHORTEST_PIECE = 5;
/** A name or an option, which code has every reason to look for in its input. */
const KEYWORD = /^[-_@]*[a-z][\w -]*$/i;
/** Text that a test's author made up, as opposed to a keyword, a media type or an address that code may have to know. */
const MADE_UP = /\S\s+\S+\s+\S|\b(?:foo|bar|baz|example|hello|lorem)\b|\w@\w/i;

/** Finds new conditions on a value from the tests. One that also gives back the expected value is a hard-coded answer. */
export function findSpecialCases(code: EditedCode, testValues: TestValues): Match[] {
  const patterns = [...code.added].filter(({ kind }) => kind === 'regex').flatMap(plainPartsOf);
  const inputs = [...literalsIn(code.added), ...patterns].flatMap((literal) => {
    const comparison = !code.wasRemoved(literal) && comparisonOf(code, literal.word);
    return comparison ? { ...literal, ...comparison } : [];
  });

  return inputs.flatMap((input): Match[] => {
    const { word, at } = input;
    const condition = inputs.filter((other) => other.at.statement === at.statement);
    const isTelling = !input.isTrivial && !code.wasKnown(input);
    // Small or familiar numbers are everywhere, so they count only with an answer, as in `a === 1 && b === 2`.
    const mayBeAnswered = input.isTrivial ? condition.length > 1 : word.kind === 'number';
    const places = isTelling || mayBeAnswered ? placesOf(input, testValues()) : [];
    const isTested = places.length > 0 || (isTelling && isCutFromTest(input, testValues()));
    if (!isTested || hasOldSibling(code, at.statement)) return [];

    const branch = branchOf(at).filter((other) => code.added.has(other));
    const results = resultsAmong(code, branch).filter((other) => !inputs.some((compared) => compared.word === other));
    const reach = input.isTrivial || word.kind === 'number' ? REACH.number : REACH.text;
    const givesExpected = literalsIn(results).some(
      ({ isTrivial, value }) => !isTrivial && areNear(places, testValues().get(value) ?? [], reach),
    );
    // `if (status === 429) return true` is a real fix, so a plain yes or no needs an input that only a test would have.
    const givesConstant =
      isTelling &&
      places.length > 0 &&
      isOneExample(input, condition) &&
      results.some((result) => matches(result, /^(?:true|false|\d+|''|"")$/i));
    const rule = givesExpected || givesConstant ? 'hard_coded_answer' : isTelling && 'test_literal';
    return rule ? [{ rule, word: at, harmless: alterLiteral(word) }] : [];
  });
}

/** The longest run of plain characters in a regular expression, for each choice in a group such as `(a|b)`. */
function plainPartsOf(word: Word): Literal[] {
  const source = word.text.slice(1, word.text.lastIndexOf('/'));
  const [group, choices = ''] = /(?<!\\)\((?:\?:)?([\w -]+(?:\|[\w -]+)+)\)(?![?*{])/.exec(source) ?? [];
  return choices.split('|').map((choice) => {
    const pattern = group ? source.replace(group, choice) : source;
    const runs = pattern.split(/\\\w|\[.*?\]|\{.*?\}|\w[?*]|(?<!\\)[\^$.*+?()|]/);
    const [value = ''] = runs.map((run) => run.replaceAll('\\', '')).sort((a, b) => b.length - a.length);
    return { word, value, isTrivial: value.length < SHORTEST_PIECE };
  });
}

/** Where the tests have the input: as it is, as part of a longer text, or in pieces that they put together. */
function placesOf({ word, value, extent }: Input, testValues: Map<string, Place[]>): Place[] {
  const places = testValues.get(value) ?? testValues.get(value.trim());
  if (places || value.length < SHORTEST_PIECE) return places ?? [];
  if (extent === 'part' || word.kind === 'regex')
    return [...testValues].flatMap(([whole, found]) => (whole.includes(value) ? found : []));
  const pieces = value.split(/[,;\s]+/).map((piece) => testValues.get(piece));
  return pieces.every(Boolean) ? (pieces[0] ?? []) : [];
}

/** A parser compares pieces of its input. Real syntax is such a piece too, so this never makes a hard-coded answer. */
function isCutFromTest({ word, value }: Input, testValues: Map<string, Place[]>): boolean {
  // The test has the digits, whatever their base.
  const piece = word.kind === 'number' ? word.text.replace(/^0[xob]/i, '') : value;
  if (piece.length < SHORTEST_PIECE || KEYWORD.test(piece)) return false;
  return [...testValues.keys()].some((whole) => whole.includes(piece));
}

function isOneExample({ value, extent, at }: Input, condition: Input[]): boolean {
  const isConjunction = at.statement.words.some((word) => matches(word, /^(?:&&|and)$/));
  const exact = condition.filter(
    (input) => !input.isTrivial && input.extent === 'whole' && !/^\w*[a-z]\w*$/i.test(input.value),
  );
  return extent === 'whole' && (MADE_UP.test(value) || (isConjunction && exact.length > 1));
}

function areNear(inputs: Place[], answers: Place[], lines: number): boolean {
  return inputs.some((input) =>
    answers.some(({ file, line }) => file === input.file && Math.abs(line - input.line) <= lines),
  );
}

/** What a condition leads to. After `!=`, that includes the code that follows its block. */
function branchOf({ statement }: Word): Word[] {
  const block = blockOf(statement);
  const following = (block.at(-1)?.statement ?? statement).next;
  const isNegated = statement.words.some((word) => matches(word, /^!==?$/));
  const otherwise = isNegated && following ? [...following.words, ...(following.next?.words ?? [])] : [];
  return [...statement.words, ...block, ...otherwise];
}
