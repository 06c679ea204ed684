import * as z from 'zod/mini';
import { lineNumber, orNull, sentence } from '../../agents/reply.js';
import { failureSchema } from '../../memory/incident.js';
import type { Case } from '../steps/case.js';
import { bugInputSchema, rootCauseSchema } from '../steps/input.js';
import { type ProofAttempt, proofAttemptSchema } from '../steps/prove.js';
import { scriptSchema } from '../steps/script.js';
import { TRACKS } from './ids.js';
import { lineUpSchema } from './line-up.js';

export const REPRO_MODES = ['AUTO', 'SEMI_AUTO', 'MANUAL'] as const;
export const SIGNALS = ['CONTINUE', 'SKIP_TO_VERIFY', 'READY_FOR_FIX', 'NEEDS_MORE_WORK', 'GIVE_UP'] as const;
export type Signal = (typeof SIGNALS)[number];

export const debugModeInputSchema = z.extend(bugInputSchema, {
  line_up: lineUpSchema,
  /** The user's choice, which the assessor must keep to. */
  repro_mode: z.optional(z.enum(REPRO_MODES)),
});
export type DebugModeInput = z.output<typeof debugModeInputSchema>;

export type Bug = Case<DebugModeInput>;

const rangesSchema = z.array(z.object({ first: lineNumber, last: lineNumber }));

export const surveySchema = z.object({
  files: z.array(z.object({ file: sentence, lines: orNull(rangesSchema), why: z.string() })).check(z.maxLength(60)),
  analysis: sentence,
  reproduction_hints: z.array(z.string()),
  investigation_areas: z.array(z.string()),
});
export type Survey = z.infer<typeof surveySchema>;

export const assessmentSchema = z.object({
  reason: sentence,
  mode: z.enum(REPRO_MODES),
  command: z.nullable(z.string()),
  script: z.nullable(scriptSchema),
  failure_sign: z.nullable(z.string()),
  steps: z.array(z.string()),
  suite: z.nullable(z.string()),
  /** Why no mode can show the bug. */
  gave_up: orNull(z.string()),
});
export type Assessment = z.infer<typeof assessmentSchema>;

/** A reproduction that dejabug has seen fail. */
export const seenSchema = z.object({
  command: z.string(),
  /** The base with the script in it. The tracks start from this. */
  start: z.string(),
  /** The path of the assessor's script, from the top of the repository. */
  script: z.optional(z.string()),
  output: z.string(),
  failure: z.optional(failureSchema),
});
export type Seen = z.infer<typeof seenSchema>;

export const rulingSchema = z.object({ reason: sentence, replacement: z.nullable(assessmentSchema) });

/** Probes carry these tags. An enum keeps agents from inventing others. */
const TAGS = Array.from({ length: 30 }, (_, index) => `H${index + 1}`);

export const reportSchema = z.object({
  review: z.string(),
  hypotheses: z.array(
    z.object({
      tag: z.enum(TAGS),
      text: sentence,
      verdict: z.enum(['supported', 'refuted', 'inconclusive']),
      evidence: z.string(),
    }),
  ),
  cause: z.nullable(rootCauseSchema),
  summary: sentence,
  test_command: z.nullable(z.string()),
  dispute: z.nullable(z.string()),
  signal: z.enum(SIGNALS),
});
export type Report = z.infer<typeof reportSchema>;

/** What the reproduction showed in a track's worktree. */
export const reproductionResultSchema = z.object({
  /** The track's files with their probes, and with any edit to the reproduction script undone. */
  tree: z.string(),
  was_script_edited: z.boolean(),
  is_pass: z.boolean(),
  output: z.string(),
  probes: z.string(),
  /** What the probes logged in the agent's own runs, which may have come before, between or after its edits. */
  earlier_probes: z.optional(z.string()),
  /** From the base to `tree`, bounded, for agents that cannot run git. */
  diff: z.optional(z.string()),
  /** The user's answer, which stands in for a proof in a manual reproduction. */
  trial: z.optional(proofAttemptSchema),
});
export type ReproductionResult = z.infer<typeof reproductionResultSchema>;

const score = z.int().check(z.minimum(1), z.maximum(5));
const scoresSchema = z.object({ evidence: score, simplicity: score, verification: score, root_cause: score });

export const judgementSchema = z.object({
  reasoning: sentence,
  scores: z.object({ 'track-a': scoresSchema, 'track-b': scoresSchema }),
  winner: z.enum([...TRACKS, 'both', 'neither']),
  wrongly_refuted: z.array(z.string()),
});
export type Judgement = z.infer<typeof judgementSchema>;

export function isAccepted(attempt: Pick<ProofAttempt, 'status'> | undefined): boolean {
  return attempt?.status === 'proven' || attempt?.status === 'confirmed';
}
