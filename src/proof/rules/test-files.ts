import type { Invocation } from '../../execution/invocation.js';
import { listChanges, readVersion, withContent } from '../../git/changes.js';
import type { Repository } from '../../git/repository.js';
import { editSnapshot, type FileEdits, type Snapshot } from '../../git/snapshot.js';
import { graftFor } from './mixed-files.js';

/** Tests and their helpers; what they read; what selects or runs them; and all the rest. */
export type Role = 'test' | 'fixture' | 'setting' | 'source';

const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|scala|cs|php|swift|exs?|c|cc|cpp|h|sh|bash|bats|pl|t|lua|dart)$/;
const PRODUCT_FOLDER = /(?:^|\/)(?:src|lib|app|pkg|internal|source)\//;
const TEST_FOLDER =
  /(?:^|\/)(?:tests?|__tests__|e2e|cypress|testdata|test[_-]?(?:utils?|helpers?|support)|__fixtures__)\//i;
const OUTER_TEST_FOLDER = /^(?:specs?|testing|fixtures)\//;
const TEST_FILE =
  /\.(?:test|spec|cy|test-d)\.\w+$|_test\.\w+$|_spec\.(?:rb|lua|[jt]s)$|^test_.*\.py$|^tests\.(?:py|rs)$|[a-z]Tests?\.(?:java|kt|cs|php|swift)$|^test[._-]?(?:[Uu]tils?|[Hh]elpers?|[Ss]etup)\./;
const OUTER_TEST_FILE = /(?:^|[._-])(?:run)?tests?[._-]/;
const CHECK_SCRIPT = /(?:^|[._-])(?:checks?|repro\w*|verify|smoke|spec|ci)(?:$|[._-])/;
const EXPECTED = /(?:^|\/)__snapshots__\/|\.(?:snap|snapshot|ambr|golden|expected)$|\.approved\.\w+$/;
const OUTER_FIXTURE = /(?:^|[/._-])(?:expected|golden|fixtures?|test[._-]?(?:cases|data))[/._-]|(?:^|\/)cases\.\w+$/i;
const SETTING =
  /^(?:conftest\.py|\.?pytest\.(?:ini|toml)|tox\.ini|noxfile\.py|\.coveragerc|(?:site|user)customize\.py|(?:pytest|unittest)\.py|(?:jest|vitest|playwright|cypress|ava|karma|wdio)[.-](?:[\w-]+\.)*(?:config|conf|setup|workspace)\.[\w.]+|setup[._-]?[Tt]ests?\.\w+|\.(?:mocharc|taprc|nycrc|c8rc|rspec)[\w.]*|mocha\.opts|jasmine\.json|phpunit\.xml(?:\.dist)?|nextest\.toml)$/;
const SETTING_FOLDER = /(?:^|\/)__mocks__\/|^(?:pytest|unittest)\/__(?:init|main)__\.py$/;
const CHECKER_SETTING = /^\.?(eslint|mypy|ruff|flake8|pylint|pyright|biome)(?:rc|ignore|config)?(?:\.|$)/;

export function roleOf(path: string, invocation: Invocation): Role {
  const { packageFolder } = invocation;
  const file = path.startsWith(packageFolder) ? path.slice(packageFolder.length) : path;
  const name = file.slice(file.lastIndexOf('/') + 1);
  if (SETTING.test(name) || SETTING_FOLDER.test(file) || EXPECTED.test(file)) return 'setting';
  const checker = CHECKER_SETTING.exec(name)?.[1];
  if (checker && invocation.words.has(checker)) return 'setting';
  if (invocation.testFiles.has(path) || (CODE.test(name) && TEST_FILE.test(name))) return 'test';
  if (TEST_FOLDER.test(file) || OUTER_TEST_FOLDER.test(file)) return CODE.test(name) ? 'test' : 'fixture';
  if (PRODUCT_FOLDER.test(file)) return 'source';
  if (OUTER_FIXTURE.test(file) && !CODE.test(name)) return 'fixture';
  // A file that is named like the target makes `make` skip it.
  if (invocation.words.has('make') && invocation.paths.has(path) && /^(?:tests?|check)$/.test(name)) return 'setting';
  const isCheck = invocation.paths.has(path) && CHECK_SCRIPT.test(name) && (CODE.test(name) || !name.includes('.'));
  return isCheck || (CODE.test(name) && OUTER_TEST_FILE.test(name)) ? 'test' : 'source';
}

export function isCode(file: string): boolean {
  return CODE.test(file);
}

/**
 * The product of one snapshot with the tests of another, and the settings that select or run them.
 * A fixture that only `product` has stays, since a missing one may have been the bug.
 */
export async function swapTests(
  repository: Repository,
  invocation: Invocation,
  { product, tests }: { product: Snapshot; tests: Snapshot },
): Promise<Snapshot> {
  const edits: FileEdits = new Map();
  for (const { file, before: own, after: other } of await listChanges(repository, product, tests)) {
    const role = roleOf(file, invocation);
    if (role !== 'source') {
      if (other || role !== 'fixture') edits.set(file, other);
      continue;
    }
    const graft = graftFor(file, invocation);
    if (!graft || !own) continue;
    const text = graft(await readVersion(repository, own), await readVersion(repository, other));
    if (text !== undefined) edits.set(file, text ? withContent(own, text) : undefined);
  }
  return editSnapshot(repository, product, edits);
}
