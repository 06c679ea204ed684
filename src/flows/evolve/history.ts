import * as z from 'zod/mini';
import type { Failure } from '../../failure/types.js';
import type { Memory } from '../../memory/location.js';
import { listRuns } from '../../runs/log.js';
import { readState } from '../../runs/state.js';
import { hypothesisId, STEPS } from '../fix/ids.js';
import {
  type CheckedHypothesis,
  checkSchema,
  type Localization,
  localizationSchema,
  proposalSchema,
} from '../fix/results.js';
import { bugInputSchema } from '../steps/input.js';
import { baselineSchema } from '../steps/observe.js';
import { proofAttemptSchema } from '../steps/prove.js';

/** What an earlier fix run found. */
export interface PastRun {
  status?: string;
  failure?: Failure;
  /** In the order in which they were proposed. */
  hypotheses: CheckedHypothesis[];
  cause?: Localization;
  /** The prover's status for each fix that it turned down. */
  rejections: string[];
}

/** Every recall reads these logs, so their number is bounded. */
const MOST_RUNS = 200;

/** Newest first. */
export function readHistory(memory: Memory): PastRun[] {
  return listRuns(memory, 'fix')
    .slice(0, MOST_RUNS)
    .map((run) => {
      const { start, steps, ending } = readState(run);
      const resultOf = <T>(id: string, schema: z.ZodMiniType<T>) => z.safeParse(schema, steps.get(id)?.result).data;
      const named = (prefix: string) => [...steps.keys()].filter((id) => id.startsWith(prefix));
      const proposed = [
        ...(z.safeParse(bugInputSchema, start.input).data?.hypotheses ?? []),
        ...named('hypothesize-').flatMap((id) => resultOf(id, proposalSchema)?.hypotheses ?? []),
      ];
      return {
        status: ending?.status,
        failure: resultOf(STEPS.observe.id, baselineSchema)?.failure,
        hypotheses: proposed.map((hypothesis, position) => {
          const id = hypothesisId(position);
          return { id, ...hypothesis, ...resultOf(STEPS.check(id).id, checkSchema) };
        }),
        cause: resultOf(STEPS.localize.id, localizationSchema),
        rejections: named('prove-').flatMap((id) => {
          const attempt = resultOf(id, proofAttemptSchema);
          return attempt && !attempt.proof ? attempt.status : [];
        }),
      };
    });
}
