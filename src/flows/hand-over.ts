import * as z from 'zod/mini';
import type { Memory } from '../memory/location.js';
import { checkIsOwnRun, findRun } from '../runs/log.js';
import { readState } from '../runs/state.js';
import { viewRun } from '../runs/view/read.js';
import type { HypothesisView } from '../runs/view/types.js';
import { DejabugError } from '../system/errors.js';
import { REDACTED } from '../system/redact.js';
import { parseWith } from '../system/schema.js';
import { withFlow } from './registry.js';
import { evidenceSchema } from './steps/input.js';

/** As many as a fix run checks at once. */
const CAUSES_HANDED_ON = 4;

const inputSchema = z.object({
  symptom: z._default(z.string(), ''),
  evidence: z._default(z.array(evidenceSchema), []),
});

/** What a new run takes over from an assessment or a diagnosis. Its causes become hypotheses. */
export async function handOver(memory: Memory, name: string) {
  const run = withFlow(findRun(memory, name));
  const { status, flow, hypotheses, diagnosis, command } = viewRun(run);
  const assessed = flow === 'assess' ? hypotheses : [];
  const causes: Omit<HypothesisView, 'id'>[] = diagnosis
    ? [{ text: diagnosis.root_cause, location: diagnosis.location, confidence: 'high' }]
    : assessed;
  if (causes.length === 0)
    throw new DejabugError(
      `Run ${run.id} has no cause to start from; it is ${status}.`,
      `See it with: ${memory.context.cli} inspect ${run.id}`,
    );
  const isOwn = await checkIsOwnRun(run).then(
    () => true,
    () => false,
  );
  const about = { source: `The input of run ${run.id}`, remedy: 'Start again without --from.' };
  return {
    ...parseWith(inputSchema, readState(run).start.input, about),
    command: isOwn && !command?.includes(REDACTED) ? command : undefined,
    files: causes.flatMap(({ location }) => location?.replace(/:\d+$/, '') ?? []),
    hypotheses: causes.slice(0, CAUSES_HANDED_ON).map(({ text, location, confidence, predicted_check }) => ({
      text: location ? `${text} (${location})` : text,
      confidence: (['high', 'medium', 'low'] as const).find((level) => level === confidence),
      predicted_check,
    })),
  };
}
