import * as z from 'zod/mini';
import type { Problem } from '../../agents/problems.js';
import type { Snapshot } from '../../git/snapshot.js';
import type { Step, Tools } from '../../runs/flow.js';
import type { ProofAttempt } from '../steps/prove.js';
import type { TrackName, TrackSteps } from './ids.js';
import { type REPRO_MODES, type Report, type ReproductionResult, type Seen, SIGNALS, type Signal } from './results.js';

/** How a track finds out whether the bug is gone: dejabug runs a command, or the user tries the program by hand. */
export interface Repro {
  mode: (typeof REPRO_MODES)[number];
  /** The snapshot that the tracks start from. */
  start: Snapshot;
  /** The command that was seen to fail. A manual reproduction has none. */
  seen?: Seen;
  /** Tests that must not get worse. */
  suite?: string;
  /** For prompts. */
  description?: string;
  /** Why a track may not dispute it. */
  whyFinal?: string;
  /** How a probe is written in a page, where the bug shows in one. */
  pageProbe(track: TrackName): string | undefined;
  /** Reproduces on the track's files after an iteration. Returns nothing while one of its steps has no result. */
  check(track: Track, steps: TrackSteps, report: Report): ReproductionResult | undefined;
  /** Missing where only the user can say that a fix works. */
  prove?(tools: Tools, change: Snapshot): Promise<ProofAttempt>;
}

/** One iteration: what the agent said, and what came of it. */
export interface Round {
  /** Its place in the line-up, from 1. */
  number: number;
  isVerification: boolean;
  report: Report;
  /** How a dispute of the reproduction came out. */
  ruling?: string;
  result?: ReproductionResult;
  attempt?: ProofAttempt;
  /** The report's signal, unless the prover or the user contradicted it. */
  signal: Signal;
}

export interface Track {
  name: TrackName;
  /** Shared with the other track, until this one wins a dispute. */
  repro: Repro;
  /** The frozen scripts that a dispute replaced. */
  retired: string[];
  rounds: Round[];
  /** Its files as they stand, probes included. */
  tree: string;
  isOver: boolean;
  crash?: { step: Step; problem: Problem };
  /** The step's result. Returns nothing while it is missing, or if the step failed, which ends only this track. */
  advance<T>(step: Step<T>): { value: T; snapshot?: string } | undefined;
}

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
