import type { Variables } from './types.js';

/** A value that is cut shorter than this shows nothing. */
const SHORTEST_VALUE = 30;
/** In values up to this length the difference is plain to see. */
const PLAIN_LENGTH = 60;
const AROUND_DIFFERENCE = 30;

/** Variables in about three times `limit` characters. Those that the `source` line names come first. */
export function renderVariables(variables: Variables = {}, limit: number, source = ''): string {
  const words = new Set(source.match(/[\w$#]+/g));
  const isNamed = (name: string) => Number(words.has(name.replace(/.*\./, '')));
  const entries = Object.entries(variables).sort(([one], [other]) => isNamed(other) - isNamed(one));
  const shown: string[] = [];
  let left = limit * 3;
  for (const [at, [name, value]] of entries.entries()) {
    if (left <= 0) return `${shown.join(', ')} and ${entries.length - at} more`;
    const share = isNamed(name) ? limit : Math.min(limit, left / (entries.length - at));
    const text = `${name} = ${cut(value, Math.max(SHORTEST_VALUE, share))}`;
    shown.push(text);
    left -= text.length;
  }
  return shown.join(', ');
}

/** Where two long values part. Nothing when that is plain to see, or lies beyond what was recorded. */
export function renderDifference(actual: string, expected: string): string | undefined {
  let at = 0;
  while (at < actual.length && actual[at] === expected[at]) at++;
  const isLong = Math.max(actual.length, expected.length) > PLAIN_LENGTH;
  if (!isLong || at <= AROUND_DIFFERENCE || actual === expected) return undefined;
  const around = (text: string) => `…${cut(text.slice(at - AROUND_DIFFERENCE), AROUND_DIFFERENCE * 2)}`;
  return `  first difference, actual: ${around(actual)}\n                  expected: ${around(expected)}`;
}

/** Unlike `oneLine`, it keeps the spaces inside a string. */
export function cut(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit)}…` : text;
}
