import * as z from 'zod/mini';
import { leftOutSchema } from './left-out.js';

export const runCountSchema = z.looseObject({ runs: z.number(), failures: z.number() });

export const warningSchema = z.object({
  rule: z.string(),
  message: z.string(),
  file: z.optional(z.string()),
  line: z.optional(z.number()),
});

/** What the prover saw. Anyone may report a fix as verified; only the prover writes this. */
export const proofRecordSchema = z.looseObject({
  command: z.string(),
  /** Where the command runs, relative to the project root. */
  cwd: z.optional(z.string()),
  /** The wider tests that ran, and one sentence on their result. */
  suite: z.optional(z.string()),
  suite_summary: z.optional(z.string()),
  /** The shell that the commands were written for: zsh, powershell or cmd. Left out for bash. */
  shell: z.optional(z.string()),
  /** These four are stored only when they were given, so that a recheck runs the command in the same way. */
  setup: z.optional(z.string()),
  runs: z.optional(z.number()),
  timeout_ms: z.optional(z.number()),
  test_files: z.optional(z.array(z.string())),
  /** The commit that the change was made on. */
  commit: z.nullable(z.string()),
  before: runCountSchema,
  after: runCountSchema,
  /** The fix changes existing tests, and `--accept-test-changes` allowed that. */
  test_changes_accepted: z.boolean(),
  /** Where the user was asked about it: `terminal` or `host`. Absent when nobody is known to have been asked. */
  test_changes_consent: z.optional(z.string()),
  /** Missing in the proofs of 0.9.0. */
  warnings: z.optional(z.array(warningSchema)),
  patch: z.string(),
  /** The changed files that the patch does not hold. Missing in a proof of 0.9.0, whose patch holds them all. */
  left_out: z.optional(z.array(leftOutSchema)),
  proven_at: z.number(),
});

export type ProofRecord = z.infer<typeof proofRecordSchema>;

/** The changed files, without the untracked ones that the proof did not need. */
export function filesOfFix(changed: string[], proof: ProofRecord | undefined): string[] {
  const unrelated = new Set(proof?.left_out?.flatMap(({ file, reason }) => (reason === 'unrelated' ? file : [])));
  return changed.filter((file) => !unrelated.has(file));
}

export function describeTestChanges({ test_changes_accepted, test_changes_consent }: ProofRecord): string | undefined {
  if (!test_changes_accepted) return undefined;
  return test_changes_consent
    ? "The edits to the tests were accepted on the user's word."
    : 'The edits to the tests were accepted by --accept-test-changes. Nobody is known to have been asked.';
}
