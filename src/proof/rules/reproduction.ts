import path from 'node:path';
import type { Execution } from '../../execution/execute.js';
import { listChanges } from '../../git/changes.js';
import type { Snapshot } from '../../git/snapshot.js';
import { isCode, roleOf } from '../../system/file-roles.js';
import { relativePath } from '../../system/paths.js';
import { type ProofSession, runOn } from '../session.js';
import { type Rejection, rejectObstacle } from '../verdict.js';
import { swapTests } from './test-files.js';

/** How the bug showed without the change. */
export interface Baseline {
  /**
   * Which tests showed the bug on the old code: the base's own, the change's while the base's passed, or the
   * change's while the base had none for the command to run.
   */
  witness: 'original_tests' | 'new_tests' | 'only_new_tests';
  /** The old code with those tests. */
  snapshot: Snapshot;
  failing: Execution;
}

const RAN_NOTHING =
  /^(?:=* ?no tests ran in |ERROR: (?:file or directory )?not found: |No tests? (?:files )?found|Error: No test files found|Could not find '.*(?:test|spec).*'$|NO TESTS RAN|npm (?:error|ERR!) Missing script|make: \*\*\* No rule to make target [`']\w+'\.|=* ?\d+ deselected in )/m;
const NO_SUCH_UNITTEST = /^AttributeError: (?:module|type object) .* has no attribute '[Tt]est/m;
const NO_SUCH_FILE = /ENOENT|No such file|cannot open|: not found$/;
const ABSENT = [
  /(?:Cannot find (?:module|package)|No module named|cannot import name|provide an export named|Named export|has no exported member(?: named)?|(?:module|type object) '[\w.]+' has no attribute|Failed to (?:resolve import|load url)|unresolved import|cannot find (?:function|value|type|struct)|no function or associated item named) ['"`]?([^\s'"`]+)/,
  /([\w$]+)\)? is not (?:a function|a constructor|defined)/,
  /name '(\w+)' is not defined|object has no attribute '(\w+)'|undefined: (?:\w+\.)?(\w+)|no method named `(\w+)|Property '(\w+)' does not exist/,
];
/** A traceback quotes an `assert` line whatever it raised, so that line counts only after pytest's `E` mark. */
const FAILED_ASSERTION =
  /^\W*(?:E\s+)?(?:AssertionError|Error: expect\(|expect\(received)|^E\s+assert |^\s*(?:name: 'AssertionError'|Failed: DID NOT RAISE)/;

/** Checks that the command fails without the change. */
export async function reproduce(session: ProofSession): Promise<Rejection | Baseline> {
  const { repository, invocation, base, change } = session;
  const { runs = 1 } = session.request;
  const plain = await runOn(session, base, { label: 'Without the change', runs, minRuns: runs });
  const lacksTests = !plain.isPass && (ranNothing(plain) || (await namesNewTest(session)));
  if (!plain.isPass && !lacksTests) {
    const rejection = session.request.hasNewTestsInBase ? await rejectAbsentName(session, plain) : undefined;
    return rejection ?? accept(session, { witness: 'original_tests', snapshot: base, failing: plain });
  }

  if (plain.obstacle && !lacksTests) return rejectObstacle(plain.obstacle, plain);
  session.before = { runs, failures: 0 };
  const tested = await swapTests(repository, invocation, { product: base, tests: change });
  if (tested === base && lacksTests)
    return { status: 'error', summary: 'The command found no tests to run. Mend it.', output: plain.output };
  const hint = runs === 1 ? ' For a bug that shows only sometimes, add --runs 20.' : '';
  if (tested === base) {
    return {
      status: 'not_reproduced',
      summary: `The command passes${runs > 1 ? ` all ${runs} runs` : ''} without the change, so it does not show the bug. Add a regression test, or give a command that fails. If the bug is in uncommitted work, undo the fix, run "${repository.context.cli} verify --start", and make the fix again.${hint}`,
    };
  }

  const regression = await runOn(session, tested, {
    label: 'Without the change, but with its tests',
    runs,
    minRuns: runs,
  });
  if (regression.isPass) {
    return {
      status: 'not_reproduced',
      summary: `The change's tests pass without the rest of the change, so they do not show the bug. Write one that fails on the old code.${hint}`,
    };
  }
  const rejection = await rejectAbsentName(session, regression);
  if (rejection) return rejection;
  return accept(session, {
    witness: lacksTests ? 'only_new_tests' : 'new_tests',
    snapshot: tested,
    failing: regression,
  });
}

async function rejectAbsentName(session: ProofSession, run: Execution): Promise<Rejection | undefined> {
  const absent = await findAbsentName(session, run);
  if (!absent) return undefined;
  return {
    status: 'not_reproduced',
    summary: `Without the change, its tests fail only because they use "${absent}", which the change adds. That shows no bug. Test the wrong behaviour through what existed before.`,
    output: run.output,
  };
}

async function accept(session: ProofSession, baseline: Baseline) {
  const { failing } = baseline;
  // A script that could not be started is the bug when the change mends it, by making it executable say.
  const changes = await listChanges(session.repository, session.base, session.change);
  const mended = changes.flatMap(({ file, before }) => (before ? path.posix.basename(file) : []));
  const { obstacle } = failing;
  if (obstacle && !mended.some((name) => obstacle.missing?.endsWith(`/${name}`)))
    return rejectObstacle(obstacle, failing);
  session.before = failing.tally;
  session.failing = failing;
  return baseline;
}

/**
 * Runs the old code again after the change has passed. If it now passes too, the first run left something behind that
 * mends the failure, as a cache in the home folder or a row in a database may, or the failure was chance.
 */
export async function reproduceAgain(
  session: ProofSession,
  { snapshot, failing }: Baseline,
): Promise<Rejection | undefined> {
  if (session.before.failures > 1 || failing.ending === 'timed_out') return undefined;
  const run = await runOn(session, snapshot, { label: 'Without the change once more', runs: session.after.runs });
  if (!run.isPass) return undefined;
  return {
    status: 'flaky',
    summary:
      'The command failed without the change at first, and passed without it later, so its pass says nothing for the change. Either a run leaves something outside the worktree that helps the next, or the bug shows only sometimes: then add --runs 20.',
  };
}

export function ranNothing({
  output,
  counts,
  ranNoTests,
  exitCode,
}: Pick<Execution, 'output' | 'counts' | 'ranNoTests' | 'exitCode'>): boolean {
  if (ranNoTests && exitCode === 0) return true;
  return NO_SUCH_UNITTEST.test(output) || (RAN_NOTHING.test(output) && !counts?.failed);
}

/** Whether the command names a test file that the change adds. It then fails on the base only for lack of that file. */
async function namesNewTest({ repository, base, change, invocation }: ProofSession): Promise<boolean> {
  const modules = [...invocation.words].map((word) => `/${word.replaceAll('.', '/')}/`);
  return (await listChanges(repository, base, change)).some(({ file, before }) => {
    if (before || !isCode(file) || roleOf(file, invocation) !== 'test') return false;
    const isModule = file.endsWith('.py') && modules.some((name) => name.includes(`/${path.posix.parse(file).name}/`));
    return isModule || invocation.paths.has(file) || invocation.paths.has(file.replace(/\.\w+$/, ''));
  });
}

/** The function or file that the change adds, if its tests fail on the old code only because that is missing. */
async function findAbsentName(session: ProofSession, run: Execution): Promise<string | undefined> {
  const { repository, hunks, invocation } = session;
  const absentIn = (line: string) => ABSENT.flatMap((pattern) => pattern.exec(line)?.slice(1) ?? []).find(Boolean);
  const lines = run.output.split('\n').filter((line) => line.length < 1000);
  if (lines.some((line) => FAILED_ASSERTION.test(line) && !absentIn(line))) return undefined;

  // If the error was raised in product code, the missing name is itself the bug.
  const frame = run.failure?.frames.find(({ in_project }) => in_project);
  const from = frame && path.posix.join(relativePath(repository.top, repository.root), frame.file);
  if (from && roleOf(from, invocation) === 'source' && !from.endsWith('.rs')) return undefined;

  const complaints = lines.filter((line) => NO_SUCH_FILE.test(line));
  const missed = (await listChanges(repository, session.base, session.change))
    .flatMap(({ file, before }) => (before || roleOf(file, invocation) !== 'source' ? [] : path.posix.basename(file)))
    .find((name) => complaints.some((line) => line.split(/[\s'":/\\]/).includes(name)));
  if (missed) return missed;

  const product = hunks.filter(({ file }) => roleOf(file, invocation) === 'source');
  const added = new Set(
    product.flatMap(({ file, added }) => [file, ...added.map(({ text }) => text)].join(' ').split(/[^\w$]+/)),
  );
  return lines
    .flatMap((line) => absentIn(line) ?? [])
    .map(
      (name) =>
        name
          .replace(/\.[cm]?[jt]sx?$/, '')
          .split(/[^\w$]+/)
          .findLast(Boolean) ?? '',
    )
    .find((name) => name && added.has(name));
}
