import path from 'node:path';
import { MAGIC_PATHS } from '../../git/command.js';
import { listFiles } from '../../git/files.js';
import type { Repository } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import { isCode, roleOf } from '../../system/file-roles.js';

/** Code among the tests that is not run as a test, and tests that need more than a checkout. */
const NOT_RUN_ALONE =
  /(?:^|\/)(?:fixtures?|__fixtures__|testdata|helpers?|support|utils?|e2e|cypress|integration|node_modules)\/|\.(?:d|test-d|cy|e2e)\.\w+$/i;
/** Usually shared code, though test/utils.js may also be the tests of utils.js. */
const HELPER_NAME = /(?:^|\/)(?:_[^/]*|(?:test[._-]?)?(?:helpers?|utils?|setup|common)\.\w+)$/i;
/** File names that say nothing, so that their folder's name is used instead. */
const GENERIC_NAME = /^(?:index|__init__|main|mod|lib)$/;
/** Bounds the command line of `git grep`. */
const MOST_NAMES = 50;
/** Each sign of nearness outweighs all of those below it. A folder shared with a changed file counts 1. */
const WEIGHTS = { isChanged: 1000, isNamesake: 100, mentionsChange: 10 };

/** Whether a runner can be given this file as a test. One with a helper's name must be known to declare tests. */
export function isRunnableTest(file: string, { declaresTests = false } = {}): boolean {
  return (
    isCode(file) && roleOf(file) === 'test' && !NOT_RUN_ALONE.test(file) && (declaresTests || !HELPER_NAME.test(file))
  );
}

/** The test files that `accepts` allows, those nearest the changed files first. Paths are from the top. */
export async function rankTests(
  repository: Repository,
  snapshot: Snapshot,
  { changed, accepts }: { changed: string[]; accepts(file: string): boolean },
): Promise<string[]> {
  const files = [...(await listFiles(repository, snapshot)).keys()];
  const tests = files.filter((file) => /test|spec/i.test(file) && accepts(file) && isRunnableTest(file));
  const sources = changed.filter((file) => roleOf(file) === 'source' && isCode(file));
  const names = [...new Set(sources.map(subjectOf))].filter(Boolean).slice(0, MOST_NAMES);
  const mentioning = await findMentions(repository, snapshot, names);
  const folders = new Set(sources.flatMap((file) => path.posix.dirname(file).split('/')));
  const scoreOf = (file: string) =>
    (changed.includes(file) ? WEIGHTS.isChanged : 0) +
    (names.includes(subjectOf(file)) ? WEIGHTS.isNamesake : 0) +
    (mentioning.has(file) ? WEIGHTS.mentionsChange : 0) +
    file.split('/').filter((folder) => folders.has(folder)).length;
  return tests
    .map((file) => ({ file, score: scoreOf(file) }))
    .sort((a, b) => b.score - a.score)
    .map(({ file }) => file);
}

/** `cart` for src/cart.js, cart/index.js, test_cart.py and cart.spec.ts alike. */
export function subjectOf(file: string): string {
  const { dir, name } = path.posix.parse(file);
  const subject = name.replace(/^test[_-]|[._-](?:test|spec)$/g, '');
  return GENERIC_NAME.test(subject) ? path.posix.basename(dir) : subject;
}

async function findMentions(repository: Repository, snapshot: Snapshot, names: string[]): Promise<Set<string>> {
  if (names.length === 0) return new Set();
  const args = ['grep', '-lzIwF', ...names.flatMap((name) => ['-e', name]), snapshot, '--', '*test*', '*spec*'];
  const { stdout } = await repository.attempt(args, { env: MAGIC_PATHS, isCached: true });
  return new Set(
    stdout
      .toString()
      .split('\0')
      .map((entry) => entry.slice(snapshot.length + 1)),
  );
}
