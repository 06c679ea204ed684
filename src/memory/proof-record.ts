import * as z from 'zod/mini';

export const runCountSchema = z.looseObject({ runs: z.number(), failures: z.number() });

const warningSchema = z.object({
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
  suite: z.optional(z.string()),
  /** These four are stored only when they were given, so that a recheck runs the command in the same way. */
  setup: z.optional(z.string()),
  runs: z.optional(z.number()),
  timeout_ms: z.optional(z.number()),
  test_files: z.optional(z.array(z.string())),
  /** The commit that the change was made on. */
  commit: z.nullable(z.string()),
  before: runCountSchema,
  after: runCountSchema,
  /** The user accepted changes to existing tests. */
  test_changes_accepted: z.boolean(),
  /** Missing in the proofs of 0.9.0. */
  warnings: z.optional(z.array(warningSchema)),
  patch: z.string(),
  proven_at: z.number(),
});

export type ProofRecord = z.infer<typeof proofRecordSchema>;
