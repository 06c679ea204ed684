import type { Hunk } from '../git/patch.js';
import { isNamedAsTest, roleOf } from '../system/file-roles.js';
import { type Fault, LONGEST_LINE } from './fault.js';
import { DECLARATION } from './test-edits.js';

/** Options and settings of test runners that leave tests out. */
const EXCLUSION =
  /--deselect\b|\bpytest\b.*--ignore\b|\baddopts\b.*--ignore\b|\bcollect_ignore|\s-k\s*\\?['"]?not |\btestPathIgnorePatterns\b|\btestIgnore\b|--(?:test-skip-pattern|grep-invert)\b/;
const MIXED_FILE = /(?:^|\/)(?:package\.json|pyproject\.toml|setup\.cfg|Makefile)$/;
const FUNCTION_NAME = /^\s*(?:async )?(?:def|func) (\w+)/;

/**
 * Finds the new lines of a runner's settings that leave tests out. It is for a caller that runs nothing: the prover
 * learns the same by running the original settings.
 */
export function findExclusions(hunks: Hunk[]): Fault[] {
  const essence = (text: string) => text.replace(/[\s'",;]/g, '');
  const moved = new Set(hunks.flatMap(({ removed }) => removed.map(({ text }) => essence(text))));
  return hunks
    .filter(({ file }) => roleOf(file) === 'setting' || MIXED_FILE.test(file))
    .flatMap(({ file, added, removed }) =>
      added
        .filter(({ text }) => text.length < LONGEST_LINE && EXCLUSION.test(text) && !moved.has(essence(text)))
        // A list that only got shorter leaves out fewer tests than before.
        .filter(({ text }) => !removed.some((old) => EXCLUSION.test(old.text) && old.text.length >= text.length))
        .map((line) => ({ file, ...line, problem: 'leaves tests out' })),
    );
}

/** Finds tests that keep their code, under a name of the file or the function that their runner no longer looks for. */
export function findRenamedTests(hunks: Hunk[]): Fault[] {
  const problem = 'has a test under a name that its runner does not look for';
  const tests = hunks.filter(({ file }) => roleOf(file) === 'test');
  const gone = new Set(
    tests.flatMap(({ file, removed }) => (isNamedAsTest(file) ? removed : [])).map(({ text }) => text),
  );
  const nameOf = (text: string) => FUNCTION_NAME.exec(text)?.[1]?.toLowerCase() ?? '';
  return tests.flatMap(({ file, added, removed }) => {
    // A test that becomes a helper of new tests still runs.
    const lost = added.some(({ text }) => DECLARATION.test(text))
      ? []
      : removed.flatMap(({ text }) => (DECLARATION.test(text) && nameOf(text)) || []);
    const renamed = added.find(({ text }) =>
      DECLARATION.test(text)
        ? gone.has(text) && !isNamedAsTest(file)
        : lost.some((name) => nameOf(text).endsWith(name)),
    );
    return renamed ? { file, ...renamed, problem } : [];
  });
}
