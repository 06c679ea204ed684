// Secrets that are recognised by the name that they are given to, in source code, settings, logs and command lines.
import { isReference, looksGenerated, REDACTED } from './values.js';

/** Endings of names that hold a credential. */
export const SECRET_WORD =
  'pass(?:word|wd|phrase)|[_-]pass|[_-]pwd|secret(?:[_-]?key(?:[_-]?base)?)?|token|credentials?|(?:api|access|private|auth|account|signing|encryption|license|master|subscription)[_-]?key';

/** The same, and endings that only sometimes mean one, with a suffix such as `_2` or `_PROD`. */
const NAME = new RegExp(
  `(?<word>${SECRET_WORD}|pass|pwd?|key|auth|creds|salt|session(?:[_-]?id)?|sid)(?:_?\\d\\d?|[_-]?(?:value|data|prod|production|live|dev|test|staging|base64|b64|hex|old|new))?(?![\\w-])`,
  'gi',
);

/** What may stand between a name and its value. After `assigns` the value is surely that name's. */
const LINK = {
  assigns: [
    /\??: ?&?[\w'.[\]<>| ]{1,30}\?? = /, // apiKey: string = "…"
    /(?: string|\[\d{0,4}\]) = /, // var apiKey string = "…"
    /,?[\s+-]{1,60}["']?value["']? ?[:=] ?/, // name: API_KEY, and on the next line value: …
    /: [|>]-?\r?\n[+-]?[ \t]{1,40}/, // a YAML block
    /[ \t]{0,40}(?::=|=>|(?:\?\??|\|\|)=|:(?!:)|=(?![=~]))[ \t]{0,40}/,
    />(?=[^<\s]{1,500}<\/)/, // <password>…</password>
  ],
  suggests: [
    /(?<=["']), ?/, // define('API_KEY', '…')
    /\)? ?(?:\|\||\?\?|or|[=!]==?) ?/, // env.API_KEY ?? '…'
    /\(/, // setPassword("…")
    /(?: is| was)?[ \t]{1,40}/, // ENV API_KEY …
  ],
};
const either = (patterns: RegExp[]) => patterns.map(({ source }) => source).join('|');
const VALUE = new RegExp(
  `(?<close>\\\\?["'\`]\\]?)?(?:(?<assigns>${either(LINK.assigns)})|${either(LINK.suggests)})` +
    `(?:(?:[bru@]{1,2}|(?:\\[\\]byte|Buffer\\.from|String::from|Some|SecretStr)\\()?(?<quote>\\\\?(?:"""|["'\`]))(?<quoted>[^\\n]{1,2000}?)(?<!\\\\)\\k<quote>|(?<bare>(?:[^\\s"'\`,;<\\\\]|\\\\(?![nr"'])){1,2000}))`,
  'dy',
);

export function redactNamedValues(text: string): string {
  let [clean, copied] = ['', 0];
  for (const { 0: ending, index, groups } of text.matchAll(NAME)) {
    if (index < copied) continue;
    VALUE.lastIndex = index + ending.length;
    const match = VALUE.exec(text);
    const { close, assigns, quoted, bare } = match?.groups ?? {};
    const [start, end] = match?.indices?.groups?.quoted ?? match?.indices?.groups?.bare ?? [];
    if (start === undefined || end === undefined) continue;
    const stem = /[\w.-]*$/.exec(text.slice(Math.max(0, index - LONGEST_NAME), index))?.[0] ?? '';
    const name = stem + groups?.word;
    const value = quoted ?? bare ?? '';
    // In a call, a constant's name and its value are two strings.
    const link = assigns ?? (close && quoted && /^[A-Z\d_]+_[A-Z]+$/.test(name) ? ',' : undefined);
    if (!isSecret({ name, link, value, isQuoted: quoted !== undefined, after: text.slice(end, end + 1) })) continue;
    clean += text.slice(copied, start) + REDACTED;
    copied = end;
  }
  return clean + text.slice(copied);
}

const LONGEST_NAME = 40;

interface Assignment {
  name: string;
  /** The text that assigns the value. Undefined when the value merely follows the name. */
  link?: string;
  value: string;
  isQuoted: boolean;
  /** The character after the value. */
  after: string;
}

function isSecret({ name, link, value, isQuoted, after }: Assignment): boolean {
  if (isReference(value) || value.includes(REDACTED) || HARMLESS_NAME.test(name)) return false;
  const bare = value.replace(/[.)}\]]+$/, '');
  if (!isQuoted && CODE.test(value)) return false;
  const isGenerated = looksGenerated(bare) && !PATH.test(bare) && (isQuoted || !DOTTED_NAME.test(bare));
  if (!SURE_NAME.test(name) || link === undefined) {
    // A bare `key` is usually a map's or a cache's, which is often a hash or a UUID.
    if (/^(?:\w+\.)*key$/i.test(name) && (link === undefined || /^[\da-f-]+$/.test(bare))) return false;
    const mayBeTyped = SURE_NAME.test(name) ? isQuoted : link !== undefined && /token$|credentials?$/i.test(name);
    return isGenerated || (mayBeTyped && LETTERS_AND_DIGITS.test(bare));
  }
  if (isGenerated) return true;
  if (NOT_A_SECRET.test(bare) || namesASecret(value, name)) return false;
  if (isQuoted) return true;
  if (value.length < 4 || PATH.test(value)) return false;
  if (link === '>' || (link === '=' && name === name.toUpperCase()) || !IDENTIFIER.test(value)) return true;
  // An unquoted word is a variable in code, but a password in YAML or a connection string.
  const isSetting = link === '=' ? after !== ',' : /^(?::\s|.*value)/s.test(link) && /^\r?\n?$/.test(after);
  return isSetting && /^[a-z]{6,}[!?]*$/.test(value) && !/pass|pw|secret|token|key|cred|auth|value/.test(value);
}

/** Names whose value is a secret even if it is a word. Parsers have tokens too, and `fetch` has credentials. */
const SURE_NAME =
  /pass(?:word|wd|phrase)$|(?:^|[_.-]|require|db|smtp|user)(?:pass|pwd?)$|secret(?:[_-]?key(?:[_-]?base)?)?$|(?:api|access|private|auth|account|signing|encryption|license|master|subscription)[_-]?key$|(?:api|access|auth|bearer|bot|refresh|session|private|github|gitlab|npm|slack|vault)[_-]?token$/i;
const HARMLESS_NAME =
  /(?:pub(?:lic|lishable)?|cache|primary|foreign|idempotency|partition|sort)[_-]?key$|^(?:OLD)?PWD$/i;
/** Too short to tell whether it is generated, but no word either. */
const LETTERS_AND_DIGITS = /^(?=.*\d)(?=.*[a-z])[\w!@#$%-]{8,}$/i;
const NOT_A_SECRET =
  /^(?:true|false|null|nil|none|undefined|yes|no|on|off|string|number|boolean|required|optional|missing|invalid|inherit|hidden|redacted|\W*)$/i;
const CODE = /^[\w.$?!:&*@]+[([{]|^[&*@:$][A-Za-z_][A-Za-z_.:]*\W*$|^[([]|^\d+[Ln]\W*$/;
const IDENTIFIER = /^[!A-Za-z_$]{1,40}(?:(?:[?!]?\.|::|->)[\w$]+)*[.:)}\]>!?]*$/;
const DOTTED_NAME = /^[A-Za-z_$]+(?:\.[A-Za-z_$]\w{0,24})+$/;
const PATH = /^(?:[.~]{0,2}\/[a-z]{3,}[/.]|\w+:\/\/)|\.(?:pem|key|json|txt|crt)$/;

/** Whether a value is the name of a secret or a sentence about one, as in `PASSWORD_FIELD` or "Password is required". */
function namesASecret(value: string, name: string): boolean {
  const letters = (text: string) => text.toLowerCase().replace(/[\W_]/g, '');
  return (
    letters(name).includes(letters(value)) ||
    /^[A-Z_]+_(?:PASSWORD|SECRET|TOKEN|KEY|USER|HOST|NAME|URL)$/.test(value) ||
    (value.includes(' ') && /pass|secret|token|key|required|invalid|must|^[\s+,.)]/i.test(value))
  );
}
