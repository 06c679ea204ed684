import { parseJson } from '../../../system/files.js';
import { type Fields, fields, isFields, number, records, text } from '../fields.js';
import { readJson } from './json.js';
import { CutOff } from './limits.js';

const HEADER_KEYS = new Set(['event_id', 'sent_at', 'dsn', 'sdk', 'trace']);
const READ_ITEMS = new Set(['event', 'transaction', 'span', 'log']);
const MAX_HEADER_BYTES = 65_536;

/** Whether a Sentry envelope begins here: a header line, then an item's header or nothing. */
export function isEnvelope(bytes: Buffer): boolean {
  const [first, second] = bytes.toString('utf8', 0, MAX_HEADER_BYTES).split('\n', 2);
  const header = parseJson(first);
  // Grafana Tempo's export is an object with one key, `trace`, too.
  if (!isFields(header) || Object.values(fields(header.trace)).some(Array.isArray)) return false;
  const keys = Object.keys(header);
  if (keys.length > 0 && keys.every((key) => HEADER_KEYS.has(key))) return true;
  const item = fields(parseJson(second));
  return typeof item.type === 'string' && !header.type && (keys.length === 0 || 'length' in item);
}

/** The events, transactions, spans and logs in one envelope, or in several that follow each other. */
export function* envelopeDocuments(bytes: Buffer): Generator<Fields> {
  for (let at = 0; at < bytes.length; ) {
    if ((bytes[at] ?? 0) <= 0x20) {
      at++;
      continue;
    }
    const { value, end } = readJson(bytes, at);
    const { type, length } = fields(value);
    at = endOfLine(bytes, end) + 1;
    // A line without a type is an envelope's own header.
    if (!text(type)) continue;
    const size = number(length);
    if (size !== 0 && at + (size ?? 1) > bytes.length) throw new CutOff(`an item of a Sentry envelope`);
    if (READ_ITEMS.has(String(type))) {
      // JSON shows its own end, which still holds when an editor has changed the bytes that `length` counted.
      const payload = readJson(bytes, at);
      yield* records(fields(payload.value).items ?? payload.value);
      at = payload.end;
    } else at = size === undefined ? endOfLine(bytes, at) : endOfLine(bytes, at + Math.max(size, 0));
  }
}

function endOfLine(bytes: Buffer, from: number): number {
  const end = bytes.indexOf('\n', from);
  return end === -1 ? bytes.length : end;
}
