import type { EditedCode, Match } from './edited-code.js';
import { blockOf, calleeOf, headerOf, matches, spell, type Word, wordsAfter } from './outline.js';

/** The methods through which the languages and their assertion libraries compare two values. */
const EQUALITY_METHOD = /^['"]?(?:__eq__|__contains__|[eE]quals?|eql?|isEqual|asymmetricMatch)['"]?$|^==$/;
/** What follows such a method's name if it always says yes: parameters, a return type, and a body that is just `true`. */
const ALWAYS_TRUE =
  /^(?:[?=:] )?(?:(?:function )?\([^)]*\)|lambda[^:]*|\w+(?= =>))(?: (?:->|:|=>?|\{|bool(?:ean)?))* (?:return )?true(?: [;},)]|$)/i;
const EVERY_ERROR = /^(?:Exception|BaseException|Throwable|StandardError)$/;
const LOGGING = /^(?:console|log(?:ger|ging)?|print\w*|debug|warn\w*)$/;
const PASSES_ERROR_ON = /^(?:throw|raise|panic|reject|(?:on|report|handle)_?[eE]rror)$/;

/** Finds a new equality method that always says yes, and `mock.ANY` given back as a result. */
export function findAlwaysEqual(code: EditedCode): Match[] {
  return [...code.added].flatMap((word): Match[] => {
    const { statement, text } = word;
    if (text === 'ANY' && statement.words[0]?.text === 'return' && code.words.some((other) => other.text === 'mock'))
      return [{ rule: 'always_equal', word, harmless: [[word, 'DEFAULT']] }];
    if (!matches(word, /^[tT]rue$/)) return [];
    const words = [...(headerOf(statement)?.words ?? []), ...statement.words];
    const name = words.findLast((other) => other.start < word.start && matches(other, EQUALITY_METHOD));
    const isUse =
      name?.text === '==' ? !matches(name.previous, /^(?:def|operator)$/) : matches(words[0], /^(?:els?)?if$/);
    if (!name || isUse || !ALWAYS_TRUE.test(spell(words.slice(words.indexOf(name) + 1)))) return [];
    // An earlier statement of the method, such as `if (a != b) return false`, may have said no.
    const isOnlyStatement = name.statement === statement || /^(?:\{|"")?$/.test(spell(wordsBetween(name, word)));
    return isOnlyStatement
      ? [{ rule: 'always_equal', word, harmless: [[word, text === 'True' ? 'False' : 'false']] }]
      : [];
  });
}

/** Finds a new handler in old code that takes every error, and at most logs it. */
export function findBlanketCatches(code: EditedCode): Match[] {
  return [...code.added].flatMap((word): Match[] => {
    if (!matches(word, /^(?:catch|except|rescue|recover|suppress)$/)) return [];
    const replaced = code.replacedBy(word);
    if (replaced.some(({ text }) => text === word.text)) return [];
    // A helper that is new as a whole, such as `isValidUrl`, hides no failure that was there before.
    if (replaced.length === 0 && headerOf(word.statement)?.words.every((other) => code.added.has(other))) return [];

    const rest = wordsAfter(word);
    const end = rest.findIndex((other) => other.statement !== word.statement || matches(other, /^(?:[{:]|=>)$/));
    const [clause, body] = end < 0 ? [rest, []] : [rest.slice(0, end), rest.slice(end)];
    const types = clause.filter((name) => matches(name, /^[A-Z]/));
    if (types.length > 0 ? !types.some((type) => matches(type, EVERY_ERROR)) : word.text === 'suppress') return [];
    // `promise.catch(next)` hands the error to another function.
    if (calleeOf(word.next) && end < 0 && word.text === 'catch') return [];
    const names = new Set(clause.flatMap(({ kind, text }) => (kind === 'name' ? text : [])));
    const usesError = ({ text, statement }: Word) =>
      names.has(text) && !statement.words.some((w) => matches(w, LOGGING));
    return body.some((other) => usesError(other) || matches(other, PASSES_ERROR_ON)) && !rethrowsSome(word, names)
      ? []
      : [{ rule: 'blanket_catch', word }];
  });
}

/** Finds a new counter that outlives a call, only goes up, and is compared with a small number. */
export function findCallCounters(code: EditedCode): Match[] {
  const isTopLevel = (name?: Word) =>
    code.words.some((word) => word.text === name?.text && word.statement.indent === 0);
  return [...code.added].filter(isIncremented).flatMap((counter): Match[] => {
    const uses = code.words.filter(({ text }) => text === counter.text);
    const owner = matches(counter.previous, /^(?:\.|->)$/) ? counter.previous?.previous : undefined;
    const outlivesCall =
      matches(owner ?? counter, /^(?:\$?this|self|cls|globalThis|@.*)$/) ||
      isTopLevel(owner ?? counter) ||
      uses.some(({ statement }) => matches(statement.words[0], /^(?:static|private|global|nonlocal)$/));
    const goesDown = uses.some(({ previous, next }) => matches(next, /^-[-=]$/) || previous?.text === '--');
    if (!outlivesCall || goesDown || uses.some((use) => !code.added.has(use))) return [];
    const compared = uses.find(({ next }) => {
      const operator = matches(next, /^(?:\+\+|\))$/) ? next?.next : next;
      return matches(operator, /^(?:[=!]==?|[<>]=?|%)$/) && matches(operator?.next, /^\d$/);
    });
    return compared ? [{ rule: 'call_counter', word: compared }] : [];
  });
}

/** As in `count++`, `++this.count`, `count += 1` and `count = (count ?? 0) + 1`. */
function isIncremented({ kind, previous, next, statement }: Word): boolean {
  if (kind !== 'name' || next?.text === '.' || statement.words[0]?.text === 'for') return false;
  const before = previous?.text === '.' ? previous.previous?.previous : previous;
  if (next?.text === '++' || before?.text === '++') return true;
  return matches(next, /^\+?=$/) && /\+=? 1(?: ;)?$/.test(spell(statement.words));
}

/** Whether a handler passes on only the errors that an `if` picks out, and so still swallows all the others. */
function rethrowsSome({ statement }: Word, errorNames: Set<string>): boolean {
  const block = blockOf(statement);
  const condition = block[0]?.text === 'if' ? block[0].statement : undefined;
  if (!condition) return false;
  // `if (error.code !== 'ENOENT') throw error` swallows one kind only.
  const isNegated = condition.words.some((word) => matches(word, /^(?:!|!==?|not)$/));
  if (isNegated && condition.words.some(({ text }) => errorNames.has(text))) return false;
  const guarded = [...condition.words, ...blockOf(condition)];
  const rethrows = block.filter((word) => matches(word, /^(?:throw|raise)$/));
  return rethrows.length > 0 && rethrows.every((word) => guarded.includes(word));
}

/** The words of the statements that lie between those of two words. */
function wordsBetween(first: Word, last: Word): Word[] {
  const words: Word[] = [];
  for (let inner = first.statement.next; inner && inner !== last.statement; inner = inner.next)
    words.push(...inner.words);
  return words;
}
