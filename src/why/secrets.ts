import { isSecretMember, isSecretName, REDACTED, redact } from '../system/redact.js';

const STRING = /b?(["'`])(?:\\.|(?!\1)[^\\])*(?:\1|$)/y;
/** `name: `, `'name': `, `name=` or `'name' => `, as Node and Python print the members of a value. */
const MEMBER = /([\w$-]+)['"]?(?:: | => |=)/g;
/** A shorter string is not looked for in other values, where it would match by chance. */
const SHORTEST_SECRET = 6;

/**
 * Redacts a result whose values were printed by the program's language. A value goes if its variable, member or
 * expression is named like a secret, and a string that went is then removed wherever else it was seen.
 */
export function redactValues<T>(result: T): T {
  const found = new Set<string>();
  const hide = (name: string, value: string) => {
    if (!isSecret(name, value)) return hideMembers(value, hide);
    if (/^b?["'`]/.test(value)) found.add(value.replace(/^b?.|["'`…]$/g, ''));
    return REDACTED;
  };
  const visit = (value: unknown, key: string, name: string): unknown => {
    if (Array.isArray(value)) return value.map((item) => visit(item, key, name));
    if (typeof value === 'string') return /^(?:value|returned|actual|expected)$/.test(key) ? hide(name, value) : value;
    if (typeof value !== 'object' || value === null) return value;
    const entries = Object.entries(value);
    if (/^(?:arguments|changed|locals)$/.test(key))
      return Object.fromEntries(entries.map(([own, text]) => [own, hide(own, text)]));
    // What `getPassword` returns is a password.
    const label = Reflect.get(value, 'expression') ?? Reflect.get(value, 'function') ?? name;
    return Object.fromEntries(
      entries.map(([own, inner]) => [own, visit(inner, own, String(label).replace(/\W+$/, ''))]),
    );
  };
  const named = JSON.stringify(visit(result, '', ''));
  const secrets = [...found].filter(({ length }) => length >= SHORTEST_SECRET);
  return JSON.parse(named, (_, text) =>
    typeof text === 'string'
      ? redact(secrets.reduce((clean, secret) => clean.replaceAll(secret, REDACTED), text))
      : text,
  );
}

function isSecret(name: string, value: string): boolean {
  // Here a string is always quoted, so a token that is not is a number or a constant.
  return isSecretMember(name, value) && (!/token$/i.test(name) || /^b?["'`]/.test(value));
}

function hideMembers(text: string, hide: (name: string, value: string) => string): string {
  let [clean, from] = ['', 0];
  for (const { 0: member, 1: name = '', index } of text.matchAll(MEMBER)) {
    const start = index + member.length;
    if (index < from || !isSecretName(name)) continue;
    const end = endOfValue(text, start);
    clean += text.slice(from, start) + hide(name, text.slice(start, end));
    from = end;
  }
  return clean + text.slice(from);
}

/** At the next comma or closing bracket that is not the value's own. */
function endOfValue(text: string, start: number): number {
  let [at, depth] = [start, 0];
  while (at < text.length) {
    STRING.lastIndex = at;
    const [piece = text.charAt(at)] = STRING.exec(text) ?? [];
    depth += Number(/^[([{<]$/.test(piece)) - Number(/^[)\]}>]$/.test(piece));
    if (depth < 0 || (depth === 0 && piece === ',')) break;
    at += piece.length;
  }
  return start + text.slice(start, at).trimEnd().length;
}
