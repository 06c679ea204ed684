import type { Usage } from '../../agents/usage.js';
import type { Failure } from '../../failure/types.js';
import type { ProofWarning } from '../../memory/proof-warning.js';
import type { WhyResult } from '../../why/types.js';
import type { Ending, EventOf } from '../events.js';

/**
 * All that is shown of a run, whatever its flow; also the `--json` of the run commands. It is redacted, but its text
 * came from models and tools, so whoever draws it makes that text plain or escapes it.
 */
export interface RunView extends Findings {
  run_id: string;
  flow: string;
  title: string;
  status: 'running' | 'waiting' | 'interrupted' | Ending['status'];
  reason: string;
  remedy?: string;
  started_at: number;
  elapsed_ms: number;
  phases: { name: string; status: StepView['status'] | 'pending' | 'skipped' }[];
  timeline: StepView[];
  waiting_for: Request[];
  /** What the child agents used. A host does not report the usage of its own subagents. */
  usage: Usage & { agent_calls: number };
  /** The files that `apply` changed. */
  applied?: string[];
}

/** The part that a flow fills, as far as it has come. */
export interface Findings {
  command?: string;
  failure?: Failure;
  /** The suspect functions and values that were observed in the failing test, before any change. */
  why?: WhyResult;
  /** The snapshot of the user's files that the run works from. `resume` compares the checkout with it. */
  base?: string;
  /** One sentence for each thing that was tried, so that any ending can say what was checked. */
  checked: string[];
  recalled: { id: string; verdict: string; one_liner: string }[];
  /** Best first. An assessment's causes are hypotheses too. */
  hypotheses: HypothesisView[];
  diagnosis?: { root_cause: string; location?: string; supported_hypothesis_id?: string };
  /** Lines of work that are shown side by side: tracks, assessors, attempts at a fix. */
  lanes: LaneView[];
  judgement?: { winner: string; reasoning: string };
  /** The change that `apply` brings over: from `base` to the snapshot `tree`. */
  change?: { tree: string; summary: string; diff: string; files: string[] };
  proof?: ProofView;
  incident_id?: string;
  next_steps: string[];
  notes: string[];
  /** The fields of the `state` command. */
  state: Record<string, unknown>;
}

export interface HypothesisView {
  id: string;
  text: string;
  confidence?: string;
  predicted_check?: string;
  verdict?: 'supported' | 'refuted' | 'inconclusive';
  evidence?: string;
  /** What its experiments showed. */
  observed?: string;
  /** `file:line`. */
  location?: string;
  lane?: string;
}

export interface LaneView {
  /** What its steps give as their `lane`. */
  id: string;
  title: string;
  /** A word or two, such as a track's signal. */
  status: string;
  summary?: string;
  diff?: string;
  proof?: ProofView;
  /** From 1 to 5, by criterion. */
  scores?: Record<string, number>;
}

export interface ProofView {
  /** The prover's status. */
  status: string;
  summary: string;
  /** The summary, followed by the output that it rests on. */
  reason: string;
  before?: { runs: number; failures: number };
  after?: { runs: number; failures: number };
  warnings?: ProofWarning[];
}

export interface StepView extends Pick<EventOf<'step_started'>, 'title' | 'phase' | 'lane' | 'by'> {
  id: string;
  status: 'running' | 'waiting' | 'stopped' | 'done' | 'failed';
  /** The step finished with a negative result, such as a rejected fix. */
  is_setback?: boolean;
  started_at: number;
  duration_ms: number;
  /** Its latest activity, its summary, or why it failed. */
  detail?: string;
  usage: Usage;
}

/** A step whose reply must be submitted. */
export type Request = { step: string; title: string } & (
  | { by: 'subagent'; subagent_type: string; prompt: string; model?: string; submits_itself?: boolean }
  | { by: 'user'; question: string }
);
