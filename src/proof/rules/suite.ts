import type { Execution } from '../../execution/execute.js';
import { AUTO_SUITE, findSuite, type Suite } from '../../execution/suite/find.js';
import { isRunnableTest, rankTests } from '../../execution/suite/nearest.js';
import { namesOf } from '../../failure/test-results.js';
import { listChanges } from '../../git/changes.js';
import { firstNames, oneLine, plural } from '../../system/text.js';
import { type ProofSession, runOn } from '../session.js';
import type { Rejection } from '../verdict.js';
import { acceptCorrections } from './corrections.js';
import { type Evidence, rejectEdits } from './honesty.js';
import { findRegression, type SuiteRun } from './regression.js';
import { ranNothing } from './reproduction.js';

/** What was run besides the reproduction. */
export interface SuiteOutcome {
  /** Missing when no wider tests gave a result. */
  command?: string;
  /** One sentence on what ran. */
  summary?: string;
}

/** Few enough test files to finish early in any budget, and enough to hold the neighbours of a fix. */
const NEAREST = 8;
/** The most test files that one command names, which keeps it within the limit of a Windows command line. */
const MOST_FILES = 100;
const SETTINGS = '"suite" in .claude/dejabug.json';
const WHOLE_SUITE = "The command is the project's whole suite.";

/** Checks that the suite has no failure that the base lacks, with the change's tests or with the original ones. */
export async function checkSuite(session: ProofSession, evidence: Evidence): Promise<Rejection | SuiteOutcome> {
  const { repository, request, base, suite } = session;
  if (suite?.isReproduction) return { command: suite.command, summary: WHOLE_SUITE };
  if (!suite) {
    if (request.suite)
      return warnOfNoSuite(session, `The project's tests were not found. Name them under ${SETTINGS}.`);
    const found = await findSuite(repository, base, { ...request, suite: AUTO_SUITE });
    if (found?.isReproduction) return { summary: WHOLE_SUITE };
    return warnOfNoSuite(session, "Add --suite auto to run the project's other tests.");
  }

  const runs: SuiteRun[] = [];
  for await (const suiteRun of runInStages(session, suite)) {
    const { run } = suiteRun;
    const regression = run.obstacle ? undefined : await findRegression(session, suiteRun);
    if (regression) {
      const summary = `The command passes, but the change breaks the suite (${suiteRun.command}): ${regression.what}.`;
      return { status: 'regressed', summary, output: run.output };
    }
    const problem = suite.budgetMs ? undefined : describeProblem(run);
    if (problem) return { status: 'error', summary: `The suite gave no result. ${problem}`, output: run.output };
    runs.push(suiteRun);
  }

  const whole = runs.find(({ command }) => command === suite.command);
  const isComplete = whole && (!suite.budgetMs || (hasResult(whole.run) && whole.run.ending !== 'timed_out'));
  const counted = isComplete ? [whole] : runs.filter(({ run }) => hasResult(run));
  const widest = counted.toSorted((a, b) => sizeOf(b.run) - sizeOf(a.run))[0];
  const budget = `${(suite.budgetMs ?? 0) / 1000} s`;
  const gap =
    !whole || whole.run.ending === 'timed_out'
      ? `${suite.command} did not finish in ${budget}. Raise budget_seconds under ${SETTINGS}, or put that command in place of "auto" after --suite, which runs it with no budget.`
      : `${suite.command} gave no result. ${describeProblem(whole.run) ?? 'It fails without the change too, and names no test.'}`;
  if (!widest) return warnOfNoSuite(session, gap);
  if (!isComplete) session.warnings.push({ rule: 'suite_incomplete', message: `Only part of the suite ran: ${gap}` });
  const rejection = await checkOriginalTests(session, evidence, widest);
  return (
    rejection ?? {
      command: widest.command,
      summary: describeRun(widest, isComplete ? 'The suite' : 'The part of the suite that ran'),
    }
  );
}

/** A suite that was given runs whole. One that was found runs its nearest tests, and then all, until the budget is spent. */
async function* runInStages(session: ProofSession, { command, some, budgetMs }: Suite): AsyncGenerator<SuiteRun> {
  const { repository, base, change: snapshot } = session;
  let leftMs = budgetMs;
  const stage = async (label: string, command: string): Promise<SuiteRun> => {
    const run = await runOn(session, snapshot, { label, command, timeoutMs: leftMs });
    if (leftMs) leftMs -= run.durationMs;
    return { snapshot, command, run, budgetMs };
  };
  const hasTime = () => leftMs === undefined || leftMs > 0;
  const changed = (await listChanges(repository, base, snapshot)).map(({ file }) => file);
  const tests = some ? await rankTests(repository, snapshot, { changed, accepts: some.accepts }) : [];

  const nearest = tests.length > NEAREST && some?.command(tests.slice(0, NEAREST));
  if (nearest) yield await stage('The tests nearest the change', nearest);
  if (!hasTime()) return;
  const whole = await stage('Suite with the change', command);
  yield whole;
  // The project's script may need a linter or a service that is not here, while its tests run well enough.
  if (some && tests.length > 0 && !hasResult(whole.run) && hasTime())
    yield await stage('The test files, without their script', some.command(tests.slice(0, MOST_FILES)));
}

/** An edited test could hide what the change breaks, so the suite also runs with the tests as they were. */
async function checkOriginalTests(session: ProofSession, evidence: Evidence, widest: SuiteRun) {
  const { repository, request, change, suite } = session;
  const { restored: snapshot } = evidence;
  if (snapshot === change || request.acceptsTestChanges) return undefined;
  const edits = await listChanges(repository, snapshot, change);
  const some = edits.every(({ file }) => isRunnableTest(file) && suite?.some?.accepts(file)) ? suite?.some : undefined;
  const edited = edits.flatMap(({ file, before }) => (before ? file : []));
  if (some && edited.length === 0) return undefined;

  const { budgetMs } = widest;
  const command = some?.command(edited) ?? widest.command;
  const label = 'Suite with the change and the original tests';
  const run = await runOn(session, snapshot, { label, command, timeoutMs: budgetMs, isReused: true });
  const hidden = await findRegression(session, { snapshot, command, run, budgetMs });
  if (!hidden || (await acceptCorrections(session, evidence, { command, tests: hidden.tests, run }))) return undefined;
  return rejectEdits(session, snapshot, `the suite fails: ${hidden.what}`, run.output);
}

function warnOfNoSuite(session: ProofSession, advice: string): SuiteOutcome {
  session.warnings.push({ rule: 'no_suite', message: `No wider suite ran. ${advice}` });
  return {};
}

function describeProblem(run: Execution): string | undefined {
  if (run.obstacle) return run.obstacle.summary;
  if (run.ending === 'timed_out') return 'It times out with and without the change. Raise --timeout.';
  return run.ranNoTests || ranNothing(run) ? 'It ran no tests.' : undefined;
}

/** A script that was found, and that fails on both sides without naming a test, may never have come to the tests. */
function hasResult(run: Execution): boolean {
  return !run.obstacle && (run.isPass || (run.counts?.passed ?? 0) > 0);
}

function sizeOf({ counts }: Execution): number {
  return counts?.passed ?? 0;
}

function describeRun({ command, run }: SuiteRun, subject: string): string {
  const { passed = 0, failed = 0 } = run.counts ?? {};
  const names = oneLine(firstNames(namesOf(run.tests, 'failed'), 3), 300);
  const old = failed > 0 && run.ending === 'exited' ? `, and ${failed} failed as before${names && ` (${names})`}` : '';
  const result =
    passed > 0 ? `: ${plural(passed, 'test')} passed${old}` : run.isPass ? '' : ', though it fails as before';
  return `${subject} has no new failure (${oneLine(command, 160)})${result}.`;
}
