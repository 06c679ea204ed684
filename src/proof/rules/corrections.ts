import type { Execution } from '../../execution/execute.js';
import { isSameTest } from '../../failure/compare.js';
import type { Test } from '../../failure/test-results.js';
import { type FileChange, listChanges, listHunks } from '../../git/changes.js';
import { readInSnapshot } from '../../git/files.js';
import { toTop } from '../../git/repository.js';
import { commitUnder, editSnapshot, type Snapshot } from '../../git/snapshot.js';
import { groupBy } from '../../system/collections.js';
import { roleOf } from '../../system/file-roles.js';
import { type ProofSession, runOn } from '../session.js';
import { listNames, type Rejection } from '../verdict.js';
import { removesOnlyMarks } from './expected-failures.js';
import { type Baseline, ranNothing } from './reproduction.js';
import { failedTests, newlyFailingTests } from './results.js';
import { swapTests } from './test-files.js';

/** Original tests that fail with the change. `tests` is empty when the runner names none. */
interface Contradicted {
  /** The reproduction's command by default. */
  command?: string;
  tests: Test[];
  /** The run of the original tests in which they failed. */
  run: Execution;
}

/**
 * A test may have pinned the bug. Its edit is accepted, with a warning, if the base passed and the edited test fails on
 * the old code. An edit that merely tolerates the old and the new behaviour is not.
 */
export async function acceptCorrections(
  session: ProofSession,
  baseline: Baseline,
  { command, tests, run: original }: Contradicted,
): Promise<boolean> {
  const { repository, invocation, base, change } = session;
  const failedOnBase =
    baseline.witness === 'original_tests' && (tests.length === 0 || tests.some(isFailedIn(baseline.failing)));
  if (failedOnBase || !(await didBasePass(session, baseline))) return false;

  const tested = await swapTests(repository, invocation, { product: base, tests: change });
  const onOld = await runOn(session, tested, { label: 'The edited tests without the change', command, isReused: true });
  if (onOld.isPass || onOld.obstacle) return false;
  const onNew = await runOn(session, change, { label: 'The edited tests with the change', command, isReused: true });
  const witnesses = newlyFailingTests(onNew, onOld);
  const isCorrected = (test: Test) => {
    if (witnesses.some((other) => isSameTest(test, other))) return true;
    // A corrected test often gets a new name, and a file that does not load on the old code is reported as a whole.
    const isComparable = [onOld, onNew].every((run) => run.tests.some((other) => isSameTest(test, other)));
    const nearby = witnesses.filter(({ file }) => !file || !test.file || file === test.file);
    // The contradicted case may have moved into another existing test, which may have a new name.
    const isHeir = (other: Test) => original.tests.some((it) => it.status === 'passed' && isSameTest(it, other));
    const isRenamed = (it: Test) =>
      it.status === 'passed' && it.file === test.file && !onNew.tests.some((other) => isSameTest(it, other));
    return isComparable && !original.tests.some(isRenamed) ? nearby.some(isHeir) : nearby.length > 0;
  };
  if (tests.length > 0 ? !tests.every(isCorrected) : !onNew.isPass) return false;
  await warnOfCorrections(session, base, tests);
  return true;
}

/** Judges test edits that were made before `verify --start` as if they had been made after it. */
export async function checkEarlierEdits(session: ProofSession, baseline: Baseline): Promise<Rejection | undefined> {
  const { repository, invocation, base, change, request } = session;
  const commit = await commitUnder(repository, base);
  if (!commit || commit === base || request.acceptsTestChanges) return undefined;
  const uncommitted = await listChanges(repository, commit, base);
  const isTest = ({ file }: FileChange) => roleOf(file, invocation) !== 'source';
  const rewritten = (await listHunks(repository, commit, base)).filter(
    (hunk) => hunk.removed.length > 0 && !removesOnlyMarks(hunk),
  );
  const edited = uncommitted.filter((it) => it.after && isTest(it) && rewritten.some(({ file }) => file === it.file));
  if (edited.length === 0) return undefined;

  const runCommitted = async (side: Snapshot, label: string) =>
    runOn(session, await editSnapshot(repository, side, new Map(edited.map(({ file, before }) => [file, before]))), {
      label,
    });
  const after = await runCommitted(change, 'With the change and the committed tests');
  if (after.isPass || after.obstacle || ranNothing(after)) return undefined;
  const before = await runCommitted(base, 'Without the change, with the committed tests');
  const corrected = newlyFailingTests(before, after);
  if (before.isPass || corrected.length > 0) await warnOfCorrections(session, commit, corrected);

  // Uncommitted work on the product may be what outdated a test, and that is the user's own business.
  const isProductAsCommitted = uncommitted.every((it) => isTest(it) || !it.before);
  const bent = failedTests(after).filter(isFailedIn(before)).filter(isFailedIn(baseline.failing));
  if (before.isPass || !isProductAsCommitted || (bent.length === 0 && after.tests.length > 0)) return undefined;
  const faults = rewritten
    .filter((hunk) => edited.some(({ file }) => file === hunk.file))
    .flatMap(({ file, added }) => added.slice(0, 1).map((line) => ({ file, ...line, problem: 'changed to' })));
  return {
    status: 'tests_changed',
    summary: `A test that already failed was edited before "verify --start", and as committed it still fails. If the test itself was wrong, the user can accept the edit with --accept-test-changes.`,
    faults,
    output: after.output,
  };
}

/** Whether the tests that the project had, before any were written for this bug, pass on the old code. */
async function didBasePass(session: ProofSession, { witness, snapshot }: Baseline): Promise<boolean> {
  if (witness === 'new_tests') return true;
  const { repository, invocation, base } = session;
  const commit = witness === 'original_tests' ? await commitUnder(repository, base) : base;
  if (!commit || commit === snapshot) return false;
  // New test files stay, since the command may name them.
  const tests = (await listChanges(repository, commit, snapshot)).filter(
    ({ file }) => roleOf(file, invocation) !== 'source',
  );
  const edits = new Map(tests.flatMap(({ file, before }) => (before ? [[file, before]] : [])));
  const label = 'Without the change, with the earlier tests';
  const run = await runOn(session, await editSnapshot(repository, snapshot, edits), { label, isReused: true });
  const isNew = (test: Test) => tests.some(({ file, before }) => !before && file === fileOf(session, test));
  const failed = failedTests(run);
  return run.isPass || ranNothing(run) || (failed.length > 0 && failed.every(isNew));
}

/** Adds one warning for each test file, at the edit that follows the first test's title. */
async function warnOfCorrections(session: ProofSession, since: Snapshot, tests: Test[]): Promise<void> {
  const { repository, invocation, change } = session;
  const edits = (await listHunks(repository, since, change)).filter(
    ({ file, removed }) => removed.length > 0 && roleOf(file, invocation) !== 'source',
  );
  const groups = tests.length > 0 ? groupBy(tests, (test) => fileOf(session, test) ?? '') : new Map([['', []]]);
  for (const [testFile, group] of groups) {
    const title = group[0]?.name.split(/ > |::|\./).at(-1) ?? '';
    const lines = ((await readInSnapshot(repository, change, testFile)) ?? '').split('\n');
    const start = lines.findIndex((text) => text.includes(title)) + 1;
    const own = edits.filter(({ file }) => file === testFile);
    const edit = own.find(({ added }) => added.some(({ line }) => line >= start)) ?? own[0] ?? edits[0];
    const subject = group.length > 0 ? listNames(group.map(({ name }) => name)) : 'A test';
    const warning = {
      rule: 'expectation_changed',
      message: `${subject} passed on the old code, and was edited to expect the new behaviour. Check that the old expectation was wrong.`,
      file: edit?.file ?? (testFile || undefined),
      line: (edit?.added[0] ?? edit?.removed[0])?.line,
    };
    if (!session.warnings.some(({ rule, file }) => rule === warning.rule && file === warning.file))
      session.warnings.push(warning);
  }
}

function isFailedIn(run: Execution): (test: Test) => boolean {
  return (test) => failedTests(run).some((other) => isSameTest(test, other));
}

/** A test's file from the top of the repository. */
function fileOf({ repository }: ProofSession, { file }: Test): string | undefined {
  return file && toTop(repository, file);
}
