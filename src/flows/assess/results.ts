import * as z from 'zod/mini';
import { lineNumber, sentence } from '../../agents/reply.js';
import { failureSchema } from '../../memory/incident.js';
import { evidenceSchema } from '../steps/input.js';
import { DOMAINS } from './route.js';

export const assessInputSchema = z.object({
  symptom: z.string(),
  failure: z.optional(failureSchema),
  evidence: z.array(evidenceSchema),
  routes: z.array(z.object({ domain: z.enum(DOMAINS), signs: z.array(z.string()) })).check(z.minLength(1)),
  /** Whether other assessors follow when these find no likely cause. */
  may_widen: z._default(z.boolean(), false),
});
export type AssessInput = z.output<typeof assessInputSchema>;

const citationSchema = z.object({ file: sentence, line: lineNumber, shows: sentence });
export type Citation = z.output<typeof citationSchema>;

const causeSchema = z.object({
  cause: sentence,
  confidence: z.number().check(z.minimum(0), z.maximum(1)),
  evidence: z.array(citationSchema).check(z.maxLength(5)),
  check: sentence,
  action: sentence,
});

/** An assessor's reply. It lists no cause when the assessor found none. */
export const assessmentSchema = z.object({
  classification: sentence,
  summary: sentence,
  causes: z.array(causeSchema).check(z.maxLength(4)),
  related_incidents: z.array(z.string()),
});
export type Assessment = z.output<typeof assessmentSchema>;

/** The reply with only the citations that exist, and what was wrong with the others. */
export const checkedSchema = z.extend(assessmentSchema, { rejected: z.array(z.string()) });
export type CheckedAssessment = z.output<typeof checkedSchema>;
