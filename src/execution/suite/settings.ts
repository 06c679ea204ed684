import * as z from 'zod/mini';
import { readConfig } from '../../system/config.js';

const settingsSchema = z.strictObject({
  /** What `--suite auto` runs, in the project's root. `{tests}` in it stands for test files. */
  command: z.optional(z.string().check(z.minLength(1))),
  /** How long `--suite auto` may run tests on the change. The default leaves a proof within a host's two minutes. */
  budget_seconds: z._default(z.number().check(z.positive()), 60),
});

export function readSuiteSettings(projectRoot: string): z.infer<typeof settingsSchema> {
  return readConfig(projectRoot, 'suite', settingsSchema);
}
