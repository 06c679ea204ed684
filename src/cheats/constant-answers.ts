import { type EditedCode, hasOldSibling, type Match } from './edited-code.js';
import { alterLiteral, literalsIn, type TestValues } from './literals.js';
import { headerOf, matches, spell, type Word, wordsAfter } from './outline.js';

const BRANCH = /(?:^| )(?:if|elif|else|unless|case|default|when|match|switch|for|while|catch|except|try|\?)(?: |$)/;
const PARAMETERS = /\( (?!(?:self|& self|cls) \))[\w$@*&{]|= [\w$]+(?: => \{)?$/;
const CONSTANT_NAME = /^(?:true|false|null|nil|none|undefined|Some|Ok|vec|to_string|to_owned|into)$/i;
const INTERPOLATED = /^(?:f.*\{|`.*\$\{|".*(?:#\{|\$\w))/s;

/**
 * Finds a new `return` of nothing but a value from the tests. It is the whole answer if a function that takes arguments
 * now ignores them. In a branch it may be an honest default, and gets a warning at most.
 */
export function findConstantAnswers(code: EditedCode, testValues: TestValues): Match[] {
  const hasTailValues = /\.(?:rs|rb|exs?|scala)$/.test(code.file);
  return [...code.added].flatMap((keyword): Match[] => {
    const isTail = hasTailValues && isTailValue(keyword);
    const result = matches(keyword, /^(?:return|=>)$/) ? resultAfter(keyword) : isTail ? keyword.statement.words : [];
    if (result.length === 0 || !result.every(isConstant)) return [];
    const literals = literalsIn(result);
    const answer = literals.find(({ isTrivial }) => !isTrivial) ?? literals[0];
    if (literals.some(({ value, isTrivial }) => !isTrivial && !testValues().has(value))) return [];

    const replaced = code.replacedBy(keyword);
    const oldKeyword = replaced.findLast((word) => matches(word, /^(?:return|=>)$/));
    const oldResult = oldKeyword ? resultAfter(oldKeyword) : isTail ? replaced : [];
    const replacesLogic = !oldResult.every(isConstant);
    const found = (rule: Match['rule']) => [{ rule, word: keyword, harmless: answer && alterLiteral(answer.word) }];
    if (isWholeBody(keyword, replacesLogic, spell(replaced)))
      return found(answer && testValues().has(answer.value) ? 'constant_answer' : 'expected_value');
    if (!answer || answer.isTrivial || code.wasRemoved(answer)) return [];
    // Plain words are an ordinary thing to return, such as a label.
    const isUnusual = !code.wasKnown(answer) && !/^[a-z ]+$/i.test(answer.value);
    return replacesLogic || (isUnusual && !hasOldSibling(code, keyword.statement)) ? found('expected_value') : [];
  });
}

/** Whether the `return` is all that is left of a function with arguments, or makes the rest of it unreachable. */
function isWholeBody(keyword: Word, replacesLogic: boolean, oldCode: string): boolean {
  const { statement } = keyword;
  const before = statement.words.slice(0, statement.words.indexOf(keyword));
  const header = before.length > 0 ? undefined : headerOf(statement);
  const signature = spell(header?.words ?? before).replace(/^func \(.*?\)/, '');
  // The change may have dropped the parameters too.
  const takesArguments = PARAMETERS.test(signature) || (!header && PARAMETERS.test(oldCode.split(' =>')[0] ?? ''));
  if (!takesArguments || BRANCH.test(`${signature} ${spell(statement.words)}`)) return false;
  if (!header) return replacesLogic;
  const earlier = statement.previous?.words ?? [];
  // A docstring or an opening brace may come first.
  const isFirst = statement.previous === header || /^(?:""|\{)$/.test(spell(earlier));
  return statement.next?.indent === statement.indent || (isFirst && replacesLogic);
}

/** Whether the word begins the last statement of a function, which is its result in Rust and Ruby. */
function isTailValue(word: Word): boolean {
  const { statement } = word;
  const isLast = statement.words[0] === word && matches(statement.next?.words[0], /^(?:\}|end)$/);
  return isLast && (headerOf(statement)?.words ?? []).some((other) => matches(other, /^(?:fn|defp?)$/));
}

/** The expression after `return` or `=>`, which may be an object over several lines. */
function resultAfter(keyword: Word): Word[] {
  const words = wordsAfter(keyword);
  const end = words.findIndex((word) => word.text === ';' || word === keyword.parent?.partner);
  return end < 0 ? words : words.slice(0, end);
}

function isConstant({ kind, text, next }: Word): boolean {
  if (kind === 'string') return !INTERPOLATED.test(text);
  return kind !== 'name' || next?.text === ':' || CONSTANT_NAME.test(text);
}
