import { redactNamedValues, SECRET_WORD } from './secrets/names.js';
import { redactPrivateKeys, redactTokens } from './secrets/shapes.js';
import { isReference, REDACTED } from './secrets/values.js';
import { wholeCharacters } from './text.js';

export { REDACTED };

/** Removes credentials from text, and leaves code that merely names one. Every pattern runs in linear time. */
export function redact(text: string): string {
  return RULES.reduce((clean, [sign, apply]) => (sign.test(clean) ? apply(clean) : clean), text);
}

/** Redacts every string in a JSON value, and the whole of one whose key names a secret. */
export function redactDeep<T>(value: T): T {
  return JSON.parse(JSON.stringify(value), (key, inner) => {
    if (typeof inner !== 'string') return inner;
    return inner && isSecretMember(key, inner) ? REDACTED : redact(wholeCharacters(inner));
  });
}

/** Whether the value of a field or a variable is a credential, going by its name. It may be as a language printed it. */
export function isSecretMember(name: string, value: string): boolean {
  return isSecretName(name) && !EMPTY.test(value) && !(/token$/i.test(name) && PARSER_TOKEN.test(value));
}

/** They give nothing away, and may be the bug. */
const EMPTY = /^(?:undefined|null|None|true|false|True|False|''|""|\{\}|\[\])$/;
/** Parsers have tokens too: objects, and short words. */
const PARSER_TOKEN = /^(?:[<[(]|\{(?:[ "']|\w+:)|[\w.]{1,80} ?[({]|b?["'`](?!\S{10}))/;

/** Whether a key, header or variable of this name holds a credential. */
export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

const SECRET_NAME = new RegExp(`(?:${SECRET_WORD}|authorization|cookies?)$`, 'i');

// In each of these patterns, the first group is kept and the second is the secret.
const URL_PASSWORD = /(:\/\/[^\s:/@[]{0,200}:)(?!\d{1,5}[/?]|[\\/])([^\s"'<>]{0,300}[^\s"'<>/])(?=@)/g;
const DSN_PASSWORD =
  /((?<![\w.-])[\w.-]{1,60}:|jdbc:oracle:\w{1,10}:\w{1,60}\/)([^\s"'`]{1,200})(?=@(?:tcp|unix)\(|@\/\/)/g;
const URL_PARAMETER = new RegExp(
  `([?&#;](?:[\\w.-]{0,40}(?:${SECRET_WORD}|signature)|pwd|(?:key|sig|auth|jwt|session(?:_?id)?)(?==[^\\s&#;"']{10})|code(?==[\\w.%-]{16}))=)([^\\s&#;"'<>)\\\\]+)`,
  'gi',
);
const HEADER =
  /(authorization\\?["']?\]?[ \t]{0,4}(?:=>|[:=]|(?<=["']),)[ \t]{0,4}\[?\\?["'`]?(?:(?:bearer|basic|token|digest|negotiate|apikey) )?)([^\s"'`\\]+)/gi;
const COOKIE = /(cookie\\?["']?(?::|(?<=["']),)[ \t]{0,4}(?:\[\s{0,40})?\\?["']?)([\w.-]{1,80}=[^\n"'\\]+)/gi;
const SCHEME_TOKEN = /(\b(?:Bearer|Basic) )([\w.~+/=-]{12,})/g;
const LONG_FLAG = new RegExp(`(--[\\w-]{0,30}(?:${SECRET_WORD})[ =]["']?)(?!-)([^\\s"'\`]{4,})`, 'gi');
/** Programs that take a password after a one-letter option. */
const SHORT_FLAG = new RegExp(
  `(\\b(?:${[
    ['curl', '(?:-u|--user)[ =]?["\']?[\\w.@-]{0,80}:'],
    ['(?:mysql|mariadb)\\w{0,10}', '-p'],
    ['sshpass|(?:docker|podman|az|registry) login|mongo(?:sh|dump|restore)?', '-p ?'],
    ['redis-cli', '-a '],
    ['sqlcmd|bcp', '-P ?'],
    ['ldap\\w{3,7}', '-w '],
  ]
    .map(([program, flag]) => `(?:${program})(?: [^\\n|;&]{0,200}?)? ${flag}`)
    .join('|')})["']?)(?!-)([^\\s"'\`]{3,})`,
  'g',
);
const KUBERNETES_DATA = /^[+ -]?[ \t]{0,20}(?:data|stringData):\r?\n(?:[+ -]?[ \t]{2,20}[\w.-]{1,80}: .*\n?)+/gm;

const hide =
  (pattern: RegExp, isSecret = (value: string) => !isReference(value)) =>
  (text: string) =>
    text.replace(pattern, (match, start: string, value: string) => (isSecret(value) ? start + REDACTED : match));

/** Compiling a large pattern costs a hook far more than running it, so each rule waits for a cheap sign. */
const RULES: [sign: RegExp, apply: (text: string) => string][] = [
  [/PRIVATE KEY/, redactPrivateKeys],
  [/[\w+/.~-]{18}/, redactTokens],
  [/:\/\//, hide(URL_PASSWORD)],
  [/@(?:tcp|unix|\/\/)/, hide(DSN_PASSWORD)],
  [/[?&#;][\w.-]{1,60}=/, hide(URL_PARAMETER)],
  [/authorization/i, hide(HEADER, isHeaderSecret)],
  [/cookie/i, hide(COOKIE)],
  [/Bearer |Basic /, hide(SCHEME_TOKEN, (value) => /[\d+=]/.test(value))],
  [/--\w/, hide(LONG_FLAG)],
  [/ -[-upaPw]/, hide(SHORT_FLAG)],
  [/kind: Secret\b/, (text) => text.replace(KUBERNETES_DATA, hide(/(: )(.+)/g))],
  [/pass|pw|secret|token|cred|key|auth|salt|session|sid/i, redactNamedValues],
];

function isHeaderSecret(value: string): boolean {
  return (
    value.length >= 6 &&
    !isReference(value) &&
    !/^(?:[A-Za-z][a-z]+(?:[A-Z_-][a-z]+){0,3}[.,;:)]*|[A-Z_-]+|[a-z]+(?:\.\w+)+[,;)]*|[\w.]+\(.*|\[.*)$/.test(value)
  );
}
