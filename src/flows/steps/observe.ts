import * as z from 'zod/mini';
import { chooseSpans, type Sight } from '../../evidence/leads.js';
import { excerptSource } from '../../evidence/source.js';
import { findSuspectChanges } from '../../evidence/suspect-diffs.js';
import { renderSuspects } from '../../evidence/suspects.js';
import { showFailure } from '../../execution/first-run.js';
import { parseFailure } from '../../failure/parse.js';
import { openRepository } from '../../git/repository.js';
import { takeSnapshot } from '../../git/snapshot.js';
import { failureSchema } from '../../memory/incident.js';
import type { CodeStep, StepLabel } from '../../runs/flow.js';
import { DejabugError } from '../../system/errors.js';
import { oneLine } from '../../system/text.js';
import type { WhyResult } from '../../why/types.js';
import type { BugInput } from './input.js';

/** The user's files as the run found them, and what the command did on them. */
export const baselineSchema = z.object({
  base: z.string(),
  is_reproduced: z.boolean(),
  exit_code: z.nullable(z.number()),
  output: z.string(),
  failure: z.optional(failureSchema),
});
export type Baseline = z.infer<typeof baselineSchema>;

export function observeStep(label: StepLabel, input: BugInput): CodeStep<Baseline> {
  const { command, symptom, evidence } = input;
  return {
    ...label,
    ...(!command && { title: 'Read the symptom' }),
    kind: 'code',
    result: baselineSchema,
    summarize: ({ failure }) => (failure ? `${failure.kind}: ${oneLine(failure.message, 160)}` : 'no failure seen'),
    async perform({ context, signal }) {
      const repository = await openRepository(context);
      const base = await takeSnapshot(repository);
      const run = command ? await showFailure(repository, base, { ...input, command, signal }) : undefined;
      if (run?.status === 'error')
        throw new DejabugError(
          run.reason,
          'Mend that and resume, with --setup "COMMAND" if it needs an install or a build. Or start again.',
        );
      return {
        base,
        is_reproduced: run?.status === 'reproduced',
        exit_code: run?.exitCode ?? null,
        output: run?.output ?? '',
        failure: run?.failure ?? evidence.find(({ failure }) => failure)?.failure ?? parseFailure(symptom, repository),
      };
    },
  };
}

const suspectsSchema = z.pipe(
  // A run of 0.9.0 stored only the changes.
  z.transform((stored: unknown) => (typeof stored === 'string' ? { changes: stored, code: '' } : stored)),
  z.object({
    changes: z.string(),
    code: z.string(),
    spans: z._default(z.array(z.object({ file: z.string(), first: z.number(), last: z.number() })), []),
  }),
);
/** Suspect commits with their diffs, and the code around the suspect functions and the failure's frames. */
export type Suspects = z.infer<typeof suspectsSchema>;

export function suspectsStep(label: StepLabel, { base, failure }: Baseline, why?: WhyResult): CodeStep<Suspects> {
  const others = (why?.other_failures ?? []).map(({ test, error, suspects }) => ({ test, failure: error, suspects }));
  const sights: Sight[] = [{ test: why?.test, failure, suspects: why?.suspects }, ...others];
  return {
    ...label,
    kind: 'code',
    result: suspectsSchema,
    summarize: ({ changes }) => changes.split('\n', 1)[0] ?? '',
    async perform({ context }) {
      const repository = await openRepository(context);
      const spans = await chooseSpans(repository, base, sights);
      const { changes, diffs } = await findSuspectChanges(repository, base, failure, spans);
      const code = await excerptSource(repository, base, spans);
      return { changes: `${renderSuspects(changes)}\n\n${diffs}`.trim(), code, spans };
    },
  };
}
