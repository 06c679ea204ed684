import * as z from 'zod/mini';
import { lineNumber, sentence } from '../../agents/reply.js';
import { reproductionSchema } from '../../execution/reproduction.js';
import { failureSchema } from '../../memory/incident.js';
import { CONSENTS } from '../../system/consent.js';

/** A closed list, so that `evolve` can count across runs. */
const causeKind = z.enum([
  'boundary',
  'logic',
  'null_or_type',
  'state_or_timing',
  'api_misuse',
  'data_or_encoding',
  'configuration',
  'dependency',
  'wrong_test',
  'environment',
  'other',
]);

export const hypothesisSchema = z.object({
  text: sentence,
  kind: causeKind,
  confidence: z.enum(['high', 'medium', 'low']),
  predicted_check: sentence,
});

/** A cause as an agent states it. */
export const rootCauseSchema = z.object({
  root_cause: sentence,
  kind: causeKind,
  file: z.nullable(z.string()),
  line: z.nullable(lineNumber),
});

/** What a run knows from elsewhere, such as a trace or a log. */
export const evidenceSchema = z.object({ title: z.string(), text: z.string(), failure: z.optional(failureSchema) });

const givenHypothesisSchema = z.object({
  text: sentence,
  kind: z._default(causeKind, 'other'),
  confidence: z._default(hypothesisSchema.shape.confidence, 'medium'),
  predicted_check: z._default(sentence, 'Read the code that it names, and follow the failing input through it.'),
});

/** Raise it when a flow gains a step that a stored run, which is planned again from its log, must do without. */
const PLAN_VERSION = 2;

/** The bug as the user gave it to a flow that fixes. */
export const bugInputSchema = z.object({
  ...z.partial(reproductionSchema).shape,
  plan_version: z._default(z.number(), 1),
  symptom: z._default(z.string(), ''),
  accept_test_changes: z._default(z.boolean(), false),
  test_changes_consent: z.optional(z.enum(CONSENTS)),
  evidence: z._default(z.array(evidenceSchema), []),
  /** The user's own guesses, which are checked first. */
  hypotheses: z._default(z.array(givenHypothesisSchema), []),
});
export type BugInput = z.output<typeof bugInputSchema>;
export type BugRequest = z.input<typeof bugInputSchema>;

/** The request with its text trimmed, and a title for its run unless it holds nothing to investigate. */
export function tidyRequest<Request extends BugRequest>(request: Request) {
  const symptom = request.symptom?.trim();
  const command = request.command?.trim() || undefined;
  const title = symptom?.split('\n')[0] || request.evidence?.[0]?.title || command;
  return { title, input: { ...request, symptom, command, plan_version: PLAN_VERSION } };
}
