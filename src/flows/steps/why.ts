import * as z from 'zod/mini';
import { openRepository } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import type { CodeStep, StepLabel } from '../../runs/flow.js';
import { oneLine } from '../../system/text.js';
import { renderWhy } from '../../why/render.js';
import type { WhyResult } from '../../why/types.js';
import { emptyResult, type WhyRequest, why } from '../../why/why.js';

const list = z.array(z.unknown());
/** Only the outline is checked, since the log holds what `why` itself returned. */
const outlineSchema = z.object({ status: z.string(), summary: z.string(), suspects: list, values: list, notes: list });

/** How many failing tests are explained. Each costs two more runs, and a bug seldom lies in more places. */
const MOST_FAILURES = 3;

/** Ranks the functions that the failing tests run, records the values there, and tries the first test alone. */
export function whyStep(label: StepLabel, base: Snapshot, request: WhyRequest): CodeStep<WhyResult> {
  return {
    ...label,
    kind: 'code',
    result: z.custom<WhyResult>((value) => z.safeParse(outlineSchema, value).success),
    summarize: ({ status, summary, suspects: [first] }) =>
      status === 'explained' && first ? `first suspect: ${first.function} in ${first.file}` : oneLine(summary, 160),
    perform: async ({ context, signal }) =>
      why(await openRepository(context), base, { ...request, mostFailures: MOST_FAILURES, signal }),
  };
}

/** For a prompt, which names the failing tests and gives the suspect changes under headings of their own. */
export function describeWhy(result: WhyResult): string | undefined {
  if (result.status === 'error') return undefined;
  const first = { ...result, failing_tests: [], changes: [], diffs: undefined };
  const others = (result.other_failures ?? []).map((other) => ({ ...emptyResult('explained'), ...other }));
  return [first, ...others].map((one) => renderWhy(one)).join('\n\n');
}
