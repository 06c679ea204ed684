import * as z from 'zod/mini';
import { HOST_FACTS, HOST_NAMES } from '../../agents/host.js';
import type { AgentStep, Planner } from '../../runs/flow.js';
import { modelSchema, type Settings } from '../../runs/settings.js';
import { readConfig } from '../../system/config.js';

/** Who does one step. A host's name is short for `{ host }`. */
const seatSchema = z.pipe(
  z.transform((seat: unknown) => (typeof seat === 'string' ? { host: seat } : seat)),
  z.strictObject({
    host: z.enum(HOST_NAMES),
    ...modelSchema.shape,
    /** Continue this host's last conversation in the track. */
    resume: z.optional(z.boolean()),
  }),
);
export type Seat = z.output<typeof seatSchema>;

const trackSchema = z.array(seatSchema).check(z.minLength(2, 'needs an iteration and a verifier'), z.maxLength(10));
const RESUMED = { host: 'claude', resume: true };

/** The `debug_mode` section of the project's settings. A run keeps the one that it started with. */
export const lineUpSchema = z.strictObject({
  context_builder: z.prefault(seatSchema, { host: 'codex', effort: 'medium' }),
  assessor: z.prefault(seatSchema, 'claude'),
  'track-a': z.prefault(trackSchema, ['claude', RESUMED, RESUMED, 'codex']),
  'track-b': z.prefault(trackSchema, ['codex', 'claude', 'codex', 'claude']),
  judge: z.prefault(seatSchema, 'claude'),
  context_tokens: z._default(z.int().check(z.minimum(500), z.maximum(200_000)), 30_000),
});
export type LineUp = z.output<typeof lineUpSchema>;

export function readLineUp(projectRoot: string): LineUp {
  return readConfig(projectRoot, 'debug_mode', lineUpSchema);
}

/** For a step that both tracks wait for: if its host fails, the other host is asked instead. */
export function needFromEither<T>(run: Planner<unknown>, step: AgentStep<T>): T | undefined {
  const first = run.attempt(step);
  if (first?.ok !== false) return first?.value;
  const other = run.settings.installed.find((host) => host !== (first.host ?? 'claude'));
  if (!other) return run.need(step);
  const standIn = { ...step, id: `${step.id}-stand-in`, host: other, model: undefined };
  const second = run.attempt(standIn);
  if (second?.ok === false) return run.need(step) ?? run.need(standIn);
  run.findings.notes.push(`${step.title}: ${HOST_FACTS[other].title} stood in. ${first.problem.message}`);
  return second?.value;
}

export function describeSingleHost({ installed: [only, other] }: Settings): string | undefined {
  if (!only || other) return undefined;
  return `Only ${HOST_FACTS[only].title} is installed or allowed, so both tracks use it and are less independent.`;
}
