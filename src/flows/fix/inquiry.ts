import { composePrompt, quoted } from '../../agents/prompt.js';
import type { Case } from '../steps/case.js';
import type { Cause } from '../steps/cause.js';
import type { ProofAttempt } from '../steps/prove.js';
import { listMatches } from '../steps/recall.js';
import type { CheckedHypothesis, Edit, FixInput } from './results.js';

/** A fix run as far as its log reaches. The parts of the plan add to it as they go. */
export interface Inquiry extends Case<FixInput> {
  /** How many rounds of hypotheses were begun. */
  rounds: number;
  hypotheses: CheckedHypothesis[];
  /** The fixes that came to nothing. */
  tries: Fix[];
}

export type Provable = Inquiry & { command: string };

/** One try at a fix. It has no `attempt` at a proof when the fixer declined. */
export interface Fix {
  lane: string;
  outcome: Edit['outcome'];
  summary: string;
  /** The fixer's own word on the cause, or else the diagnosis that it was given. */
  cause?: Cause;
  /** Whether its last edits came in its reply, so that the prover was the first to run them. */
  isUnrun?: boolean;
  attempt?: ProofAttempt;
}

/** What memory holds about this bug, for the first agent that looks for its cause. */
export function describeLeads({ memories: { matches, ruled_out, guidance } }: Inquiry): string {
  return composePrompt(
    quoted('Recalled incidents', listMatches(matches)),
    quoted('Ruled out by earlier runs', ruled_out.map((text) => `- ${text}`).join('\n')),
    quoted("What this project's earlier runs suggest", guidance),
  );
}

export function describeTries(tries: Fix[]): string {
  return composePrompt(
    ...tries.flatMap(({ lane, summary, attempt }) =>
      attempt
        ? [
            quoted(`Attempt ${lane}`, `${summary}\n${attempt.diff}`, 6000),
            quoted(`Why the prover rejected attempt ${lane} (${attempt.status})`, attempt.reason, 6000),
          ]
        : quoted(`Why the fixer made no change in attempt ${lane}`, summary),
    ),
  );
}
