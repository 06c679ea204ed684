import * as z from 'zod/mini';
import { lineNumber, orNull, sentence } from '../../agents/reply.js';
import { replacementSchema } from '../../runs/replacements.js';
import { bugInputSchema, hypothesisSchema, rootCauseSchema } from '../steps/input.js';
import { scriptSchema } from '../steps/script.js';

export const fixInputSchema = z.extend(bugInputSchema, {
  /** Stop at the cause. A run without a command can do no more. */
  diagnose: z._default(z.boolean(), false),
  /** No test shows the bug yet, so a passing command does not end the run. Evidence or hypotheses imply this. */
  is_untested: z._default(z.boolean(), false),
  /** One agent tries a fix straight from the evidence, before any hypothesis. */
  is_quick: z._default(z.boolean(), false),
});
export type FixInput = z.output<typeof fixInputSchema>;

/** What an agent wants to see, so that a hypothesis is judged from values. */
const experimentSchema = z.object({
  logpoints: z
    .array(z.object({ file: sentence, line: lineNumber, expression: z.nullable(z.string()) }))
    .check(z.maxLength(6)),
  script: z.nullable(z.extend(scriptSchema, { command: sentence })),
});
export type Experiment = z.infer<typeof experimentSchema>;

export type Hypothesis = z.infer<typeof hypothesisSchema> & { id: string; experiment?: Experiment | null };

export const proposalSchema = z.object({
  hypotheses: z.array(z.extend(hypothesisSchema, { experiment: orNull(experimentSchema) })).check(z.maxLength(4)),
  /** Why the list is empty. */
  gave_up: orNull(z.string()),
});
export type Proposal = z.infer<typeof proposalSchema>;

export const checkSchema = z.object({
  evidence: sentence,
  verdict: z.enum(['supported', 'refuted', 'inconclusive']),
  /** What would settle an inconclusive check. */
  experiment: orNull(experimentSchema),
  /** The root cause, if the check found it. It saves the localizer when no other hypothesis is supported. */
  cause: orNull(rootCauseSchema),
});
export type Check = z.infer<typeof checkSchema>;
export type CheckedHypothesis = Hypothesis &
  Partial<Pick<Check, 'evidence' | 'verdict' | 'cause'>> & { observed?: string };

export const localizationSchema = z.object({
  found: z.enum(['in_code', 'outside_code', 'nowhere']),
  ...rootCauseSchema.shape,
  supported_hypothesis_id: z.nullable(z.string()),
});
export type Localization = z.infer<typeof localizationSchema>;

export const editSchema = z.object({
  outcome: z.enum(['changed', 'needs_diagnosis', 'no_code_fix']),
  /** The cause as the fixer finally sees it. */
  cause: orNull(rootCauseSchema),
  /** Its last edits, which it has not run. */
  edits: z._default(z.array(replacementSchema), []),
  summary: sentence,
});
export type Edit = z.infer<typeof editSchema>;
