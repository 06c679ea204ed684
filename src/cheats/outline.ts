import { type Token, tokenize } from './tokens.js';

/** A token that knows its surroundings. */
export interface Word extends Token {
  previous?: Word;
  next?: Word;
  /** The opening bracket around it. */
  parent?: Word;
  /** For a bracket, the other one of its pair. */
  partner?: Word;
  statement: Statement;
}

/** One line of code with its continuation lines. */
export interface Statement {
  words: Word[];
  indent: number;
  previous?: Statement;
  next?: Statement;
}

/**
 * The tokens of a file without its comments, linked into brackets and statements. Blocks are told by indentation, which
 * works alike with braces, with `end` and in Python. Unpaired brackets, as in a fragment of a diff, are tolerated.
 */
export function outline(file: string, text: string): Word[] {
  const words: Word[] = [];
  const open: Word[] = [];
  for (const { kind, text: spelling, start, line } of tokenize(file, text)) {
    if (kind === 'comment') continue;
    const previous = words.at(-1);
    let statement = previous?.statement;
    if (!previous || !statement || (line > previous.line && !continues(previous, spelling, open.at(-1)))) {
      statement = { words: [], indent: start - text.lastIndexOf('\n', start) - 1, previous: statement };
      if (previous) previous.statement.next = statement;
    }
    const partner = kind === 'symbol' && ')]}'.includes(spelling) ? open.pop() : undefined;
    const word: Word = { kind, text: spelling, start, line, previous, parent: open.at(-1), partner, statement };
    if (partner) partner.partner = word;
    if (previous) previous.next = word;
    if (kind === 'symbol' && '([{'.includes(spelling)) open.push(word);
    statement.words.push(word);
    words.push(word);
  }
  return words;
}

/** The words of the statements that are indented under this one. */
export function blockOf(statement: Statement): Word[] {
  const block: Statement[] = [];
  // A brace on a line of its own is no deeper than the statement that it belongs to.
  const first = statement.next?.words[0]?.text === '{' ? statement.next.next : statement.next;
  for (let inner = first; inner && inner.indent > statement.indent; inner = inner.next) block.push(inner);
  return block.flatMap(({ words }) => words);
}

/** The statement under which this one is indented. */
export function headerOf(statement: Statement): Statement | undefined {
  let outer = statement.previous;
  while (outer && (outer.indent >= statement.indent || outer.words[0]?.text === '{')) outer = outer.previous;
  return outer;
}

/** The words that follow this one in its statement, and then those of the statement's block. */
export function wordsAfter(word: Word): Word[] {
  const { statement } = word;
  return [...statement.words.slice(statement.words.indexOf(word) + 1), ...blockOf(statement)];
}

/** The name of the function that a bracket calls. */
export function calleeOf(bracket: Word | undefined): Word | undefined {
  const name = bracket?.previous?.text === '!' ? bracket.previous.previous : bracket?.previous;
  const isCall = bracket?.text === '(' && name?.kind === 'name' && name.statement === bracket.statement;
  return isCall && !KEYWORD.test(name.text) ? name : undefined;
}

/** The words with one space between them, for a pattern to match whatever the formatting. */
export function spell(words: Word[]): string {
  return words.map(({ kind, text }) => (kind === 'string' || kind === 'regex' ? '""' : text)).join(' ');
}

export function matches(word: Token | undefined, pattern: RegExp): boolean {
  return word !== undefined && pattern.test(word.text);
}

const KEYWORD = /^(?:if|elif|elsif|while|unless|in|not|and|or|return|yield|case|when|switch|match|else)$/;
const OPERATOR = /^(?:&&|\|\||\??\.|\?\??|[=!]==?|[+=\\]|=>)$/;

function continues(previous: Word, next: string, bracket: Word | undefined): boolean {
  return matches(bracket, /^[([]$/) || matches(previous, OPERATOR) || OPERATOR.test(next) || next === ':';
}
