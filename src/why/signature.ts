import { membersIn, type WatchedFunction } from '../execution/reporters/inspection.js';
import type { Script } from './scripts.js';
import type { Unit } from './spectrum.js';

type Signature = Omit<WatchedFunction, 'entry' | 'mark' | 'name' | 'count'> & { entry: number | undefined };

/** Strings and comments, whose brackets do not count, and then any one character. */
const PIECE = /(["'`])(?:\\.|(?!\1)[^\\])*\1|\/\/.*|\/\*[\s\S]*?\*\/|=>|\S/g;
const ASSIGNED = /(?<![\w$.])([\w$]+)\s*(?:[-+*/%|&?^]{0,2}=(?![=>])|\+\+|--)|(?:\+\+|--)([\w$]+)/g;
const PYTHON = {
  parameters: [],
  keepsParameters: false,
  usesArguments: false,
  isResumable: false,
  startsWithLoop: false,
};

/** Reads a function's compiled text for what the observer needs to watch it. `entry` is where its first statement starts. */
export function signatureOf({ code }: Script, { ran }: Unit): Signature {
  if (code === undefined || !ran) return { ...PYTHON, entry: undefined };
  const text = code.slice(ran.start, ran.end);
  const pieces = [...text.matchAll(PIECE)].filter(([piece]) => !/^\/[/*]/.test(piece));
  const opening = afterHead(pieces, 0);
  let first = opening + Number(pieces[opening]?.[0] === '{');
  // V8 would move a breakpoint in front of an inner function's declaration into that function.
  const skipped = /^(?:(?:async\s+)?function\b|["']use strict)/;
  while (first > opening && skipped.test(text.slice(pieces[first]?.index ?? text.length)))
    first = pieces[first]?.[1]
      ? first + 1 + Number(pieces[first + 1]?.[0] === ';')
      : afterGroup(pieces, afterHead(pieces, first));
  const [head, body] = [text.slice(0, pieces[opening]?.index), text.slice(pieces[first]?.index)];
  const parameters: string[] = head.replace(/^[^(]*\(/, '').match(/[A-Za-z_$][\w$]*/g) ?? [];
  return {
    entry: ran.start + (pieces[first]?.index ?? 0),
    parameters,
    keepsParameters: ![...body.matchAll(ASSIGNED)].some(([, before, after]) =>
      parameters.includes(before ?? after ?? ''),
    ),
    members: /\bthis\b/.test(body) ? membersIn(body) : undefined,
    usesArguments: /\barguments\b/.test(body) && !head.includes('=>'),
    isResumable: /\b(?:await|yield)\b/.test(body),
    startsWithLoop: /^(?:while|do|for\s*\(\s*;)/.test(body),
  };
}

/** The first piece after the parameters, and after any arrow. */
function afterHead(pieces: RegExpMatchArray[], from: number): number {
  let at = pieces.findIndex(([piece], index) => index >= from && (piece === '(' || piece === '=>'));
  if (pieces[at]?.[0] === '(') at = afterGroup(pieces, at);
  return at < 0 ? pieces.length : at + Number(pieces[at]?.[0] === '=>');
}

/** The first piece after the bracket that closes the one at `from`. */
function afterGroup(pieces: RegExpMatchArray[], from: number): number {
  let [at, depth] = [from, 0];
  do {
    const [piece = ''] = pieces[at++] ?? [];
    depth += Number(/^[([{]$/.test(piece)) - Number(/^[)\]}]$/.test(piece));
  } while (depth > 0 && at < pieces.length);
  return at;
}
