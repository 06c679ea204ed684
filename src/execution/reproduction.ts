import * as z from 'zod/mini';

/** How to make a bug show. The prover, recheck, bisect and the flows all take this one description. */
export const reproductionSchema = z.object({
  /** The shell command that fails because of the bug. */
  command: z.string(),
  /** Where the commands run, as a folder of the user's checkout. The context's folder by default. */
  cwd: z.optional(z.string()),
  /** Prepares a worktree, in place of the setup command in the settings. */
  setup: z.optional(z.string()),
  /** A wider test run, which a fix must not break. */
  suite: z.optional(z.string()),
  /** How many runs a bug that shows only sometimes is given. One by default. */
  runs: z.optional(z.number()),
  /** The deadline of each run. */
  timeoutMs: z.optional(z.number()),
  /** More files that count as tests, such as a reproduction script. Relative to the project's root. */
  testFiles: z.optional(z.array(z.string())),
});

export type Reproduction = z.infer<typeof reproductionSchema>;
