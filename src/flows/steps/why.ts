import * as z from 'zod/mini';
import { openRepository } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import type { CodeStep, StepLabel } from '../../runs/flow.js';
import { oneLine } from '../../system/text.js';
import { renderWhy } from '../../why/render.js';
import type { WhyResult } from '../../why/types.js';
import { type WhyRequest, why } from '../../why/why.js';

const list = z.array(z.unknown());
/** Only the outline is checked, since the log holds what `why` itself returned. */
const outlineSchema = z.object({ status: z.string(), summary: z.string(), suspects: list, values: list, notes: list });

/** Ranks the functions that the failing test runs, records the values there, and tries that test alone. */
export function whyStep(label: StepLabel, base: Snapshot, request: WhyRequest): CodeStep<WhyResult> {
  return {
    ...label,
    kind: 'code',
    result: z.custom<WhyResult>((value) => z.safeParse(outlineSchema, value).success),
    summarize: ({ status, summary, suspects: [first] }) =>
      status === 'explained' && first ? `first suspect: ${first.function} in ${first.file}` : oneLine(summary, 160),
    perform: async ({ context, signal }) => why(await openRepository(context), base, { ...request, signal }),
  };
}

/** For a prompt, which gives the suspect changes under a heading of their own. */
export function describeWhy(result: WhyResult): string | undefined {
  return result.status === 'error' ? undefined : renderWhy({ ...result, changes: [], diffs: undefined });
}
