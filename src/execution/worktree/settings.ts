import * as z from 'zod/mini';
import { readConfig } from '../../system/config.js';

const settingsSchema = z.strictObject({
  /** Runs in the project's root whenever a worktree's files have been put in place. */
  setup: z.optional(z.string().check(z.minLength(1))),
  /** Ignored files to bring along, as paths or globs from the project's root. */
  copy: z._default(z.array(z.string().check(z.regex(/^[^/\\:]/, 'must be relative to the project'))), []),
  /** The deadline of one command. */
  timeout_seconds: z._default(z.number().check(z.positive()), 300),
});

export type WorktreeSettings = z.infer<typeof settingsSchema>;

export function readWorktreeSettings(projectRoot: string): WorktreeSettings {
  return readConfig(projectRoot, 'worktree', settingsSchema);
}
