import * as z from 'zod/mini';
import type { Failure } from '../../failure/types.js';
import type { Memory } from '../../memory/location.js';
import { listRuns } from '../../runs/log.js';
import { readState } from '../../runs/state.js';
import {
  type CheckedHypothesis,
  checkSchema,
  fixInputSchema,
  type Localization,
  localizationSchema,
  observationSchema,
  proposalSchema,
  trialSchema,
} from './results.js';

/** What an earlier run of this flow found. */
export interface PastRun {
  id: string;
  status?: string;
  failure?: Failure;
  /** In the order in which they were proposed. */
  hypotheses: CheckedHypothesis[];
  cause?: Localization;
  /** The prover's status for each fix that it turned down. */
  rejections: string[];
}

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
        ...(z.safeParse(fixInputSchema, start.input).data?.hypotheses ?? []),
        ...named('hypothesize-').flatMap((id) => resultOf(id, proposalSchema)?.hypotheses ?? []),
      ];
      return {
        id: run.id,
        status: ending?.status,
        failure: resultOf('observe', observationSchema)?.failure,
        hypotheses: proposed.map((hypothesis, position) => {
          const id = hypothesisId(position);
          return { id, ...hypothesis, ...resultOf(`check-${id}`, checkSchema) };
        }),
        cause: resultOf('localize', localizationSchema),
        rejections: named('prove-').flatMap((id) => {
          const trial = resultOf(id, trialSchema);
          return trial && !trial.proof ? trial.status : [];
        }),
      };
    });
}

export function hypothesisId(position: number): string {
  return `h${position + 1}`;
}
