const FILE_SYSTEM =
  /^(?:[A-Za-z]:|file:|~)?\/+(?:home|Users|root|tmp|var|private|opt|srv|mnt|usr|app|work\w*|builds?|github|data)\/|^[A-Za-z]:\//;
const TEMPORARY = /\/(?:tmp|Temp|T)\/[^/]+$/;

/** Messages that quote the bad input, which differs each time while the bug stays the same. */
const QUOTED_INPUT =
  /(For input string: |invalid literal for \w+\(\) with base \d+: |could not convert string to float: |strconv\.\w+: parsing |invalid value for \w+\(\): |invalid input syntax for type \w+: |^Unexpected token (?=.*JSON)|Duplicate entry )(?:"[^"]*"|'[^']*')?(?:, .* is not valid JSON)?/;

// A URL's query, and a position that only newer versions of Node add.
const INCIDENTAL = /\?\w+=[^\s'"]*| \(line \d+ column \d+\)/g;
// Ruby before 3.3 prints the whole object that lacked a method.
const RUBY_RECEIVER = / for (?<=^undefined .{1,120})(?:#<([A-Z]\w*).*|(?:an instance of |.*:)([A-Z]\w*)$)/;

/** What differs from run to run. A pattern is tried only if the text holds its cheap mark, so most are never compiled. */
const VOLATILE: [mark: RegExp, pattern: RegExp][] = [
  [/-/, /\b[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}\b/g],
  [/\d{4}/, /\b\d{4}[-/]\d\d[-/]\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?/g],
  [/\d{4}/, /\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:\d\d? [A-Z][a-z]{2}|[A-Z][a-z]{2} {1,2}\d\d?)\b/g],
  [/@/, /(?<![\w.+-])[\w.+-]{1,64}@[a-zA-Z][\w-]{0,62}(?:\.[a-zA-Z]{2,20}){1,4}\b|(?<=\w@)[\da-f]{5,8}\b/g],
  [/localhost|[:.]\d/, /(?:\blocalhost|\[::1?\]|(?<![\w:])::1?|\b\d{1,3}(?:\.\d{1,3}){3})(?::\d{1,5})?(?!\.?\w)/g],
  [/:\d|line /, /(?<=\.[a-z]{1,4}:|\bline )\d+(?::\d+)?|\b\d\d:\d\d:\d\d\b/g],
  [/0x/, /\b0x[\da-fA-F]+\b/g],
  [/\d ?[nµums]/, /(?<![\w.])\d+(?:\.\d+)?(?: ?(?:[nµum]?s|(?:milli)?seconds?|secs?|minutes?)|m[\d.]+s)\b/g],
];

// A number that is a name: a status, an errno, or the code of a database.
const CODE_BEFORE = /\b(?:status|code|HTTP|HTTP Error|errno|os error|signal|responded with)[ :=[(]{0,3}$/i;
const ERROR_NUMBER = /\b(?:error|errno)(?: code| number)?[ :=]{0,2}[#(]?$/i;
const CODE_AFTER = /^:? (?:\(?[A-Z][a-z]+ [A-Z]|Forbidden|Unauthorized|Conflict)/;
const DATABASE_CODE = /(?:\bORA-|\bSQLSTATE[ :=[(]{0,2})$/;

/**
 * A message without what changes from one run to the next: ids, addresses, times, folders and numbers. Names stay.
 * With `keepsValues`, small numbers stay too, since they tell one assertion from another.
 */
export function maskMessage(message: string, keepsValues: boolean): string {
  const withoutData = message
    .replace(/[‘’`]/g, "'")
    .replace(QUOTED_INPUT, '$1#')
    .replace(INCIDENTAL, '')
    .replace(RUBY_RECEIVER, (_, inspected, named) => ` for ${inspected ?? named}`.replace('NilClass', 'nil'))
    .replace(/[^\s'"()<>[\],=]+/g, shortenPath);
  return VOLATILE.reduce((text, [mark, pattern]) => (mark.test(text) ? text.replace(pattern, '#') : text), withoutData)
    .replace(/[A-Za-z\d]{6,}/g, (word) => (isRandom(word) ? '#' : word))
    .replace(/(?:(?<!\w)-)?\d+(?:\.\d+)*/g, (number, at: number, text: string) => {
      const before = text.slice(Math.max(0, at - 20), at);
      const after = text.slice(at + number.length, at + number.length + 20);
      return isName(number, before, after) || (keepsValues && isSmallValue(number, before)) ? number : '#';
    })
    .replace(/#(?:[:.,_-]?#)+/g, '#')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Digits in `address2`, `sha256` or `E11000` belong to a name. Those in `user_42` or `order1042` are an id. */
function isName(number: string, before: string, after: string): boolean {
  if (/[A-Za-z]$/.test(before)) return number.length <= 2 || /(?:[A-Z]|sha)$/.test(before);
  if (DATABASE_CODE.test(before) || (/^\d{1,5}$/.test(number) && ERROR_NUMBER.test(before))) return true;
  return number.length <= 3 && (CODE_BEFORE.test(before) || (number.length === 3 && CODE_AFTER.test(after)));
}

function isSmallValue(number: string, before: string): boolean {
  return /^-?\d{1,3}(?:\.\d{1,2})?$/.test(number) && !/(?:[\w#]|[\w#]-|\b(?:id|pid|port)\W{1,4})$/.test(before);
}

/** A file's folders depend on the checkout, so only its name stays. A route or a package name stays whole. */
function shortenPath(word: string): string {
  if (!word.includes('/') && !word.includes('\\')) return word.includes('.') ? withoutBundleHash(word) : word;
  const path = word.replace(/\\+/g, '/');
  if (/^(?!file)\w+:\/\//.test(path)) return withoutBundleHash(path);
  if (TEMPORARY.test(path)) return '#';
  const name = path.slice(path.lastIndexOf('/') + 1);
  return FILE_SYSTEM.test(path) || /\.[A-Za-z]\w{0,7}[:.\d]{0,16}$/.test(name) ? withoutBundleHash(name) : path;
}

/** A bundler puts a hash of the content in a file's name: `app.4a85d9bb.js`, `index-BxK3_a9Z.js`. */
export function withoutBundleHash(name: string): string {
  return name.replace(
    /(?:[.-]([\w-]{8})|(?:^|[.-])([\da-f]{6,64}))(?=(?:\.(?:chunk|bundle|min))?\.(?:[cm]?js|css)\b)/,
    (whole, mixed, hex) => {
      const isHash = hex ? /\d/.test(hex) : !/^[A-Z]?[a-z_-]+(?:[A-Z][a-z]{2,})?\d{0,3}$/.test(mixed);
      return isHash ? '' : whole;
    },
  );
}

/** Hex, or letters and digits too mixed to be words. */
function isRandom(word: string): boolean {
  const digitRuns = word.match(/\d+/g)?.length ?? 0;
  if (digitRuns === 0) return false;
  if (/^[\da-fA-F]+$/.test(word)) return !/^E?\d+$/.test(word);
  if (digitRuns >= 3 || word.length < 8) return digitRuns >= 2;
  const caseChanges = word.match(/[a-z][A-Z]/g)?.length ?? 0;
  const inWords = word.match(/[a-z]{4,}/g)?.join('').length ?? 0;
  return (digitRuns === 2 || caseChanges >= 3) && inWords < word.length / 2;
}
