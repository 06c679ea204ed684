import * as z from 'zod/mini';
import { showFailure } from '../../execution/first-run.js';
import { openRepository } from '../../git/repository.js';
import type { CodeStep } from '../../runs/flow.js';
import { withoutOutput } from '../../runs/view/format.js';
import { oneLine } from '../../system/text.js';
import { type RunnableRepro, suiteOf } from './repro.js';
import type { Bug } from './results.js';

/** Where the user named no suite, the assessor's is used if dejabug sees it run. Nothing until that is known. */
export function withSuite(bug: Bug, repro: RunnableRepro, proposed: string | null): RunnableRepro | undefined {
  const suite = proposed?.trim();
  if (!suite || suite === repro.command || suiteOf(bug, repro)) return repro;
  const outcome = bug.run.attempt(suiteStep(bug, suite));
  if (!outcome) return undefined;
  const problem = outcome.ok ? outcome.value.problem : outcome.problem.message;
  bug.run.findings.checked.push(
    problem
      ? `Tried ${suite} as the suite: ${oneLine(withoutOutput(problem), 200)}`
      : `Suite: ${suite}, named by the assessor.`,
  );
  return problem ? repro : { ...repro, suite };
}

function suiteStep({ run, observed }: Bug, command: string): CodeStep<{ problem: string | null }> {
  return {
    kind: 'code',
    id: 'suite-check',
    title: 'See the suite run',
    phase: 'context',
    result: z.object({ problem: z.nullable(z.string()) }),
    summarize: ({ problem }) => problem ?? command,
    async perform({ context, signal }) {
      const request = { ...run.input, command, runs: 1, signal };
      const { status, reason, failure } = await showFailure(await openRepository(context), observed.base, request);
      if (status === 'error') return { problem: reason };
      // A suite that fails already is of use only if it names its failures, so that a new one shows.
      const isTelling = !failure || (failure.kind !== 'timeout' && failure.failing_tests.length > 0);
      return { problem: isTelling ? null : `It gives no test results. ${failure.message}` };
    },
  };
}
