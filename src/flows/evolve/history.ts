import * as z from 'zod/mini';
import type { Failure } from '../../failure/types.js';
import type { Memory } from '../../memory/location.js';
import { listRuns } from '../../runs/log.js';
import { readState } from '../../runs/state.js';
import { CHECK_TURNS, hypothesisId, STEPS } from '../fix/ids.js';
import {
  type CheckedHypothesis,
  checkSchema,
  editSchema,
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
  cause?: Pick<Localization, 'kind' | 'file'> & { supported_hypothesis_id?: string | null };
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
      const localized = resultOf(named('localize').at(-1) ?? '', localizationSchema);
      const stated = ending?.status === 'fixed' ? resultOf(named('fix-').at(-1) ?? '', editSchema)?.cause : undefined;
      // The cause that the proven fixer stated wins over the diagnosis, which it may have corrected.
      const supported_hypothesis_id = stated?.file === localized?.file ? localized?.supported_hypothesis_id : null;
      return {
        status: ending?.status,
        failure: resultOf(STEPS.observe.id, baselineSchema)?.failure,
        hypotheses: proposed.map((hypothesis, position) => {
          const id = hypothesisId(position);
          const checkIn = (turn: number) => resultOf(STEPS.check(id, turn).id, checkSchema);
          return { id, ...hypothesis, ...(checkIn(CHECK_TURNS) ?? checkIn(1)) };
        }),
        cause: stated ? { ...stated, supported_hypothesis_id } : localized,
        rejections: named('prove-').flatMap((id) => {
          const attempt = resultOf(id, proofAttemptSchema);
          return attempt && !attempt.proof ? attempt.status : [];
        }),
      };
    });
}
