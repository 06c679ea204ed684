import * as z from 'zod/mini';
import { sentence } from '../../agents/reply.js';
import type { Planner } from '../../runs/flow.js';
import type { Case } from '../fix/case.js';
import { fixInputSchema, localizationSchema, type Trial, trialSchema } from '../fix/results.js';
import { lineUpSchema, TRACKS } from './line-up.js';

export const REPRO_MODES = ['AUTO', 'SEMI_AUTO', 'MANUAL'] as const;
export const SIGNALS = ['CONTINUE', 'SKIP_TO_VERIFY', 'READY_FOR_FIX', 'NEEDS_MORE_WORK'] as const;
export type Signal = (typeof SIGNALS)[number];

export const rivalsInputSchema = z.extend(fixInputSchema, {
  line_up: lineUpSchema,
  /** The user's choice, which the assessor must keep to. */
  repro_mode: z.optional(z.enum(REPRO_MODES)),
});
export type RivalsInput = z.output<typeof rivalsInputSchema>;

export interface Bug extends Case {
  run: Planner<RivalsInput>;
}

export const surveySchema = z.object({
  files: z.array(z.object({ file: sentence, why: z.string() })).check(z.maxLength(60)),
  analysis: sentence,
  reproduction_hints: z.array(z.string()),
  investigation_areas: z.array(z.string()),
});
export type Survey = z.infer<typeof surveySchema>;

export const assessmentSchema = z.object({
  reason: sentence,
  mode: z.enum(REPRO_MODES),
  command: z.nullable(z.string()),
  script: z.nullable(z.object({ file: sentence, content: sentence })),
  failure_sign: z.nullable(z.string()),
  steps: z.array(z.string()),
  suite: z.nullable(z.string()),
});
export type Assessment = z.infer<typeof assessmentSchema>;

export const rulingSchema = z.object({ reason: sentence, replacement: z.nullable(assessmentSchema) });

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
  cause: z.nullable(z.pick(localizationSchema, { root_cause: true, kind: true, file: true, line: true })),
  summary: sentence,
  test_command: z.nullable(z.string()),
  dispute: z.nullable(z.string()),
  signal: z.enum(SIGNALS),
});
export type Report = z.infer<typeof reportSchema>;

/** What a reproduction showed in a track's worktree. */
export const showingSchema = z.object({
  /** With the probes, and with the frozen script as it was frozen. */
  tree: z.string(),
  was_script_edited: z.boolean(),
  is_pass: z.boolean(),
  output: z.string(),
  probes: z.string(),
  /** From the base to `tree`, bounded, for agents that cannot run git. */
  diff: z.optional(z.string()),
  /** The user's word, where no prover can run. */
  trial: z.optional(trialSchema),
});
export type Showing = z.infer<typeof showingSchema>;

const score = z.int().check(z.minimum(1), z.maximum(5));
const scoresSchema = z.object({ evidence: score, simplicity: score, verification: score, root_cause: score });

export const judgementSchema = z.object({
  reasoning: sentence,
  scores: z.object({ 'track-a': scoresSchema, 'track-b': scoresSchema }),
  winner: z.enum([...TRACKS, 'both', 'neither']),
  wrongly_refuted: z.array(z.string()),
});
export type Judgement = z.infer<typeof judgementSchema>;

export function isAccepted(trial: Pick<Trial, 'status'> | undefined): boolean {
  return trial?.status === 'proven' || trial?.status === 'confirmed';
}
