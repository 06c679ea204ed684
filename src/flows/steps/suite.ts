import path from 'node:path';
import * as z from 'zod/mini';
import { type Execution, execute } from '../../execution/execute.js';
import { KEPT_OUTPUT } from '../../execution/first-run.js';
import { withWorktree } from '../../execution/worktree/worktree.js';
import { excerptOf } from '../../failure/excerpt.js';
import { openRepository } from '../../git/repository.js';
import type { CodeStep, StepLabel } from '../../runs/flow.js';
import { DejabugError } from '../../system/errors.js';
import { firstNames, plural } from '../../system/text.js';
import type { BugInput } from './input.js';
import { type Baseline, baselineSchema } from './observe.js';

/** More names than these say nothing new about a broken suite. */
const MOST_FAILING = 20;

/** What the suite does before any change. */
const suiteBaselineSchema = z.object({
  command: z.string(),
  is_pass: z.boolean(),
  failing: z.array(z.string()),
  /** The suite's run, if the user's command passes alone and fails as part of it. */
  in_suite: z.optional(baselineSchema),
});
export type SuiteBaseline = z.infer<typeof suiteBaselineSchema>;

/** Runs the suite on the user's files. One that cannot judge a fix stops the run now, before an agent is paid for. */
export function suiteStep(label: StepLabel, input: BugInput, suite: string, alone: Baseline): CodeStep<SuiteBaseline> {
  return {
    ...label,
    kind: 'code',
    result: suiteBaselineSchema,
    summarize: describeSuite,
    async perform({ context, signal }) {
      const repository = await openRepository(context);
      return withWorktree(repository, alone.base, { ...input, name: 'suite', signal }, async (worktree) => {
        const runOnce = (command: string) => execute(worktree, { ...input, command, runs: 1, signal });
        context.progress(`Running: ${suite}`);
        const run = await runOnce(suite);
        checkUsable(suite, run, alone);
        const failing = (run.failure?.failing_tests ?? []).slice(0, MOST_FAILING);
        const baseline = { command: suite, is_pass: run.isPass, failing };
        const { command } = input;
        if (!command || alone.is_reproduced || run.isPass || !failsIn(run, command, await runOnce(command)))
          return baseline;
        const seen = { exit_code: run.exitCode, output: excerptOf(run.output, KEPT_OUTPUT), failure: run.failure };
        return { ...baseline, in_suite: { ...seen, base: alone.base, is_reproduced: true } };
      });
    },
  };
}

export function describeSuite({ is_pass, failing }: SuiteBaseline): string {
  if (is_pass) return 'it passes';
  return failing.length > 0 ? `it fails in ${plural(failing.length, 'test')}: ${firstNames(failing, 10)}` : 'it fails';
}

function checkUsable(suite: string, { obstacle, ending }: Execution, { failure }: Baseline): void {
  // A bug that hangs the command hangs the suite too, and the fix will cure both.
  const isTooSlow = ending === 'timed_out' && failure?.kind !== 'timeout';
  if (!obstacle && !isTooSlow) return;
  throw new DejabugError(
    `The suite (${suite}) gives no result, so no agent was called. ${obstacle?.summary ?? 'It timed out.'}`,
    'Resume with another --suite "COMMAND", or with --setup "COMMAND" if it needs an install or a build.',
  );
}

/** Whether the suite fails in something that the command runs, and not in an unrelated test. */
function failsIn(suite: Execution, command: string, alone: Execution): boolean {
  const failed = suite.tests.filter(({ status }) => status === 'failed');
  const passed = alone.tests.filter(({ status }) => status === 'passed');
  if (failed.length > 0 && passed.length > 0)
    return failed.some(({ name }) => passed.some((test) => test.name === name));
  const files = suite.failure?.frames.flatMap(({ file, in_project }) => (in_project ? path.basename(file) : [])) ?? [];
  const words = command.split(/[\s"'/\\:]+/);
  return files.some((file) => words.includes(file)) || failed.some(({ name }) => command.includes(name));
}
