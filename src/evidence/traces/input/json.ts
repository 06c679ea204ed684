import { errorMessage } from '../../../system/errors.js';
import { decodeText } from '../../../system/text.js';
import { type Fields, records } from '../fields.js';
import { BadTrace, CutOff, MAX_CONTAINERS, MAX_NESTING, overLimit, tooDeep } from './limits.js';

const [QUOTE, BACKSLASH, COMMA, COLON, SPACE] = [0x22, 0x5c, 0x2c, 0x3a, 0x20];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/** A larger value is parsed in pieces, since its whole tree would take five times the file's size in memory. */
const PIECE_BYTES = 1 << 20;
/** Where the formats keep their records. An adapter reads two pieces of such a member as it reads the whole. */
const DIVISIBLE =
  /^(?:(?:resource|scope)_?(?:spans|logs)|spans|log_?records|batches|result|data|log|entries|traceEvents|runs|child_runs|post|patch)$/i;
const MAX_DIVISIONS = 8;

/**
 * The objects in one JSON value, a list of them, JSON Lines or values that simply follow each other, parsed one at a
 * time. A list that is never closed ends in `CutOff`, after its complete items.
 */
export function* jsonDocuments(bytes: Buffer): Generator<Fields> {
  let isInList = false;
  for (let at = skipGap(bytes, 0); at < bytes.length; at = skipGap(bytes, at)) {
    if (bytes[at] === (isInList ? CLOSE_LIST : OPEN_LIST)) {
      isInList = !isInList;
      at++;
    } else {
      const end = endOfContainer(bytes, at);
      for (const piece of piecesOf(bytes, at, end, 0)) yield* records(piece);
      at = end;
    }
  }
  if (isInList) throw new CutOff('a JSON list');
}

/** The object or list that begins at `start`, and the offset after it. Limits are checked before it is parsed. */
export function readJson(bytes: Buffer, start = 0): { value: unknown; end: number } {
  const end = endOfContainer(bytes, start);
  return { value: parse(bytes, start, end), end };
}

/** A list comes item by item. An object comes once for each piece of a large member, with all its small members. */
function* piecesOf(bytes: Buffer, start: number, end: number, depth: number): Generator<unknown> {
  if (end - start <= PIECE_BYTES || depth > MAX_DIVISIONS || bytes[start] === QUOTE) {
    yield parse(bytes, start, end);
    return;
  }
  if (bytes[start] === OPEN_LIST) {
    for (const [from, to] of partsOf(bytes, start, end))
      for (const piece of piecesOf(bytes, from, to, depth + 1)) yield [piece];
    return;
  }
  const small: [string, unknown][] = [];
  const large: [string, number, number][] = [];
  let key: string | undefined;
  for (const [from, to] of partsOf(bytes, start, end)) {
    if (key === undefined) {
      key = String(parse(bytes, from, to));
      continue;
    }
    if (to - from > PIECE_BYTES / 2 && DIVISIBLE.test(key)) large.push([key, from, to]);
    else small.push([key, parse(bytes, from, to)]);
    key = undefined;
  }
  if (large.length === 0) yield Object.fromEntries(small);
  for (const [name, from, to] of large)
    for (const piece of piecesOf(bytes, from, to, depth + 1)) yield Object.fromEntries([...small, [name, piece]]);
}

/** Where a list's items lie, or an object's keys and values in turn. */
function* partsOf(bytes: Buffer, start: number, end: number): Generator<[number, number]> {
  for (let at = skipGap(bytes, start + 1); at < end - 1; at = skipGap(bytes, at)) {
    const from = at;
    if (bytes[at] === QUOTE) at = endOfString(bytes, at);
    else if (bytes[at] === OPEN_OBJECT || bytes[at] === OPEN_LIST) at = endOfContainer(bytes, at);
    else while (at < end - 1 && skipGap(bytes, at) === at) at++;
    yield [from, at];
  }
}

function parse(bytes: Buffer, start: number, end: number): unknown {
  try {
    return JSON.parse(decodeText(bytes.subarray(start, end)));
  } catch (error) {
    // The engine's message may quote the text around the fault, which could be a secret.
    const position = /at position (\d+)/.exec(errorMessage(error))?.[1];
    throw notJson(bytes, start + Number(position ?? 0), position ? 'near' : 'in the value that begins on');
  }
}

function skipGap(bytes: Buffer, from: number): number {
  let at = from;
  while (at < bytes.length && ((bytes[at] as number) <= SPACE || bytes[at] === COMMA || bytes[at] === COLON)) at++;
  return at;
}

function endOfString(bytes: Buffer, start: number): number {
  let at = start + 1;
  while (at < bytes.length && bytes[at] !== QUOTE) at += bytes[at] === BACKSLASH ? 2 : 1;
  return at + 1;
}

function endOfContainer(bytes: Buffer, start: number): number {
  if (bytes[start] !== OPEN_OBJECT && bytes[start] !== OPEN_LIST) throw notJson(bytes, start, 'on');
  let depth = 0;
  let containers = 0;
  for (let at = start; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) at = endOfString(bytes, at) - 1;
    else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
      if (++depth > MAX_NESTING) throw tooDeep();
      if (++containers > MAX_CONTAINERS) throw overLimit(`holds more than the limit of ${MAX_CONTAINERS} JSON objects`);
    } else if ((byte === CLOSE_OBJECT || byte === CLOSE_LIST) && --depth === 0) return at + 1;
  }
  throw new CutOff('a JSON value');
}

function notJson(bytes: Buffer, offset: number, where: string): BadTrace {
  let line = 1;
  for (let at = bytes.indexOf('\n'); at !== -1 && at < offset; at = bytes.indexOf('\n', at + 1)) line++;
  return new BadTrace(`is not valid JSON ${where} line ${line}.`, 'Mend it, or export it again.');
}
