import * as z from 'zod/mini';
import { openRepository } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import { failureSchema } from '../../memory/incident.js';
import { proofRecordSchema, runCountSchema, warningSchema } from '../../memory/proof-record.js';
import { prove } from '../../proof/prove.js';
import type { ProofRequest } from '../../proof/session.js';
import type { CodeStep, StepLabel, Tools } from '../../runs/flow.js';
import type { ProofView } from '../../runs/view/types.js';
import type { BugInput } from './input.js';

/** What the prover made of one change. */
export const proofAttemptSchema = z.object({
  status: z.string(),
  reason: z.string(),
  /** The reason without the output that it quotes. Logs of 0.9.0 lack it. */
  summary: z.optional(z.string()),
  /** The change mends some of the command's failing tests, and `summary` says which. */
  is_partial: z.optional(z.boolean()),
  before: runCountSchema,
  after: runCountSchema,
  failure: z.optional(failureSchema),
  /** What the command printed with the change, or the reason if it never ran. */
  output: z.string(),
  /** The change without probes. */
  tree: z.string(),
  diff: z.string(),
  files: z.array(z.string()),
  proof: z.optional(proofRecordSchema),
  warnings: z.optional(z.array(warningSchema)),
  /** What the proof leaves open about the regression test. */
  doubt: z.optional(z.string()),
  /** For a fix that was tried by hand: the user was asked to confirm that the answer is theirs. */
  is_users_word: z.optional(z.boolean()),
});
export type ProofAttempt = z.infer<typeof proofAttemptSchema>;

export function proveStep(label: StepLabel, perform: (tools: Tools) => Promise<ProofAttempt>): CodeStep<ProofAttempt> {
  const summarize = ({ status }: ProofAttempt) => status;
  return { ...label, kind: 'code', result: proofAttemptSchema, summarize, isSetback: ({ proof }) => !proof, perform };
}

/** Has the prover try `change`. The rest of `request` replaces what the user gave. */
export async function proveChange(
  { context, signal }: Tools,
  input: BugInput,
  request: Omit<ProofRequest, 'signal'> & { change: Snapshot },
) {
  const whole = {
    ...input,
    acceptsTestChanges: input.accept_test_changes,
    testChangesConsent: input.test_changes_consent,
    ...request,
    signal,
  };
  const result = await prove(await openRepository(context), whole);
  const output = result.output_after ?? result.reason;
  return { ...result, output_before: result.output, output, tree: result.snapshot, diff: result.patch };
}

/** For a run without an accepted fix: how close the last partial one came, with the prover's advice. */
export function describePartial(tries: { attempt?: ProofAttempt }[]): string | undefined {
  return tries.findLast(({ attempt }) => attempt?.is_partial)?.attempt?.summary;
}

export function proofViewOf({ status, reason, summary, before, after, warnings }: ProofAttempt): ProofView {
  return { status, reason, summary: summary ?? reason.replace(/\nIts output:\n.*/s, ''), before, after, warnings };
}
