import * as z from 'zod/mini';
import { flag, withoutNulls } from './fields.js';

/** The confidence of a cause that somebody stated without giving a figure. */
export const STATED_CONFIDENCE = 0.8;

/** Moves the short form's `category`, `confidence`, `file` and `verified` to where the full record has them. */
export function expandShortForm(fields: Record<string, unknown>): Record<string, unknown> {
  const { category, confidence, file, verified, ...rest } = fields;
  const isShort = typeof rest.root_cause === 'string';
  const cause = isShort ? { description: rest.root_cause } : withoutNulls(rest.root_cause ?? {});
  const given = Object.entries({ category, confidence, file }).filter(([, value]) => value !== undefined);
  const defaults = isShort && rest.root_cause !== '' ? { category: 'general', confidence: STATED_CONFIDENCE } : {};
  const isVerified = z.safeParse(flag, verified).data;
  return {
    ...rest,
    root_cause:
      typeof cause === 'object' && !Array.isArray(cause)
        ? { ...defaults, ...Object.fromEntries(given), ...cause }
        : cause,
    // What is neither true nor false is left for the schema to refuse.
    verification:
      rest.verification ?? (isVerified === undefined ? String(verified) : isVerified ? 'verified' : 'unverified'),
  };
}
