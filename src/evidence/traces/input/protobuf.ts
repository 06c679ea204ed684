import type { Fields } from '../fields.js';
import { CutOff, MAX_NESTING, tooDeep } from './limits.js';
import { DELIMITED, FIXED64, Wire } from './wire.js';

type Message = 'resource' | 'span' | 'log' | 'event' | 'status';
type Layout = Record<number, [name: string, type: Message | 'utf8' | 'hex' | 'integer' | 'value' | 'attribute']>;

/** The fields of opentelemetry-proto that a diagnosis needs, under their names in OTLP JSON. */
const LAYOUTS: Record<Message, Layout> = {
  resource: { 1: ['attributes', 'attribute'] },
  span: {
    1: ['traceId', 'hex'],
    2: ['spanId', 'hex'],
    4: ['parentSpanId', 'hex'],
    5: ['name', 'utf8'],
    6: ['kind', 'integer'],
    7: ['startTimeUnixNano', 'integer'],
    8: ['endTimeUnixNano', 'integer'],
    9: ['attributes', 'attribute'],
    11: ['events', 'event'],
    15: ['status', 'status'],
  },
  log: {
    2: ['severityNumber', 'integer'],
    3: ['severityText', 'utf8'],
    5: ['body', 'value'],
    6: ['attributes', 'attribute'],
    9: ['traceId', 'hex'],
    10: ['spanId', 'hex'],
  },
  event: { 2: ['name', 'utf8'], 3: ['attributes', 'attribute'] },
  status: { 2: ['message', 'utf8'], 3: ['code', 'integer'] },
};
const BATCH = 200;
const FRAME = 4;

/** Protobuf has no magic number. An export request opens with field 1, which opens with its field 1 or 2. */
export function isProtobuf(bytes: Buffer): boolean {
  const start = isFramed(bytes) ? FRAME : 0;
  const head = bytes.toString('latin1', start, 1000);
  return /^\n[\x80-\xff]{0,4}[\0-\x7f][\n\x12]/.test(head) && /[\0-\x08\x0e-\x1a]/.test(head);
}

/** OTLP export requests as documents like those of OTLP JSON, but with attributes as plain maps. */
export function* protobufDocuments(bytes: Buffer): Generator<Fields> {
  if (!isFramed(bytes)) return yield* requestDocuments(bytes);
  for (let start = FRAME; start <= bytes.length; ) {
    const end = start + bytes.readUInt32BE(start - FRAME);
    yield* requestDocuments(bytes.subarray(start, end));
    if (end > bytes.length) throw new CutOff('a protobuf message');
    start = end + FRAME;
  }
}

/** The Collector's file exporter puts each request's length before it, in four bytes. */
function isFramed(bytes: Buffer): boolean {
  return bytes[0] === 0;
}

function* requestDocuments(bytes: Buffer): Generator<Fields> {
  for (const groups = new Wire(bytes); groups.find(1); ) {
    const part = groups.message();
    const resource = part.find(1) ? decode(part.message(), 'resource') : {};
    for (const scopes = groups.message(); scopes.find(2); ) {
      const records = scopes.message();
      if (!records.find(2)) continue;
      const kind = kindOf(records.message());
      for (let hasMore = true; kind && hasMore; ) {
        const batch: Fields[] = [];
        for (; hasMore && batch.length < BATCH; hasMore = records.find(2)) batch.push(decode(records.message(), kind));
        yield kind === 'span'
          ? { resourceSpans: { resource, scopeSpans: { spans: batch } } }
          : { resourceLogs: { resource, scopeLogs: { logRecords: batch } } };
      }
    }
  }
}

/** A saved request does not say whether it holds traces, logs or metrics, but their records differ in wire types. */
function kindOf(record: Wire): 'span' | 'log' | undefined {
  let isLog = true;
  while (record.next()) {
    if (record.number === 7 && record.type === FIXED64) return 'span';
    if (record.number === 1 && record.type === DELIMITED) isLog = false;
  }
  return isLog ? 'log' : undefined;
}

function decode(wire: Wire, message: Message): Fields {
  const attributes: Record<string, unknown> = {};
  const events: Fields[] = [];
  const decoded: Record<string, unknown> = { attributes, events };
  while (wire.next()) {
    const layout = LAYOUTS[message][wire.number];
    if (!layout) continue;
    const [name, type] = layout;
    if (type === 'attribute') addPair(wire.message(), attributes, 0);
    else if (type === 'utf8' || type === 'hex') decoded[name] = wire.text(type);
    else if (type === 'integer') decoded[name] = wire.integer();
    else if (type === 'value') decoded[name] = anyValue(wire.message(), 0);
    else if (type === 'event') events.push(decode(wire.message(), type));
    else decoded[name] = decode(wire.message(), type);
  }
  return decoded;
}

function addPair(pair: Wire, map: Record<string, unknown>, depth: number): void {
  const key = pair.find(1) ? keyAt(pair) : '';
  if (pair.find(2)) map[key] = anyValue(pair.message(), depth);
}

/** `AnyValue`: 1 is a string, 2 a boolean, 3 an integer, 4 a double, 5 a list and 6 a map. Nothing reads bytes. */
function anyValue(value: Wire, depth: number): unknown {
  if (depth > MAX_NESTING) throw tooDeep();
  if (!value.next()) return undefined;
  if (value.number === 1) return value.text('utf8');
  if (value.number === 2) return value.integer() !== 0;
  if (value.number === 3) return value.integer();
  if (value.number === 4 && value.type === FIXED64) return value.bytes.readDoubleLE(value.start);
  if (value.number !== 5 && value.number !== 6) return undefined;
  const list: unknown[] = [];
  const map: Record<string, unknown> = {};
  for (const items = value.message(); items.find(1); ) {
    if (value.number === 5) list.push(anyValue(items.message(), depth + 1));
    else addPair(items.message(), map, depth + 1);
  }
  return value.number === 5 ? list : map;
}

const recentKeys = new Array<string>(1024).fill('');

/** Every span repeats the same few keys, and making each anew as a property name would take a third of the time. */
function keyAt(wire: Wire): string {
  const { bytes, start, end } = wire;
  let slot = 0;
  for (let at = start; at < end; at++) slot = (slot * 31 + (bytes[at] as number)) & 1023;
  const known = recentKeys[slot] ?? '';
  let same = 0;
  while (same < known.length && known.charCodeAt(same) === bytes[start + same]) same++;
  if (same === known.length && same === end - start) return known;
  recentKeys[slot] = wire.text('utf8');
  return recentKeys[slot] ?? '';
}
