import { InvalidArgumentError } from 'commander';
import type { Shard } from '../system/shard.js';

export function positiveInteger(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) < 1) throw new InvalidArgumentError('Expected a whole number, 1 or more.');
  return Number(text);
}

export function port(text: string): number {
  if (positiveInteger(text) > 65_535) throw new InvalidArgumentError('Expected a port, at most 65535.');
  return Number(text);
}

export function fraction(text: string): number {
  const value = Number(text);
  if (text.trim() === '' || !(value >= 0 && value <= 1))
    throw new InvalidArgumentError('Expected a number from 0 to 1.');
  return value;
}

/** Collects an option that is repeated, holds a comma-separated list, or both. */
export function list(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((item) => item.trim())].filter(Boolean);
}

export function positiveNumber(text: string): number {
  const value = Number(text);
  if (!(value > 0 && Number.isFinite(value))) throw new InvalidArgumentError('Expected a number above 0.');
  return value;
}

export function shellLine(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Expected a command.');
  return text;
}

/** Collects an option that is repeated, and whose values may hold commas. */
export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** A `list` of these names, in any case, and with or without a plural's "s". */
export function someOf<Name extends string>(names: readonly Name[]) {
  return (text: string, earlier: Name[] = []): Name[] => {
    const chosen = list(text.toLowerCase(), earlier).map((word) =>
      names.find((name) => [word, `${word}s`].includes(name)),
    );
    if (chosen.length > 0 && chosen.every((name) => name !== undefined)) return chosen;
    throw new InvalidArgumentError(`Expected any of ${names.join(', ')}.`);
  };
}

export function shard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) throw new InvalidArgumentError('Expected I/N with I from 1 to N, such as 2/4.');
  return { index, count };
}
