import { isSecretName, REDACTED, redact } from '../../system/redact.js';
import { plainText } from '../../system/text.js';
import { isFields } from './fields.js';

const SHORTEST_SECRET = 8;
const MAX_SECRETS = 100_000;
const MAX_NAMES = 2000;
const MAX_DEPTH = 6;
const URL_QUERY = /(\/[^\s?#"'<>/]{0,300})[?#][\w%.[\]-]{1,100}=[^\s"'<>)]*?(?=(?::\d+){0,2}(?:[\s"'<>)]|$))/g;

/**
 * Adapters keep no header, cookie or body. An app may still echo one in a message, where it looks like any other word,
 * so the credentials that a trace shows are remembered and removed by value.
 */
export class Secrets {
  readonly #values = new Set<string>();
  /** The lengths of the values that begin with each `SHORTEST_SECRET` characters, so a text is scanned only once. */
  readonly #lengths = new Map<string, Set<number>>();
  readonly #isSecretName = new Map<string, boolean>();

  notice(name: string, value: unknown, depth = 0): void {
    if (depth > MAX_DEPTH || this.#values.size >= MAX_SECRETS) return;
    if (typeof value === 'string') {
      if (value.length >= SHORTEST_SECRET && this.#holdsSecret(name)) this.#remember(name, value);
    } else if (Array.isArray(value)) {
      for (const item of value) this.notice(name, item, depth + 1);
    } else if (isFields(value)) {
      for (const key in value) this.notice(name === 'cookies' ? name : key, value[key], depth + 1);
    }
  }

  /** Plain text without credentials and without the query of any URL. */
  remove(text: string): string {
    const plain = plainText(text);
    let clean = '';
    let copied = 0;
    for (let at = 0; this.#values.size > 0 && at < plain.length; at++) {
      const lengths = at < copied ? undefined : this.#lengths.get(plain.slice(at, at + SHORTEST_SECRET));
      const found = lengths && [...lengths].filter((length) => this.#values.has(plain.slice(at, at + length)));
      if (!found?.length) continue;
      clean += plain.slice(copied, at) + REDACTED;
      copied = at + Math.max(...found);
    }
    return redact((clean + plain.slice(copied)).replace(URL_QUERY, '$1'));
  }

  #holdsSecret(name: string): boolean {
    const known = this.#isSecretName.get(name);
    if (known !== undefined) return known;
    if (this.#isSecretName.size < MAX_NAMES) this.#isSecretName.set(name, isSecretName(name));
    return isSecretName(name);
  }

  /** Of `Bearer abc` and `sid=abc; Path=/`, only `abc` is the secret. A plain word would also match ordinary text. */
  #remember(name: string, value: string): void {
    const parts = /cookie$/i.test(name)
      ? value.split(';').flatMap((part) => /^\s*(?!path|domain|expires)[^=]*=(.*)/i.exec(part)?.[1] ?? [])
      : [value.replace(/^(?:Bearer|Basic|Token) /i, '')];
    for (const part of parts) {
      if (part.length < SHORTEST_SECRET || /^\[?[a-z]+\]?$/i.test(part)) continue;
      const start = part.slice(0, SHORTEST_SECRET);
      this.#values.add(part);
      this.#lengths.set(start, (this.#lengths.get(start) ?? new Set<number>()).add(part.length));
    }
  }
}
