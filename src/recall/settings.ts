import type { Context } from '../system/context.js';
import { DejabugError } from '../system/errors.js';
import { FROM } from './ranking/tuning.js';

/** Coding Debugger's limit and token budget. The budget grows with a larger limit, so that all matches fit. */
const DEFAULTS = { limit: 5, budget: 2500, tokensPerMatch: 80 };

interface SearchSettings {
  limit: number;
  threshold: number;
  budget: number;
}

/** Each setting comes from the caller, else from the environment, else from its default. */
export function searchSettings({ env }: Context, given: Partial<SearchSettings> = {}): SearchSettings {
  const read = (name: string, least: number, most = Number.POSITIVE_INFINITY) => {
    const value = env[name]?.trim() ? Number(env[name]) : undefined;
    if (value === undefined || (value >= least && value <= most)) return value;
    throw new DejabugError(
      `${name} is "${env[name]}".`,
      `Set it to a number from ${least}${most === 1 ? ' to 1' : ' up'}, or unset it.`,
    );
  };
  const limit = Math.floor(given.limit ?? read('CLAUDE_MEMORY_MAX_RESULTS', 1) ?? DEFAULTS.limit);
  return {
    limit,
    threshold: given.threshold ?? read('CLAUDE_MEMORY_THRESHOLD', 0, 1) ?? FROM.WEAK_SIGNAL,
    budget:
      given.budget ??
      read('CLAUDE_MEMORY_TOKEN_BUDGET', 1) ??
      Math.max(DEFAULTS.budget, limit * DEFAULTS.tokensPerMatch),
  };
}
