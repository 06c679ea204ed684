import * as z from 'zod/mini';
import type { Problem } from '../../../agents/problems.js';
import type { Step } from '../../../runs/flow.js';
import type { Trial } from '../../fix/results.js';
import type { TrackName } from '../line-up.js';
import type { Repro } from '../repro.js';
import { type Report, type Showing, SIGNALS, type Signal } from '../results.js';

/** One iteration: what the agent said, and what came of it. */
export interface Round {
  /** Its place in the line-up, from 1. */
  number: number;
  isVerification: boolean;
  report: Report;
  /** How a dispute of the reproduction came out. */
  ruling?: string;
  showing?: Showing;
  trial?: Trial;
  /** The report's, unless it claimed what the prover or the user did not find. */
  signal: Signal;
}

export interface Track {
  name: TrackName;
  /** Its own from the moment that it wins a dispute. */
  repro: Repro;
  /** The frozen scripts that a dispute replaced. */
  retired: string[];
  rounds: Round[];
  /** Its files as they stand, probes included. */
  tree: string;
  isOver: boolean;
  crash?: { step: Step; problem: Problem };
}

/** The step's result. Nothing while it is missing, or when it failed, which ends this track and not the other. */
export type Advance = <T>(step: Step<T>) => { value: T; snapshot?: string } | undefined;

/** A track as the `state` command shows it. */
export const trackStateSchema = z.object({
  /** Its last snapshot, probes included. */
  tree: z.string(),
  is_over: z.boolean(),
  signals: z.array(z.enum(SIGNALS)),
  /** The change that it stands by, and what the prover or the user made of it. */
  patch: z.optional(z.object({ tree: z.string(), status: z.string() })),
});
export type TrackState = z.infer<typeof trackStateSchema>;
