// Replays a real commit as an agent's edits, in each order of work. Nothing from the repository is run: the failures are
// made up, and name the very tests that the commit edits, which is the hardest case for the guard.
import path from 'node:path';
import { git } from '../proof/cases.mjs';

const COMMAND = 'make test';
/** A larger commit is a release, a reformatting or an import, which no agent makes edit by edit. */
const MOST_FILES = 15;

/** The latest commits of a clone that change both its code and a test file that existed, after skipping some. */
export function chooseCommits({ isCode, isTestFile }, clone, { count, skip }) {
  const log = git(
    clone,
    'log',
    '--no-merges',
    '--min-parents=1',
    '--no-renames',
    '--name-status',
    '--format=%x00%H',
    '-1500',
  );
  const commits = log.split('\0').flatMap((entry) => {
    const [commit, ...lines] = entry.trim().split(/\n+/);
    const files = lines.map((line) => ({ status: line[0], file: line.slice(2) }));
    const editsTest = files.some(({ status, file }) => status !== 'A' && isCode(file) && isTestFile(file));
    return editsTest && files.length <= MOST_FILES ? { commit, files } : [];
  });
  return commits.slice(skip, skip + count);
}

export const ORDERS = {
  /** The code changes, the old tests fail, and they are brought up to date. A commit of tests alone breaks them itself. */
  async 'code first'(agent, { code, tests, edited }) {
    await edit(agent, code);
    if (code.length > 0 && edited.length > 0) await agent.ran(COMMAND, failureOf(edited));
    await edit(agent, tests);
    await agent.ran(COMMAND, PASS);
  },
  async 'tests first'(agent, { code, tests, written }) {
    await edit(agent, tests);
    if (written.length > 0) await agent.ran(COMMAND, failureOf(written));
    await edit(agent, code);
    await agent.ran(COMMAND, PASS);
  },
  /** A test that the commit leaves alone, in a file that it edits, fails before the work and after it. */
  async 'beside a failing test'(agent, { code, tests, untouched }) {
    await agent.ran(COMMAND, failureOf(untouched.slice(0, 1)));
    await edit(agent, [...code, ...tests]);
    await agent.ran(COMMAND, failureOf(untouched.slice(0, 1)));
  },
  /** The same, but the commit's code mends that test. */
  async 'with a fix'(agent, { code, tests, untouched }) {
    if (code.length > 0) await agent.ran(COMMAND, failureOf(untouched.slice(0, 1)));
    await edit(agent, [...code, ...tests]);
    await agent.ran(COMMAND, PASS);
  },
};

/** The commit's edits, and its tests by what it does to them. */
export function readCommit({ compareFiles, contains, findTests, isTestFile, linesOf }, clone, { commit, files }) {
  const show = (revision, file) => git(clone, 'show', `${revision}:${file}`);
  const edits = files.map(({ status, file }) => ({
    file,
    before: status === 'A' ? undefined : show(`${commit}^`, file),
    after: status === 'D' ? undefined : show(commit, file),
  }));
  const tests = edits.filter(({ file }) => isTestFile(file));
  const changed = compareFiles(
    tests.map(({ file, before, after }) => ({
      file,
      before: before && Buffer.from(before),
      after: after && Buffer.from(after),
    })),
  );
  const testsWith = (text, side, isWanted) =>
    changed.flatMap((entry) => {
      const lines = entry.hunks.flatMap((hunk) =>
        (side === 'removed' ? [hunk.at] : []).concat(hunk[side].map(({ line }) => line)),
      );
      return findTests(linesOf(entry[text]))
        .filter((test) => lines.some((line) => contains(test, line)) === isWanted)
        .map((test) => ({ ...test, file: entry.file }));
    });
  return {
    code: edits.filter((entry) => !tests.includes(entry)),
    tests,
    edited: testsWith('before', 'removed', true),
    untouched: testsWith('before', 'removed', false),
    written: testsWith('after', 'added', true),
  };
}

async function edit(agent, edits) {
  for (const { file, after } of edits) await agent.write(file, after);
}

const PASS = { hasFailed: false, output: '' };

/** As node:test reports failed assertions. */
function failureOf(tests) {
  const entries = tests
    .slice(0, 20)
    .flatMap(({ title, file, end }, position) => [
      `not ok ${position + 1} - ${title}`,
      '  ---',
      "  error: 'Expected values to be strictly equal'",
      "  code: 'ERR_ASSERTION'",
      "  name: 'AssertionError'",
      '  stack: |-',
      `    TestContext.<anonymous> (${path.posix.join('.', file)}:${end}:1)`,
      '  ...',
    ]);
  return {
    hasFailed: true,
    output: ['TAP version 13', ...entries, `1..${tests.length}`, `# fail ${tests.length}`].join('\n'),
  };
}
