import * as z from 'zod/mini';
import { composePrompt, quoted } from '../../agents/prompt.js';
import { failureSchema } from '../../memory/incident.js';
import type { Bug } from './results.js';

/** A reproduction that dejabug has seen fail. */
export const seenSchema = z.object({
  command: z.string(),
  /** The base with the script in it. The tracks start from this. */
  start: z.string(),
  /** From the top of the repository. */
  script: z.optional(z.string()),
  output: z.string(),
  failure: z.optional(failureSchema),
});

export type RunnableRepro = z.infer<typeof seenSchema> & {
  mode: 'AUTO' | 'SEMI_AUTO';
  /** No model may replace it. */
  isUsers?: boolean;
  /** The assessor's, once dejabug has seen it run. */
  suite?: string;
};
/** Its command only starts the program. */
export type ManualRepro = { mode: 'MANUAL'; start: string; steps: string[]; command?: string };
export type Repro = RunnableRepro | ManualRepro;

/** A command of the user's that does not show the bug still has to keep passing. */
export function suiteOf({ run: { input } }: Bug, repro: Repro): string | undefined {
  const users = input.suite ?? (input.command === repro.command ? undefined : input.command);
  return users ?? (repro.mode === 'MANUAL' ? undefined : repro.suite);
}

export function describeRepro(repro: Repro): string | undefined {
  if (repro.mode === 'MANUAL')
    return quoted('Reproduction (MANUAL): the user does this after each iteration', repro.steps.join('\n'));
  return composePrompt(
    quoted(`Reproduction (${repro.mode}), which is frozen`, repro.command),
    !repro.isUsers && quoted('What it printed before any change', repro.output, 6000),
  );
}
