import * as z from 'zod/mini';
import { readJsonLines } from '../../system/files.js';
import { type Episode, followSteps } from '../episodes/follow.js';
import type { ConversationStep } from '../episodes/steps.js';

const stepSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('run'),
    time: z.number(),
    command: z.string(),
    folder: z.string(),
    failure: z.optional(z.string()),
  }),
  z.object({
    type: z.literal('edit'),
    time: z.number(),
    file: z.string(),
    change: z.enum(['add', 'modify', 'delete']),
    hunks: z.array(z.object({ start: z.optional(z.number()), lines: z.array(z.string()) })),
  }),
]);

/** The steps that hooks have noted. Two installations note each one twice, and the second is dropped. */
export function readSteps(file: string): ConversationStep[] {
  const steps = readJsonLines(file).flatMap((line) => stepSchema.safeParse(line).data ?? []);
  const contents = steps.map((step) => JSON.stringify({ ...step, time: 0 }));
  return steps.filter((_, position) => contents[position] !== contents[position - 1]);
}

export function lastEpisode(steps: ConversationStep[]): Episode | undefined {
  return steps.map(followSteps()).findLast(Boolean);
}
