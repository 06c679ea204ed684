import * as z from 'zod/mini';

export const usageSchema = z.object({
  /** Cached input included. */
  input_tokens: z.number(),
  output_tokens: z.number(),
  /** Null when no host reported a price. Codex never does. */
  cost_usd: z.nullable(z.number()),
});
export type Usage = z.infer<typeof usageSchema>;

export const NO_USAGE: Usage = { input_tokens: 0, output_tokens: 0, cost_usd: null };

export function addUsage(first: Usage, second: Usage): Usage {
  return combine(first, second, (a, b) => a + b);
}

/** What one call added to a session, since both hosts count from the session's start. */
export function usageSince(before: Usage, total: Usage): Usage {
  return combine(before, total, (a, b) => Math.max(0, b - a));
}

function combine(first: Usage, second: Usage, operate: (a: number, b: number) => number): Usage {
  const isPriced = first.cost_usd !== null || second.cost_usd !== null;
  return {
    input_tokens: operate(first.input_tokens, second.input_tokens),
    output_tokens: operate(first.output_tokens, second.output_tokens),
    cost_usd: isPriced ? Number(operate(first.cost_usd ?? 0, second.cost_usd ?? 0).toFixed(6)) : null,
  };
}
