import path from 'node:path';
import * as z from 'zod/mini';
import { type Execution, execute, type RunRequest } from '../../execution/execute.js';
import { KEPT_OUTPUT } from '../../execution/first-run.js';
import { UNFINISHED } from '../../execution/reporters/report.js';
import { AUTO_SUITE, findSuite } from '../../execution/suite/find.js';
import { runSuite } from '../../execution/suite/run.js';
import { withWorktree } from '../../execution/worktree/worktree.js';
import { excerptOf } from '../../failure/excerpt.js';
import { openRepository, type Repository } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import type { CodeStep, StepLabel } from '../../runs/flow.js';
import { DejabugError } from '../../system/errors.js';
import { firstNames, plural } from '../../system/text.js';
import { why } from '../../why/why.js';
import type { BugInput } from './input.js';
import { type Baseline, baselineSchema } from './observe.js';

/** More names than these say nothing new about a broken suite. */
const MOST_FAILING = 20;
/**
 * The share of its budget that a found suite gets while the command shows the bug. The proof does not depend on this
 * run, so it only has to learn whether the suite is quick enough for an agent.
 */
const FIRST_LOOK = 1 / 4;

/** What the suite does before any change. */
const suiteBaselineSchema = z.object({
  command: z.string(),
  is_pass: z.boolean(),
  failing: z.array(z.string()),
  /** Why a suite that dejabug found gave no result. The prover may still be able to run a part of it. */
  problem: z.optional(z.string()),
  /** For a suite that dejabug found and stopped: how long it ran, and how many tests had passed by then. */
  stopped: z.optional(z.object({ after_seconds: z.number(), passed: z.number() })),
  /** If the user's command passes alone and fails as part of the suite: a command that shows this, and its run. */
  in_order: z.optional(z.extend(baselineSchema, { command: z.string() })),
});
export type SuiteBaseline = z.infer<typeof suiteBaselineSchema>;

/**
 * Runs the suite on the user's files. One that they gave and that cannot judge a fix stops the run now, before an
 * agent is paid for. The result is null if there is no suite beyond the command.
 */
export function suiteStep(label: StepLabel, input: BugInput, alone: Baseline): CodeStep<SuiteBaseline | null> {
  return {
    ...label,
    kind: 'code',
    result: z.nullable(suiteBaselineSchema),
    summarize: (suite) => (suite ? describeSuite(suite) : 'there is none beyond the command'),
    async perform({ context, signal }) {
      const repository = await openRepository(context);
      const request = { ...input, command: input.command ?? '', signal };
      if ((await findSuite(repository, alone.base, request))?.isReproduction) return null;
      const share = alone.is_reproduced ? FIRST_LOOK : 1;
      const { command, run } = (await runSuite(repository, alone.base, request, share)) ?? {};
      if (!command || !run) return null;
      if (input.suite === AUTO_SUITE && run.ending === 'timed_out') return { command, ...readStopped(run) };
      const problem = findProblem(run, alone);
      if (problem && input.suite !== AUTO_SUITE)
        throw new DejabugError(
          `The suite (${command}) gives no result, so no agent was called. ${problem}`,
          'Resume with another --suite "COMMAND", or with --setup "COMMAND" if it needs an install or a build.',
        );
      const failing = (run.failure?.failing_tests ?? []).slice(0, MOST_FAILING);
      const mayBeOrder = input.command && !alone.is_reproduced && !run.isPass && !problem;
      const in_order = mayBeOrder ? await findOrder(repository, alone.base, request, { command, run }) : undefined;
      return { command, is_pass: run.isPass, failing, problem, in_order };
    },
  };
}

export function describeSuite({ is_pass, failing, problem, stopped }: SuiteBaseline): string {
  if (problem) return `it gives no result. ${problem.replace(/\.(?:\s.*)?$/s, '')}`;
  const failures = failing.length > 0 && `${plural(failing.length, 'test')}: ${firstNames(failing, 10)}`;
  if (!stopped) return is_pass ? 'it passes' : failures ? `it fails in ${failures}` : 'it fails';
  const results = [stopped.passed > 0 && `passed ${plural(stopped.passed, 'test')}`, failures && `failed ${failures}`];
  const sofar = results.filter(Boolean).join(' and ');
  return `it was stopped after ${stopped.after_seconds} s, and the rest is left to the proof${sofar && `. In that part it ${sofar}`}`;
}

function readStopped({ tests, counts, durationMs }: Execution): Omit<SuiteBaseline, 'command'> {
  const failed = tests.filter(({ status, error }) => status === 'failed' && error !== UNFINISHED);
  const stopped = { after_seconds: Math.floor(durationMs / 1000), passed: counts?.passed ?? 0 };
  return { is_pass: false, failing: failed.slice(0, MOST_FAILING).map(({ name }) => name), stopped };
}

function findProblem({ obstacle, ending }: Execution, { failure }: Baseline): string | undefined {
  // A bug that hangs the command hangs the suite too, and the fix will cure both.
  const isTooSlow = ending === 'timed_out' && failure?.kind !== 'timeout';
  return obstacle?.summary ?? (isTooSlow ? 'It timed out.' : undefined);
}

/** Returns nothing if the suite fails only in tests that the user's command does not run. */
async function findOrder(
  repository: Repository,
  base: Snapshot,
  request: RunRequest,
  suite: { command: string; run: Execution },
): Promise<SuiteBaseline['in_order']> {
  const runOnce = (command: string) =>
    withWorktree(repository, base, { ...request, name: 'order' }, (worktree) =>
      execute(worktree, { ...request, command, runs: 1 }),
    );
  const victim = findVictim(suite.run, request.command, await runOnce(request.command));
  if (!victim) return undefined;
  // The prover needs a command that a fix makes pass, and the whole suite may have older failures.
  const { reproduce } = victim.name
    ? await why(repository, base, { ...request, command: suite.command, test: victim.name })
    : {};
  const short = reproduce ? { command: reproduce, run: await runOnce(reproduce) } : undefined;
  const { command, run } = short?.run.failure ? short : suite;
  const output = excerptOf(run.output, KEPT_OUTPUT);
  return { command, base, is_reproduced: true, exit_code: run.exitCode, output, failure: run.failure };
}

/** The test that the command runs and the suite fails in. Where a run names no tests, a file in the stack decides. */
function findVictim(suite: Execution, command: string, alone: Execution): { name?: string } | undefined {
  const failed = suite.tests.filter(({ status }) => status === 'failed');
  const passed = alone.tests.filter(({ status }) => status === 'passed');
  if (failed.length > 0 && passed.length > 0)
    return failed.find(({ file, name }) => passed.some((test) => test.name === name && test.file === file));
  const words = command.split(/[\s"'/\\:]+/);
  const isNamed = suite.failure?.frames.some(
    ({ file, in_project }) => in_project && words.includes(path.basename(file)),
  );
  return isNamed ? {} : undefined;
}
