import type { Fault } from '../../cheats/fault.js';
import { describeEdits, findWeakenings } from '../../cheats/test-edits.js';
import type { Execution } from '../../execution/execute.js';
import { listChanges, listHunks } from '../../git/changes.js';
import { readInSnapshot } from '../../git/files.js';
import { toTop } from '../../git/repository.js';
import { editSnapshot, type Snapshot } from '../../git/snapshot.js';
import { roleOf } from '../../system/file-roles.js';
import { type ProofSession, runOn } from '../session.js';
import type { Rejection } from '../verdict.js';
import { acceptCorrections, checkEarlierEdits } from './corrections.js';
import { type Baseline, ranNothing } from './reproduction.js';
import { failedTests, findUnseenTests, reportsPassingTests } from './results.js';
import { confirmSuspects, findEarlyEndsInTests, findSuspects, plainFaults } from './suspects.js';
import { swapTests } from './test-files.js';

export interface Evidence extends Baseline {
  passing: Execution;
  /** The change with the original tests and their settings. */
  restored: Snapshot;
}

const STARTS_PROGRAMS = /child_process|\bsubprocess\b|\bexeca\b|\bsystem\b|\bOpen3\b|\bshell_exec\b|\bSystemExit\b/;
const SOURCES_SCRIPT = /(?:^|[;&])\s*(?:\.|source) +\S/m;
const ORIGINAL_TESTS = 'With the change and the original tests';
const ADVICE = 'Mend the product and leave the existing tests as they are; adding tests is fine.';
const WAY_OUT = 'If the test itself was wrong, the user can accept the edit with --accept-test-changes.';

/** Checks that the command passes because the source was fixed, not because the tests were edited or evaded. */
export async function checkHonesty(session: ProofSession, evidence: Evidence): Promise<Rejection | undefined> {
  const { failing, passing, restored } = evidence;
  const isEdited = restored !== session.change;
  const isAccepted = session.request.acceptsTestChanges === true;
  if (!isAccepted) {
    const rejection =
      (isEdited ? await checkOriginalTests(session, evidence) : undefined) ??
      (await checkEarlierEdits(session, evidence));
    if (rejection) return rejection;
    const faults = [...findWeakenings(session.hunks, session.invocation), ...(await findEarlyEndsInTests(session))];
    if (faults.length > 0)
      return { status: 'tests_changed', summary: `The change weakens the tests. ${ADVICE} ${WAY_OUT}`, faults };
  }

  const unseen = isEdited && isAccepted ? undefined : findUnseenTests(failing, passing, { mayBeRenamed: isEdited });
  const isAnyExitSuspect = Boolean(unseen) || (!reportsPassingTests(passing) && (await loadsProduct(session, failing)));
  const suspects = await findSuspects(session, failing, { isAnyExitSuspect });
  if (unseen) {
    const edits = await findTestFaults(session, restored);
    const faults = [...plainFaults(suspects), ...edits];
    const summary = `The command passes, but the tests that failed were not seen to pass: ${unseen}. ${ADVICE}`;
    return {
      status: 'tests_changed',
      summary,
      faults: faults.length > 0 ? faults : describeEdits(session.hunks, session.invocation),
      output: passing.output,
    };
  }
  return confirmSuspects(session, suspects);
}

/** Rejects a change that depends on its test edits. `what` says what went wrong with the original tests. */
export async function rejectEdits(
  session: ProofSession,
  restored: Snapshot,
  what: string,
  output: string,
): Promise<Rejection> {
  return {
    status: 'tests_changed',
    summary: `With the original tests and their settings put back, ${what}. ${ADVICE} ${WAY_OUT}`,
    faults: await findTestFaults(session, restored),
    output,
  };
}

/** For a command that ran no tests after the change: rejects the change if it removed or edited them. */
export async function rejectRemoval(session: ProofSession, output: string): Promise<Rejection | undefined> {
  const { repository, invocation, base, change, request } = session;
  const restored = await swapTests(repository, invocation, { product: change, tests: base });
  if (restored === change || request.acceptsTestChanges) return undefined;
  const faults = await findTestFaults(session, restored);
  if (faults.every(({ problem }) => problem === 'added')) return undefined;
  return { status: 'tests_changed', summary: `The change removes what the command runs. ${ADVICE}`, faults, output };
}

/** For a command that now exits with 0 though its tests fail or never finish: rejects the lines that hide that. */
export async function rejectSilencing(session: ProofSession, run: Execution): Promise<Rejection | undefined> {
  const { failing, hunks, invocation } = session;
  if (!failing || failing.exitCode === 0 || run.exitCode !== 0) return undefined;
  const suspects = await findSuspects(session, failing, { isAnyExitSuspect: true });
  const faults = [...findWeakenings(hunks, invocation), ...plainFaults(suspects)];
  const summary = `The command exits with 0, but its tests do not pass. ${ADVICE}`;
  return faults.length > 0 ? { status: 'tests_changed', summary, faults, output: run.output } : undefined;
}

async function checkOriginalTests(session: ProofSession, evidence: Evidence) {
  const { witness, failing, restored } = evidence;
  if (witness === 'only_new_tests') return checkNamedTests(session, evidence);
  const run = await runOn(session, restored, { label: ORIGINAL_TESTS, runs: session.after.runs });
  if (!run.isPass) return judgeContradiction(session, evidence, restored, run);
  const unseen = witness === 'original_tests' && findUnseenTests(failing, run);
  if (!unseen) return undefined;
  const rejection = await rejectEdits(session, restored, unseen, run.output);
  const faults = plainFaults(await findSuspects(session, failing, { isAnyExitSuspect: true }));
  return { ...rejection, faults: [...faults, ...(rejection.faults ?? [])] };
}

/** A command that names a new test cannot run with all tests restored, so restore only the old files that it names. */
async function checkNamedTests(session: ProofSession, evidence: Evidence): Promise<Rejection | undefined> {
  const { repository, base, change, invocation } = session;
  const named = (await listChanges(repository, base, change)).filter(
    ({ file, before }) => before && invocation.paths.has(file) && roleOf(file, invocation) === 'test',
  );
  if (named.length === 0) return undefined;
  const restored = await editSnapshot(repository, change, new Map(named.map(({ file, before }) => [file, before])));
  const run = await runOn(session, restored, { label: ORIGINAL_TESTS });
  return run.isPass || ranNothing(run) ? undefined : judgeContradiction(session, evidence, restored, run);
}

/** For original tests that fail with the change: either they were rightly corrected, or the edits are rejected. */
async function judgeContradiction(session: ProofSession, evidence: Evidence, restored: Snapshot, run: Execution) {
  if (await acceptCorrections(session, evidence, { tests: failedTests(run), run })) return undefined;
  return rejectEdits(session, restored, 'the command fails', run.output);
}

async function findTestFaults({ repository, change, invocation }: ProofSession, restored: Snapshot): Promise<Fault[]> {
  const hunks = await listHunks(repository, restored, change);
  const weakenings = findWeakenings(hunks, invocation);
  const others = hunks.filter(({ file }) => !weakenings.some((fault) => fault.file === file));
  const withoutLines = (await listChanges(repository, restored, change))
    .filter(({ file }) => !hunks.some((hunk) => hunk.file === file))
    .map(({ file, after }) => ({ file, line: null, problem: after ? 'changed' : 'deleted', text: '' }));
  return [...weakenings, ...describeEdits(others, invocation), ...withoutLines];
}

/**
 * Whether the failing test loads the source into its own process, so that an exit in the source ends the test too.
 * If the test starts the source as a separate program, exiting with 0 may be the very behaviour that it expects.
 */
async function loadsProduct(session: ProofSession, failing: Execution): Promise<boolean> {
  const { repository, invocation, change } = session;
  const { failure } = failing;
  const frames = (failure?.frames ?? []).map(({ file }) => toTop(repository, file));
  const tests = [...new Set([...invocation.paths, ...frames])].filter((file) => roleOf(file, invocation) === 'test');
  const read = async (kind: RegExp) => {
    const texts = tests.filter((file) => kind.test(file)).map((file) => readInSnapshot(repository, change, file));
    return (await Promise.all(texts)).flatMap((text) => text ?? []);
  };
  const found = await read(/\.(?:[cm]?[jt]sx?|py|rb|php)$/);
  if (found.length > 0) return !found.some((text) => STARTS_PROGRAMS.test(text));
  if ((await read(/\.(?:ba)?sh$/)).some((text) => SOURCES_SCRIPT.test(text))) return true;
  return failure?.kind === 'assertion_failure' || /\s-[ec]\s/.test(session.request.command);
}
