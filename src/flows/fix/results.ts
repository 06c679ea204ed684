import * as z from 'zod/mini';
import { lineNumber, sentence } from '../../agents/reply.js';
import { failureSchema } from '../../memory/incident.js';
import { proofRecordSchema, runCountSchema } from '../../memory/proof-record.js';
import { evidenceSchema } from '../evidence.js';

/** A closed list, so that `evolve` can count across runs. */
const CAUSE_KINDS = [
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
] as const;

const hypothesisSchema = z.object({
  text: sentence,
  kind: z.enum(CAUSE_KINDS),
  confidence: z.enum(['high', 'medium', 'low']),
  predicted_check: sentence,
});
export type Hypothesis = z.infer<typeof hypothesisSchema> & { id: string };

export const fixInputSchema = z.object({
  symptom: z._default(z.string(), ''),
  /** Without one, the run can only diagnose. */
  command: z.optional(z.string()),
  suite: z.optional(z.string()),
  setup: z.optional(z.string()),
  runs: z.optional(z.number()),
  /** For each run of the command. */
  timeoutMs: z.optional(z.number()),
  diagnose: z._default(z.boolean(), false),
  /** No test shows the bug yet, so a command that passes does not end the run. */
  is_untested: z._default(z.boolean(), false),
  accept_test_changes: z._default(z.boolean(), false),
  /** What is known from elsewhere, such as a trace. It implies `is_untested`, and so do `hypotheses`. */
  evidence: z._default(z.array(evidenceSchema), []),
  /** Checked first, in place of the first round of the hypothesizer. */
  hypotheses: z._default(
    z.array(
      z.object({
        text: sentence,
        kind: z._default(hypothesisSchema.shape.kind, 'other'),
        confidence: z._default(hypothesisSchema.shape.confidence, 'medium'),
        predicted_check: z._default(sentence, 'Read the code that it names, and follow the failing input through it.'),
      }),
    ),
    [],
  ),
});
export type FixInput = z.output<typeof fixInputSchema>;

export const observationSchema = z.object({
  base: z.string(),
  is_reproduced: z.boolean(),
  exit_code: z.nullable(z.number()),
  output: z.string(),
  failure: z.optional(failureSchema),
});
export type Observation = z.infer<typeof observationSchema>;

const knownFixSchema = z.object({
  id: z.string(),
  cause: z.string(),
  kind: z.string(),
  file: z.optional(z.string()),
  fix: z.string(),
  has_proof: z.boolean(),
});
export type KnownFix = z.infer<typeof knownFixSchema>;

export const memoriesSchema = z.object({
  matches: z.array(z.object({ id: z.string(), verdict: z.string(), one_liner: z.string(), cause: z.string() })),
  /** The incident whose fix is tried first. */
  known: z.optional(knownFixSchema),
  ruled_out: z.array(z.string()),
  guidance: z.string(),
});
export type Memories = z.infer<typeof memoriesSchema>;

/** A run goes on with these when recall fails. */
export const NO_MEMORIES: Memories = { matches: [], ruled_out: [], guidance: '' };

export const proposalSchema = z.object({ hypotheses: z.array(hypothesisSchema).check(z.minLength(2), z.maxLength(4)) });
export type Proposal = z.infer<typeof proposalSchema>;

export const checkSchema = z.object({ evidence: sentence, verdict: z.enum(['supported', 'refuted', 'inconclusive']) });
export type Check = z.infer<typeof checkSchema>;
export type CheckedHypothesis = Hypothesis & Partial<Check>;

export const localizationSchema = z.object({
  found: z.enum(['in_code', 'outside_code', 'nowhere']),
  root_cause: sentence,
  kind: z.enum(CAUSE_KINDS),
  file: z.nullable(z.string()),
  line: z.nullable(lineNumber),
  supported_hypothesis_id: z.nullable(z.string()),
});
export type Localization = z.infer<typeof localizationSchema>;

export const editSchema = z.object({ outcome: z.enum(['changed', 'no_code_fix']), summary: sentence });

/** What the prover made of one change. */
export const trialSchema = z.object({
  status: z.string(),
  reason: z.string(),
  before: runCountSchema,
  after: runCountSchema,
  failure: z.optional(failureSchema),
  /** Of the command with the change, or else the reason. */
  output: z.string(),
  /** The change without probes. */
  tree: z.string(),
  diff: z.string(),
  files: z.array(z.string()),
  proof: z.optional(proofRecordSchema),
  doubt: z.optional(z.string()),
});
export type Trial = z.infer<typeof trialSchema>;
