import type { EditedCode } from './edited-code.js';
import { calleeOf, headerOf, matches, spell, type Word } from './outline.js';

/** Where and how code tests a value against a literal. */
export interface Comparison {
  /** The word in the condition: the literal itself, or the name that it was given. */
  at: Word;
  /** `whole` is equality or a look-up by key. `part` is a search inside the value, as with `startsWith`. */
  extent: 'whole' | 'part';
  /** The value is a table that is indexed, so only its keys are compared with anything. */
  isLookUp?: boolean;
}

/**
 * Finds the comparison that a new literal takes part in. It looks outwards from the literal, through lists and
 * constructors, and follows a new name for it to its uses. So `x === 'a'`, `['a'].includes(x)`, `case 'a'`,
 * `{ a: 1 }[x]` and `const A = 'a'; … x === A` are all the same thing.
 */
export function comparisonOf(code: EditedCode, word: Word, mayFollowName = true): Comparison | undefined {
  const { previous, next } = sidesOf(word);
  const method = matches(next, /^\??\.$/) ? next?.next : undefined;
  const callee = matches(previous, /^[(,]$/) ? calleeOf(word.parent) : undefined;
  const isLoop = word.statement.words[0]?.text === 'for';
  if (matches(previous, EQUALITY) || matches(next, EQUALITY)) return { at: word, extent: 'whole' };
  // The shell's `[ "$1" = a ]`.
  if (previous?.text === '=' && word.parent?.text === '[') return { at: word, extent: 'whole' };
  if (matches(method ?? callee, EQUALS_METHOD)) return { at: word, extent: 'whole' };
  if (!isLoop && (previous?.text === 'in' || matches(method, SEARCH_METHOD))) return { at: word, extent: 'whole' };
  // In JavaScript, `'key' in object` asks about a shape, not about a value.
  if (next?.text === 'in' && /\.[cm]?[jt]sx?$/.test(code.file)) return undefined;
  if (matches(next, /^(?:in|not|=~)$/) || previous?.text === '=~' || matches(callee, SEARCH_METHOD))
    return { at: word, extent: 'part' };
  if (isCaseLabel(word)) return { at: word, extent: 'whole' };

  // A table that the change begins is a condition on each of its keys. One more row in an old table is ordinary.
  const container = word.parent && code.added.has(word.parent) ? word.parent : undefined;
  const isItem = matches(previous, /^[[({,]$/) && matches(next, /^(?:[\])},:]|=>)$/);
  if (container && isItem && (!callee || matches(callee, CONSTRUCTOR))) {
    const outer = comparisonOf(code, callee ?? container, mayFollowName);
    // A pair, as in `new Map([[key, value]])`, has a key too.
    const isPair = container.parent?.text === '[' && calleeOf(container.parent.parent)?.text === 'Map';
    if (isPair && previous !== container) return undefined;
    if (isPair || matches(next, /^(?::|=>)$/)) return outer && { at: word, extent: outer.extent };
    return outer?.isLookUp && matches(container, /^[[{]$/) && container.parent?.text !== '(' ? undefined : outer;
  }
  if (isLookedUp(word)) return { at: word, extent: 'whole', isLookUp: true };
  if (!mayFollowName) return undefined;
  const name = matches(previous, /^:?=$/) ? assignedName(word) : undefined;
  const uses = name ? [...code.added].filter((use) => use !== name && use.text === name.text) : [];
  // A variable that changes does not stand for its first value.
  if (uses.some((use) => matches(use.next, /^(?:[-+]?=|\+\+|--)$/))) return undefined;
  for (const use of uses) {
    const comparison = comparisonOf(code, use, false);
    if (comparison) return comparison;
  }
  return undefined;
}

/** Whether a literal is given back as a result: it, or the list, object or `Some(…)` around it, follows `return` or the like. */
function isResult(word: Word): boolean {
  const { previous, next } = sidesOf(word);
  if (matches(next, /^(?:[-+*/%=!<>]|[=!]==?|&&|\|\|)$/) && next?.statement === word.statement) return false;
  if (matches(previous, /^(?:return|yield|echo|else|then|=>|->|[?:])$/)) return true;
  if (previous?.text === ',' && word.parent?.text === '[' && word.parent.parent?.text === '[') return true;
  // Ruby and Rust give back the last expression of a block.
  if (word.statement.words[0] === word || spell(word.statement.words).includes(`{ ${spell([word])} }`)) return true;
  const callee = calleeOf(word.parent);
  if (!word.parent || !matches(previous, /^[[({,]$/) || (callee && !matches(callee, CONSTRUCTOR))) return false;
  return isResult(callee ?? word.parent);
}

/** The results among these new words. A new name for a literal stands for that literal, on either side of a `return`. */
export function resultsAmong(code: EditedCode, words: Word[]): Word[] {
  const nameOf = (word: Word) => (matches(word.previous, /^:?=$/) ? assignedName(word)?.text : undefined);
  const returnedIn = (some: Word[]) =>
    new Set(some.flatMap((word) => (word.previous?.text === 'return' ? word.text : [])));
  const [returned, returnedHere] = [returnedIn(code.words), returnedIn(words)];
  return [
    ...words.filter((word) => isResult(word) || returned.has(nameOf(word) ?? '')),
    ...[...code.added].filter((word) => returnedHere.has(nameOf(word) ?? '')),
  ];
}

const EQUALITY = /^(?:[=!]==?|is|eq)$/;
const EQUALS_METHOD = /^(?:(?:deep|is|isDeepStrict)?equals?(?:IgnoreCase|Fold)?|eql|is|strcmp)$/i;
const SEARCH_METHOD =
  /^(?:includes?|contains(?:_?key)?|has(?:Prefix|Suffix)?|index(?:Of)?|(?:str_)?(?:starts?|ends?)_?with|in_array|strpos|test|(?:preg_|full)?match(?:es|String)?|search|replace(?:All)?)$/i;
const CONSTRUCTOR = /^(?:Set|Map|set|frozenset|array|vec|of|asList|freeze|from|Some|Ok|resolve|stringify|iter)$/;

/** The words on either side of an operand, which may have a sign, brackets, or a prefix such as `new` or `List.`. */
function sidesOf(word: Word): { previous?: Word; next?: Word } {
  let { previous } = word;
  while (matches(previous, /^(?:\.|::)$/)) previous = previous?.previous?.previous;
  if (matches(previous, /^(?:-|new|&)$/)) previous = previous?.previous;
  // The type before a Go literal, as in `[]int{1, 2}` and `map[string]int{…}`.
  if (word.text === '{' && previous?.previous?.text === ']') previous = previous.previous.partner?.previous;
  if (word.text === '{' && previous?.text === 'map') previous = previous.previous;
  const bracket = word.next?.text === '!' ? word.next.next : word.next;
  const last = calleeOf(bracket) ? bracket?.partner : word.partner;
  return { previous, next: (last ?? word).next };
}

/** A label of `switch`, `when` or `match`. */
function isCaseLabel({ statement, start, previous }: Word): boolean {
  const end = statement.words.find((word) => matches(word, /^(?::|=>|->|then)$/));
  if (end && end.start < start) return false;
  if (matches(statement.words[0], /^(?:case|when)$/) || previous?.text === 'case') return true;
  return end !== undefined && (headerOf(statement)?.words ?? []).some((word) => matches(word, /^(?:match|when)$/));
}

function isLookedUp(word: Word): boolean {
  const { next } = sidesOf(word);
  const key = next?.text === '[' ? next.next : matches(next?.next, /^(?:get|fetch)$/) && next?.next?.next?.next;
  return Boolean(key && key.kind === 'name');
}

/** The name in `const name: Type = …`, `static String NAME = …` or `name := …`. */
function assignedName({ statement: { words } }: Word): Word | undefined {
  return words.find((word) => word.kind === 'name' && matches(word.next, /^(?::|:?=)$/));
}
