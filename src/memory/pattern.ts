import * as z from 'zod/mini';
import { oneLine, percent, plural } from '../system/text.js';
import { share, strings, text, time } from './fields.js';
import { ID } from './ids.js';

/** Coding Debugger's pattern, and `incident_ids`. Fields that it does not name pass through. */
export const patternSchema = z.looseObject({
  pattern_id: z.string().check(z.regex(ID, 'may have only letters, digits, "_" and "-"')),
  format_version: z.optional(z.number()),
  name: text,
  description: text,
  detection_signature: strings,
  applicable_to: strings,
  solution_template: text,
  code_example: z.optional(z.string()),
  tags: strings,
  related_patterns: strings,
  caveats: z._default(z.array(z.string()), []),
  usage_history: z.prefault(
    z.looseObject({
      total_uses: z._default(z.number(), 0),
      successful_uses: z._default(z.number(), 0),
      by_agent: z._default(z.record(z.string(), z.number()), {}),
      recent_incidents: strings,
    }),
    {},
  ),
  success_rate: z.prefault(share, 0),
  last_used: z.prefault(time, 0),
  /** The incidents that it was drawn from. */
  incident_ids: z.optional(z.array(z.string())),
});

export type Pattern = z.output<typeof patternSchema>;

/** The ids of a pattern's incidents. Coding Debugger's patterns list only the latest few. */
export function membersOf(pattern: Pattern): string[] {
  return pattern.incident_ids ?? pattern.usage_history.recent_incidents;
}

/** The name that a derived pattern gets. */
export const nameFromSignature = (signature: string[]): string => oneLine(signature.slice(0, 5).join(', '), 80);

/** How a pattern's fixes have fared. A rate of 0 with no uses would read as a failure. */
export function describeSuccess({ success_rate, usage_history: { total_uses } }: Pattern): string {
  return total_uses > 0 ? `${percent(success_rate)} success in ${plural(total_uses, 'use')}` : 'not tried yet';
}
