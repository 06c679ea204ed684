export interface Token {
  kind: 'name' | 'number' | 'string' | 'regex' | 'symbol' | 'comment';
  text: string;
  /** Its offset in the file's text. */
  start: number;
  line: number;
}

/**
 * Splits source code into tokens. One tokenizer serves every language, since the rules need only names, literals and
 * brackets; the file's extension selects how comments and strings are written. Any text is accepted, a fragment too.
 */
export function tokenize(file: string, text: string): Token[] {
  const rules = rulesFor(file);
  const tokens: Token[] = [];
  let [previous, line, start] = ['', 1, 0];
  const isHere = (pattern: RegExp) => {
    pattern.lastIndex = start;
    return pattern.test(text);
  };
  // After a value, a slash is a division.
  const fits = ({ kind, pattern }: Rule) => (kind !== 'regex' || BEFORE_REGEX.test(previous)) && isHere(pattern);
  while (start < text.length) {
    const char = text.charAt(start);
    if (char <= ' ') {
      if (char === '\n') line++;
      start++;
      continue;
    }
    const { kind, pattern } = (isHere(OPENING) ? rules : PLAIN_RULES).find(fits) ?? SYMBOL;
    const found = text.slice(start, pattern.lastIndex);
    tokens.push({ kind, text: found, start, line });
    if (kind !== 'comment') previous = found;
    if (found.includes('\n')) line += found.split('\n').length - 1;
    start = pattern.lastIndex;
  }
  return tokens;
}

/** What a string or number stands for, so that `'a'` equals `"a"` and `0x10` equals `16`. Other tokens give their text. */
export function literalValue({ kind, text }: Token): string {
  if (kind === 'number') {
    const digits = text.replaceAll('_', '');
    return String(Number(digits) || Number.parseFloat(digits));
  }
  if (kind !== 'string') return text;
  const [opening = '', prefix = '', quote = ''] = /^([\w@$#]*)("""|'''|.)/.exec(text) ?? [];
  const content = text.slice(opening.length, text.lastIndexOf(quote));
  if (/[r@]/i.test(prefix)) return content;
  return content.replace(/\\(.)/gs, (_, char: string) => ESCAPES[char] ?? char);
}

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };
const BEFORE_REGEX = /^(?:return|case|when|if|unless|[^\w'"`)\]}<]*)$/;

const HASH_COMMENT = /#.*/y;
const SLASH_COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/y;
const LONG_STRING = /[a-zA-Z]{0,2}("""|''')[\s\S]*?\1|r(#+)"[\s\S]*?"\2|`[^`\\]*(?:\\[\s\S][^`\\]*)*`/y;
const DOUBLE_QUOTED = /(?:[rbfuRBFU]{1,2}|[@$])?"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"/y;
const SINGLE_QUOTED = /[rbfuRBFU]{0,2}'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'/y;
/** In Rust, `'a` with no closing quote is a lifetime. */
const CHARACTER = /b?'(?:[^'\\\n]|\\.[^'\n]{0,8})'/y;
/** Go's raw strings have no escapes, so one may end in a backslash. */
const GO_RAW_STRING = /`[^`]*`/y;
const REGEX = /\/(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,500}\/[a-z]*/y;
/** How any of those begins. Most tokens do not, and are spared them. */
const OPENING = /[/#]|r#|[a-zA-Z@$]{0,2}["'`]/y;

interface Rule {
  kind: Token['kind'];
  pattern: RegExp;
}

const SYMBOL: Rule = { kind: 'symbol', pattern: /[=!]==?|[<>+\-:]=|=>|->|=~|&&|\|\||\+\+|--|::|\?[.?]|./sy };
const PLAIN_RULES: Rule[] = [
  { kind: 'number', pattern: /\d\w*(?:\.\d\w*)?/y },
  { kind: 'name', pattern: /[\w$@\u0080-\uffff]+/y },
  SYMBOL,
];

function rulesFor(file: string): Rule[] {
  const is = (extensions: RegExp) => extensions.test(file.slice(file.lastIndexOf('.') + 1));
  const hasHashComments = is(/^(?:py|rb|sh|bash|bats|pl|t|exs?|ya?ml|toml)$/);
  const patterns: [Token['kind'], RegExp | false][] = [
    ['comment', (hasHashComments || is(/^php$/)) && HASH_COMMENT],
    ['comment', !hasHashComments && SLASH_COMMENT],
    ['string', is(/^go$/) ? GO_RAW_STRING : LONG_STRING],
    ['string', DOUBLE_QUOTED],
    ['string', is(/^rs$/) ? CHARACTER : SINGLE_QUOTED],
    ['regex', is(/^(?:[cm]?[jt]sx?|rb|pl)$/) && REGEX],
  ];
  return [...patterns.flatMap(([kind, pattern]) => (pattern ? { kind, pattern } : [])), ...PLAIN_RULES];
}
