/**
 * What a file is for, judged by its path, which is relative and has `/`.
 * - `test`: a test, or a helper of tests
 * - `fixture`: data that tests read
 * - `setting`: what selects or runs tests, and their snapshots and mocks
 * - `source`: everything else
 */
type Role = 'test' | 'fixture' | 'setting' | 'source';

/** What the command under test reveals about files. Paths are from the top of the repository. */
export interface RoleHints {
  /** The words of the command and of the scripts that it starts, which include the names of scripts and targets. */
  words: Set<string>;
  /** The paths that those words would name, whether or not they exist. */
  paths: Set<string>;
  /** Scripts that start tests, and whatever else the caller counts as a test. */
  testFiles: Set<string>;
  /** The nearest package around the command, with a final `/`. Folder names above it say nothing about a file. */
  packageFolder: string;
}

export function roleOf(path: string, hints?: RoleHints): Role {
  const packageFolder = hints?.packageFolder ?? '';
  const file = path.startsWith(packageFolder) ? path.slice(packageFolder.length) : path;
  const name = file.slice(file.lastIndexOf('/') + 1);
  if (SETTING.test(name) || SETTING_FOLDER.test(file) || EXPECTED.test(file)) return 'setting';
  const checker = CHECKER_SETTING.exec(name)?.[1];
  if (checker && hints?.words.has(checker)) return 'setting';
  if (hints?.testFiles.has(path) || (isCode(name) && TEST_FILE.test(name))) return 'test';
  if (TEST_FOLDER.test(file) || OUTER_TEST_FOLDER.test(file)) return isCode(name) ? 'test' : 'fixture';
  // The patterns below are too loose to apply inside `src/` or `lib/`, where `test-results.ts` is product code.
  if (PRODUCT_FOLDER.test(file)) return 'source';
  if (OUTER_FIXTURE.test(file) && !isCode(name)) return 'fixture';
  // A file that is named like the target makes `make` skip it.
  if (hints?.words.has('make') && hints.paths.has(path) && /^(?:tests?|check)$/.test(name)) return 'setting';
  const isCheck = hints?.paths.has(path) && CHECK_SCRIPT.test(name) && (isCode(name) || !name.includes('.'));
  return isCheck || (isCode(name) && OUTER_TEST_FILE.test(name)) ? 'test' : 'source';
}

/** Tests, their data and their snapshots. A runner's configuration is left out, since a real bug may be fixed there. */
export function isTestFile(file: string): boolean {
  const role = roleOf(file);
  if (role !== 'setting') return role !== 'source';
  return TEST_FOLDER.test(file) || EXPECTED.test(file) || /(?:^|\/)conftest\.py$/.test(file);
}

/** Whether the file's own name marks it as a test, which is how most runners find theirs. */
export function isNamedAsTest(file: string): boolean {
  return isCode(file) && TEST_FILE.test(file.slice(file.lastIndexOf('/') + 1));
}

export function isCode(file: string): boolean {
  return CODE.test(file);
}

/** Files that exist to hold keys and passwords. Templates of them, such as `.env.example`, do not count. */
export function isCredentialsFile(file: string): boolean {
  return (
    !isCode(file) && CREDENTIALS.test(file) && !/[._-](?:example|sample|template|dist|defaults?)\b[^/]*$/i.test(file)
  );
}

/** Prose, lock files and the agents' own settings: changing them mends no program. */
export function isPaperwork(file: string): boolean {
  return PAPERWORK.test(file);
}

/** Files that list a project's dependencies and version. */
export function isManifest(file: string): boolean {
  return MANIFEST.test(file);
}

/** The files of a fix in which its bug can have been: not the changelog, manifests and tests that came with it. */
export function sourceFiles(files: string[]): string[] {
  return files.filter((file) => !isPaperwork(file) && !isManifest(file) && !isTestFile(file));
}

const MANIFEST =
  /(?:^|\/)(?:(?:package|composer)\.json|requirements[\w-]*\.txt|(?:pyproject|Cargo)\.toml|setup\.(?:py|cfg)|go\.mod|Gemfile|[\w-]+\.gemspec|pom\.xml|build\.gradle(?:\.kts)?)$/;
const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|scala|cs|php|swift|exs?|c|cc|cpp|h|sh|bash|bats|pl|t|lua|dart)$/;
const CREDENTIALS =
  /(?:^|\/)(?:\.env(?:rc|[._-][^/]*)?|\.dev\.vars|[._](?:npmrc|netrc|pypirc|pgpass|htpasswd|my\.cnf|git-credentials|dockercfg|vault[_-]pass\w*)|id_(?:rsa|dsa|ecdsa|ed25519)|kubeconfig|\.kube\/config|\.docker\/config\.json|\.?(?:credentials|secrets?|client_secret[^/]*|service[_-]?account[^/]*)(?:\.\w+)?\.(?:json|ya?ml|toml|ini|properties)|\.aws\/credentials)$|\.(?:env|pem|key|p8|p12|pfx|jks|keystore|kdbx|ppk|tfvars|tfstate(?:\.backup)?)$/i;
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
const PAPERWORK =
  /\.(?:md|mdx|rst|adoc|rdoc|lock|lockb)$|(?:^|\/)(?:readme|changelog|changes|news|history|release[_-]?notes|licen[cs]e|notice|authors|contributors)(?:\.txt)?$|(?:^|\/)(?:package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum)$|(?:^|\/)\.(?:claude|codex|changeset|git)\/|^docs?\//i;
