import type { Execution } from '../../execution/execute.js';
import type { Snapshot } from '../../git/snapshot.js';
import { toSlashes } from '../../system/paths.js';
import { unchain } from '../../system/shell.js';
import { type ProofSession, runOn } from '../session.js';
import type { Rejection } from '../verdict.js';
import { rejectEdits } from './honesty.js';
import { findNewFailures, findNewlyFailingTests } from './results.js';

/** Rule 4: the suite has no failure that the base lacks, with the change's tests or with the original ones. */
export async function checkSuite(
  session: ProofSession,
  suite: string,
  restored: Snapshot,
): Promise<Rejection | undefined> {
  const { hunks, repository } = session;
  const isFixedFrame = (frame: string) =>
    frame.includes(repository.top) && !hunks.some(({ file }) => toSlashes(frame).includes(`/${file}`));
  const runSuite = (snapshot: Snapshot, label: string) => runOn(session, snapshot, { label, command: suite });
  const runAll = (snapshot: Snapshot, label: string) =>
    runOn(session, snapshot, { label: `All of the suite ${label}`, command: unchain(suite), keepGoing: true });
  let onBase: Execution | undefined;
  let allOnBase: Execution | undefined;
  const findRegression = async (snapshot: Snapshot, run: Execution) => {
    if (run.isPass) return undefined;
    onBase ??= await runSuite(session.base, 'Suite without the change');
    if (onBase.isPass) return 'it passed before';
    // The bug may have stopped the suite before it came to an old failure, and an old failure may now hide a new one.
    const regression = findNewFailures(onBase, run, isFixedFrame);
    if (regression ? !onBase.mayBeCutShort : !run.mayBeCutShort) return regression;
    allOnBase ??= await runAll(session.base, 'without the change');
    if (regression && findNewFailures(allOnBase, run, isFixedFrame)) return regression;
    return run.mayBeCutShort ? findNewlyFailingTests(allOnBase, await runAll(snapshot, 'with the change')) : undefined;
  };

  const run = await runSuite(session.change, 'Suite with the change');
  if (run.obstacle)
    return { status: 'error', summary: `The suite gave no result. ${run.obstacle.summary}`, output: run.output };
  const regression = await findRegression(session.change, run);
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
  if (restored === session.change || session.request.acceptsTestChanges) return undefined;

  const original = await runSuite(restored, 'Suite with the change and the original tests');
  const hidden = await findRegression(restored, original);
  return hidden ? rejectEdits(session, restored, `the suite fails: ${hidden}`, original.output) : undefined;
}
