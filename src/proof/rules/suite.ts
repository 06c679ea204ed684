import type { Observation } from '../../execution/execute.js';
import { findObstacle } from '../../execution/obstacles.js';
import type { Snapshot } from '../../git/snapshot.js';
import { toSlashes } from '../../system/paths.js';
import { unchain } from '../../system/shell.js';
import { runOn, type Trial } from '../session.js';
import type { Rejection } from '../verdict.js';
import { rejectEdits } from './honesty.js';
import { findNewFailures } from './results.js';

/** Rule 4: the suite has no failure that the base lacks, with the change's tests or with the original ones. */
export async function checkSuite(trial: Trial, suite: string, restored: Snapshot): Promise<Rejection | undefined> {
  const { hunks, repository } = trial;
  const isFixedFrame = (frame: string) =>
    frame.includes(repository.top) && !hunks.some(({ file }) => toSlashes(frame).includes(`/${file}`));
  let onBase: Observation | undefined;
  let unchained: Observation | undefined;
  const findRegression = async (run: Observation) => {
    if (run.isPass) return undefined;
    onBase ??= await runOn(trial, trial.base, suite, 'Suite without the change');
    if (onBase.isPass) return 'it passed before';
    const regression = findNewFailures(onBase, run, isFixedFrame);
    if (!regression || unchain(suite) === suite) return regression;
    // The bug may have stopped a chain of commands before it came to an old failure.
    unchained ??= await runOn(trial, trial.base, unchain(suite), 'All of the suite without the change');
    return findNewFailures(unchained, run, isFixedFrame) && regression;
  };

  const run = await runOn(trial, trial.change, suite, 'Suite with the change');
  const problem = await findObstacle(trial.worktree, run, trial.invocation);
  if (problem) return { ...problem, summary: `The suite gave no result. ${problem.summary}` };
  const regression = await findRegression(run);
  if (regression)
    return {
      status: 'regressed',
      summary: `The command passes, but the change breaks the suite: ${regression}.`,
      output: run.output,
    };
  if (run.ending === 'timed_out')
    return {
      status: 'error',
      summary: 'The suite times out with and without the change. Raise --timeout.',
      output: run.output,
    };
  if (restored === trial.change || trial.request.acceptsTestChanges) return undefined;

  const original = await runOn(trial, restored, suite, 'Suite with the change and the original tests');
  const hidden = await findRegression(original);
  return hidden ? rejectEdits(trial, restored, `the suite fails: ${hidden}`, original.output) : undefined;
}
