import * as z from 'zod/mini';
import { HOST_NAMES, sessionSchema } from '../agents/host.js';
import { problemSchema } from '../agents/problems.js';
import { usageSchema } from '../agents/usage.js';
import { agentOptionsSchema, settingsSchema } from './settings.js';

export const LOG_VERSION = 1;

/** `confirmed` is a fix that the user saw work and the prover could not run. */
export const GOOD_ENDINGS = ['fixed', 'confirmed', 'diagnosed'] as const;
export const RESUMABLE_ENDINGS = ['out_of_budget', 'cancelled', 'tool_error'] as const;

/** `closed` ends a run that a person drove, and says nothing about the bug. */
const endingSchema = z.object({
  status: z.enum([
    ...GOOD_ENDINGS,
    'not_reproduced',
    'no_code_fix',
    'all_fixes_rejected',
    'closed',
    ...RESUMABLE_ENDINGS,
  ]),
  reason: z.string(),
  remedy: z.optional(z.string()),
});
export type Ending = z.infer<typeof endingSchema>;

const event = <Type extends string, Shape extends z.core.$ZodLooseShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), at: z.number(), ...shape });

const step = z.string();
const choices = { options: agentOptionsSchema, settings: settingsSchema };

/** The parts of a run's input that `resume` may replace. */
const correctionsSchema = z.object({ suite: z.optional(z.string()), setup: z.optional(z.string()) });
export type Corrections = z.infer<typeof correctionsSchema>;

export const eventSchema = z.discriminatedUnion('type', [
  event('run_started', {
    version: z.number(),
    flow: z.string(),
    title: z.string(),
    root: z.string(),
    /** Relative to `root`. */
    cwd: z.string(),
    input: z.unknown(),
    ...choices,
  }),
  event('run_resumed', { retry: z.array(step), corrections: z.optional(correctionsSchema), ...choices }),
  event('run_ended', { ending: endingSchema }),
  event('cancel_requested', {}),
  /** `pid_space` tells whether a reader can see this process id at all. */
  event('driver_started', { pid: z.number(), pid_space: z.string() }),
  event('driver_left', {}),
  event('step_started', {
    step,
    title: z.string(),
    phase: z.string(),
    lane: z.optional(z.string()),
    by: z.enum(['code', 'subagent', 'orchestrator', 'user', ...HOST_NAMES]),
  }),
  event('step_progressed', { step, text: z.string() }),
  event('step_spent', { step, usage: usageSchema }),
  event('reply_refused', { step, objection: z.string() }),
  event('step_finished', {
    step,
    result: z.unknown(),
    summary: z.optional(z.string()),
    is_setback: z.optional(z.boolean()),
    session: z.optional(sessionSchema),
    snapshot: z.optional(z.string()),
  }),
  event('step_failed', { step, problem: problemSchema }),
  event('change_applied', { files: z.array(z.string()) }),
  event('noted', { text: z.string() }),
]);

export type RunEvent = z.output<typeof eventSchema>;
export type EventOf<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>;
export type NewEvent = { [Type in RunEvent['type']]: Omit<EventOf<Type>, 'at'> }[RunEvent['type']];
