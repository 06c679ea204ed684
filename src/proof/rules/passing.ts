import type { Execution, RunCount } from '../../execution/execute.js';
import { isSameTest } from '../../failure/compare.js';
import { namesOf } from '../../failure/test-results.js';
import { type ProofSession, runOn } from '../session.js';
import { describeCount, listNames, type Rejection, rejectObstacle } from '../verdict.js';
import { rejectRemoval, rejectSilencing } from './honesty.js';
import { ranNothing } from './reproduction.js';
import { failedTests } from './results.js';

/** The highest accepted chance that a change which mends nothing passes every run by luck. */
const LUCK = 0.01;
/** Enough to prove a fix for a bug that shows in about one run of 65. A rarer one would take too long. */
const MOST_RUNS = 300;

/** Checks that the command passes with the change, and not by luck if the bug shows only sometimes. */
export async function checkPassing(session: ProofSession): Promise<Rejection | Execution> {
  const { before, request } = session;
  const rate = `Without the change ${describeCount(before)} failed`;
  const times = passesNeeded(before);
  if (times > Math.max(MOST_RUNS, before.runs)) {
    return {
      status: 'flaky',
      summary: `${rate}. It would take ${times} passes to tell a fix from luck. Make the bug show more often.`,
    };
  }

  const run = await runOn(session, session.change, { label: 'With the change', runs: times, minRuns: request.runs });
  const count = run.tally;
  session.after = count;
  session.withChange = run;
  const isEmpty = session.change === session.base;
  if (count.failures === 0 && !isEmpty) return run;

  const problem = run.obstacle && rejectObstacle(run.obstacle, run);
  const removal = problem || ranNothing(run) ? await rejectRemoval(session, run.output) : undefined;
  const rejection = removal ?? (await rejectSilencing(session, run)) ?? problem;
  if (rejection) return rejection;
  const nothing = isEmpty ? ' There is no change: the files are as in the base. Ignored files do not count.' : '';
  const output = run.isPass ? undefined : run.output;
  if (count.failures === count.runs)
    return {
      status: 'still_failing',
      summary: `The command still fails with the change.${nothing}`,
      output,
      ...(!isEmpty && describePartialFix(session, run)),
    };
  return {
    status: 'flaky',
    summary: `${rate}, and with it ${describeCount(count)}. A fix has to pass every time.${nothing}`,
    output,
  };
}

/** For a change that makes some of the failing tests pass, and breaks none. */
function describePartialFix({ failing }: ProofSession, { tests }: Execution): Partial<Rejection> | undefined {
  const failedBefore = failing ? failedTests(failing) : [];
  const retried = tests.filter((test) => failedBefore.some((old) => isSameTest(old, test)));
  const [mended, left] = [namesOf(retried, 'passed'), namesOf(retried, 'failed')];
  if (mended.length === 0 || left.length === 0 || namesOf(tests, 'failed').length > left.length) return undefined;
  return {
    summary: `The command still fails with the change, which mends ${listNames(mended)} but not ${listNames(left)}. If what is left has another cause, narrow the command, or set in it the environment that those tests need.`,
    is_partial: true,
  };
}

/** How many passes in a row rule out luck at the measured failure rate. */
function passesNeeded({ runs, failures }: RunCount): number {
  return Math.max(runs, Math.ceil(Math.log(LUCK) / Math.log(1 - failures / runs)));
}
