import * as z from 'zod/mini';
import { sentence } from '../../agents/reply.js';
import { bugInputSchema, hypothesisSchema, rootCauseSchema } from '../steps/input.js';

export const fixInputSchema = z.extend(bugInputSchema, {
  /** Stop at the cause. A run without a command can do no more. */
  diagnose: z._default(z.boolean(), false),
  /** No test shows the bug yet, so a passing command does not end the run. Evidence or hypotheses imply this. */
  is_untested: z._default(z.boolean(), false),
});
export type FixInput = z.output<typeof fixInputSchema>;

export type Hypothesis = z.infer<typeof hypothesisSchema> & { id: string };

export const proposalSchema = z.object({ hypotheses: z.array(hypothesisSchema).check(z.minLength(2), z.maxLength(4)) });
export type Proposal = z.infer<typeof proposalSchema>;

export const checkSchema = z.object({ evidence: sentence, verdict: z.enum(['supported', 'refuted', 'inconclusive']) });
export type Check = z.infer<typeof checkSchema>;
export type CheckedHypothesis = Hypothesis & Partial<Check>;

export const localizationSchema = z.object({
  found: z.enum(['in_code', 'outside_code', 'nowhere']),
  ...rootCauseSchema.shape,
  supported_hypothesis_id: z.nullable(z.string()),
});
export type Localization = z.infer<typeof localizationSchema>;

export const editSchema = z.object({ outcome: z.enum(['changed', 'no_code_fix']), summary: sentence });
export type Edit = z.infer<typeof editSchema>;
