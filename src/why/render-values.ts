import type { Variables } from './types.js';

/** A value that is cut shorter than this shows nothing. */
const SHORTEST_VALUE = 30;
/** In values up to this length the difference is plain to see. */
const PLAIN_LENGTH = 60;
const AROUND_DIFFERENCE = 30;

/** As Node and Python print a function, which says nothing about the data. */
const FUNCTION = /^(?:\[(?:Async|Generator)*Function\b|<(?:function|bound method) )/;

interface Emphasis {
  /** A line of code. The variables that it names come first. */
  source?: string;
  /** What the same variables held in another call, or earlier. Those that differ come first, cut where they differ. */
  versus?: Variables;
}

/** Variables in about three times `limit` characters. Functions come last. */
export function renderVariables(
  variables: Variables = {},
  limit: number,
  { source = '', versus }: Emphasis = {},
): string {
  const words = new Set(source.match(/[\w$#]+/g));
  const isNamed = (name: string) => Number(words.has(name.replace(/.*\./, '')));
  const weigh = ([name, value]: [string, string]) =>
    FUNCTION.test(value) ? -1 : isNamed(name) + Number(versus !== undefined && versus[name] !== value);
  const entries = Object.entries(variables);
  // Arguments that all fit keep the order of the parameters.
  if (source || entries.flat().join('').length > limit * 2) entries.sort((one, other) => weigh(other) - weigh(one));
  const shown: string[] = [];
  let left = limit * 3;
  for (const [at, [name, value]] of entries.entries()) {
    if (left <= 0) return `${shown.join(', ')} and ${entries.length - at} more`;
    const share = isNamed(name) ? limit : Math.min(limit, left / (entries.length - at));
    const text = `${name} = ${cutToDifference(value, Math.max(SHORTEST_VALUE, share), versus?.[name])}`;
    shown.push(text);
    left -= text.length;
  }
  return shown.join(', ');
}

/** Where two long values part. Nothing when that is plain to see, or lies beyond what was recorded. */
export function renderDifference(actual: string, expected: string): string | undefined {
  const at = sharedStart(actual, expected);
  const isLong = Math.max(actual.length, expected.length) > PLAIN_LENGTH;
  if (!isLong || at <= AROUND_DIFFERENCE || actual === expected) return undefined;
  const around = (text: string) => `…${cut(text.slice(at - AROUND_DIFFERENCE), AROUND_DIFFERENCE * 2)}`;
  return `  first difference, actual: ${around(actual)}\n                  expected: ${around(expected)}`;
}

/** Like `cut`, but it skips ahead if the part that is shown would be the same as that of `other`. */
export function cutToDifference(text: string, limit: number, other = text): string {
  const at = sharedStart(text, other);
  const isHidden = text !== other && text.length > limit && at > limit * 0.75;
  return isHidden ? `…${cut(text.slice(at - Math.floor(limit / 2)), limit)}` : cut(text, limit);
}

function sharedStart(one: string, other: string): number {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return at;
}

/** Unlike `oneLine`, it keeps the spaces inside a string. */
export function cut(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit)}…` : text;
}
