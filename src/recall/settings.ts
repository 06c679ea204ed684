import type { Context } from '../system/context.js';
import { DejabugError } from '../system/errors.js';
import { FROM } from './ranking/verdict.js';

export interface SearchSettings {
  limit: number;
  threshold: number;
  budget: number;
}

/** What was asked for, or else what the environment says, or else the default. */
export function searchSettings({ env }: Context, given: Partial<SearchSettings> = {}): SearchSettings {
  const read = (name: string, least: number, most = Number.POSITIVE_INFINITY) => {
    const value = env[name]?.trim() ? Number(env[name]) : undefined;
    if (value === undefined || (value >= least && value <= most)) return value;
    throw new DejabugError(
      `${name} is "${env[name]}".`,
      `Set it to a number from ${least}${most === 1 ? ' to 1' : ' up'}, or unset it.`,
    );
  };
  const limit = Math.floor(given.limit ?? read('CLAUDE_MEMORY_MAX_RESULTS', 1) ?? 5);
  return {
    limit,
    threshold: given.threshold ?? read('CLAUDE_MEMORY_THRESHOLD', 0, 1) ?? FROM.WEAK_SIGNAL,
    budget: given.budget ?? read('CLAUDE_MEMORY_TOKEN_BUDGET', 1) ?? Math.max(2500, limit * 80),
  };
}
