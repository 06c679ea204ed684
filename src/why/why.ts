import { explain } from '../execution/first-run.js';
import { asInCheckout } from '../execution/worktree/run.js';
import { withWorktree } from '../execution/worktree/worktree.js';
import { namesOf } from '../failure/test-results.js';
import type { Repository } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import { firstNames, plural } from '../system/text.js';
import type { Answer } from './explain.js';
import { explainFailures } from './failures.js';
import { bindLogpoints, checkLogpoint, readLogpoints } from './logpoints.js';
import { readValueRecords } from './records.js';
import { redactValues } from './secrets.js';
import { nameOf, openSession, runTrial, type Session, type Trial, type WhyRequest } from './session.js';
import { REPEATS, shouldRepeat } from './stability.js';
import { findNamed, selectTests } from './target.js';
import type { Logpoint, WhyResult } from './types.js';

export type { WhyRequest };

/**
 * Shows where a command's failure comes from, and the values there, by running it in a throwaway worktree of the
 * snapshot. A bad logpoint is a `UsageError` before anything runs. Throws the signal's reason if it is aborted.
 */
export async function why(repository: Repository, snapshot: Snapshot, request: WhyRequest): Promise<WhyResult> {
  const at: Logpoint[] = [];
  for (const logpoint of request.at ?? []) at.push(await checkLogpoint(repository, snapshot, logpoint));
  return withWorktree(repository, snapshot, { ...request, name: 'why' }, async (worktree) => {
    const session = await openSession(worktree, { ...request, at });
    const found = await investigate(session);
    const result: WhyResult = { ...emptyResult(found.status), ...found, notes: [...new Set(session.notes)] };
    return redactValues(
      JSON.parse(JSON.stringify(result), (_, text) => (typeof text === 'string' ? asInCheckout(worktree, text) : text)),
    );
  });
}

export function emptyResult(status: WhyResult['status']): WhyResult {
  const lists = { failing_tests: [], suspects: [], thrown: [], values: [], polluters: [], changes: [], notes: [] };
  return { status, summary: '', ...lists };
}

async function investigate(session: Session): Promise<Answer> {
  const { command, test, onlyLogpoints } = session.request;
  const began = Date.now();
  for (let runs = 1; ; runs++) {
    const label =
      runs === 1 ? `Running with coverage: ${command}` : `It passed. Run ${runs}, in case it fails only sometimes`;
    const trial = await runTrial(session, label, { inspection: { coverage: 'budgeted' }, isRepeat: true });
    if (trial.obstacle) return { status: 'error', summary: explain(trial.obstacle.summary, trial.output).reason };
    const named = findNamed(trial.tests, test).filter(({ status }) => status !== 'skipped');
    if (test !== undefined && named.length === 0) return noSuchTest(trial, test);
    const hasFailure = test === undefined ? !trial.isPass : named.some(({ status }) => status === 'failed');
    if (hasFailure) return explainFailures(session, trial, runs - 1);
    const isAsked = onlyLogpoints || (session.request.at?.length && !session.request.runs);
    if (isAsked || !shouldRepeat(session, REPEATS.toCount, runs, began)) return describePass(session, trial, runs);
  }
}

function noSuchTest({ tests }: Trial, name: string): Answer {
  const failing_tests = namesOf(tests, 'failed');
  const others =
    failing_tests.length > 0
      ? `These failed: ${firstNames(failing_tests, 5)}`
      : `These ran: ${firstNames(namesOf(tests, 'passed'), 5)}`;
  const summary =
    tests.length > 0 ? `No test that ran has "${name}" in its name. ${others}.` : 'No test was seen. Leave out --test.';
  return { status: 'error', summary, failing_tests };
}

/** Logpoints are of use in a run that passes too. */
async function describePass(session: Session, trial: Trial, runs: number): Promise<Answer> {
  const { test, at = [] } = session.request;
  const summary = `The ${test === undefined ? 'command' : 'test'} passed${runs > 1 ? ` all ${plural(runs, 'run')}` : ''}.`;
  const answer: Answer = {
    status: 'passes',
    summary,
    failing_tests: namesOf(trial.tests, 'failed'),
    rate: { runs, failures: 0 },
  };
  if (at.length === 0) return answer;
  const tests = test === undefined ? undefined : findNamed(trial.tests, test);
  const bindings = bindLogpoints(session.scripts, at, []);
  const { folder } = await runTrial(session, 'Running with the logpoints', {
    selection: tests && selectTests(session, trial.tests, tests),
    inspection: { focus: tests?.map((one) => nameOf(session, one)), watch: { functions: [], logpoints: bindings } },
  });
  return { ...answer, values: readLogpoints(session.scripts, at, bindings, readValueRecords(folder).flat()) };
}
