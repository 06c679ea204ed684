import path from 'node:path';
import { listFiles, readInSnapshot } from '../../git/files.js';
import { type Repository, workingFolder } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import { parseJson } from '../../system/files.js';
import { relativePath } from '../../system/paths.js';
import { findProjectPython, SYSTEM_PYTHON } from '../../system/platform/python.js';
import { textAt, valueAt } from '../../system/values.js';
import { readInvocation } from '../invocation.js';
import type { Reproduction } from '../reproduction.js';
import { findSelector, quoteIfNeeded, type Selector, TESTS_PLACEHOLDER, withTests } from './selection.js';
import { readSuiteSettings } from './settings.js';

/** The value of `suite` that asks dejabug to find the project's tests. */
export const AUTO_SUITE = 'auto';

/** A project's wider tests. Its commands run in the reproduction's folder. */
export interface Suite {
  /** Runs all of them. */
  command: string;
  /** The reproduction's command runs the same tests. */
  isReproduction: boolean;
  /** How to run some of them, where that is known. Files are given from the top of the repository. */
  some?: { accepts(file: string): boolean; command(files: string[]): string };
  /** Set for a suite that dejabug found, which may be cut short. */
  budgetMs?: number;
}

/** How the tests of one folder are run, from that folder. */
interface Recipe {
  command: string;
  /** The text of the package script that `command` starts. */
  script?: string;
  selector?: Selector | undefined;
}

interface Folder {
  has(name: string): boolean;
  read(name: string): Promise<string>;
  /** Whether this folder or one above it has the file. */
  isUnder(name: string): boolean;
}

const TEST_SCRIPTS = ['test', 'test:unit', 'test:ci', 'unit'];
const UNFIT_SCRIPT = /no test specified|--watch(?:All)?(?![\w=-])|\bnodemon\b/;
const PYTHON_MARKS = ['pytest.ini', 'conftest.py', 'pyproject.toml', 'setup.cfg', 'setup.py', 'tox.ini'];
/** Build tools that have one usual test command, by the file that marks their project. */
const CONVENTIONS = {
  'go.mod': 'go test ./...',
  'Cargo.toml': 'cargo test',
  mvnw: './mvnw test',
  'pom.xml': 'mvn test',
  gradlew: './gradlew test',
  'mix.exs': 'mix test',
  '.rspec': 'bundle exec rspec',
  'phpunit.xml': 'vendor/bin/phpunit',
  'phpunit.xml.dist': 'vendor/bin/phpunit',
  'deno.json': 'deno test',
  'Package.swift': 'swift test',
};

/**
 * The suite of a reproduction. For `auto` it comes from the settings, or else from the scripts and manifests around
 * the command's folder, or else around the `changed` files, which are given from the top.
 */
export async function findSuite(
  repository: Repository,
  snapshot: Snapshot,
  request: Pick<Reproduction, 'command' | 'cwd' | 'suite'>,
  changed: string[] = [],
): Promise<Suite | undefined> {
  const { command, suite } = request;
  if (suite !== AUTO_SUITE) return suite ? { command: suite, isReproduction: isSameLine(suite, command) } : undefined;
  const { top, root } = repository;
  const cwd = relativePath(top, workingFolder(repository, request));
  const settings = readSuiteSettings(root);
  const describe = (folder: string, recipe: Recipe): Suite => {
    const whole = inFolder(cwd, folder, recipe.command);
    const isReproduction = isSameLine(whole, command) || (folder === cwd && isSameLine(recipe.script ?? '', command));
    // The user's own way to start the runner is known to work, unless it changes folder first.
    const own = settings.command || /\bcd /.test(command) ? undefined : findSelector(command);
    const some = own ? select(cwd, cwd, own) : recipe.selector && select(cwd, folder, recipe.selector);
    return { command: whole, isReproduction, some, budgetMs: settings.budget_seconds * 1000 };
  };
  if (settings.command) return describe(relativePath(top, root), readSetting(settings.command));

  const files = await listFiles(repository, snapshot);
  for (const name of new Set([cwd, ...changed.map(path.posix.dirname)].flatMap(upwardFrom))) {
    const folder: Folder = {
      has: (file) => files.has(path.posix.join(name, file)),
      read: async (file) => (await readInSnapshot(repository, snapshot, path.posix.join(name, file))) ?? '',
      isUnder: (file) => upwardFrom(name).some((above) => files.has(path.posix.join(above, file))),
    };
    const isPython = /\b(?:python[\d.]*|pytest)\b/.test(command);
    const script = isPython ? undefined : await findScript(folder);
    if (script?.script) {
      const { text } = await readInvocation(repository, snapshot, {
        commands: [script.command],
        cwd: `${top}/${name}`,
      });
      const selector = findSelector(text);
      script.selector = selector && { ...selector, template: throughPackageManager(selector.template, folder) };
    }
    const recipe = script ?? (await findTarget(folder)) ?? findConvention(folder, command, path.join(top, name));
    if (recipe) return describe(name, recipe);
  }
  // A project without a manifest: the user's runner finds the tests by itself.
  const bare = /\bcd /.test(command) ? undefined : findSelector(command);
  return bare && describe(cwd, { command: withTests(bare.template, []) });
}

function readSetting(command: string): Recipe {
  if (!command.includes(TESTS_PLACEHOLDER)) return { command };
  return {
    command: withTests(command, []),
    selector: { template: command, takes: findSelector(command)?.takes ?? /./ },
  };
}

async function findScript(folder: Folder): Promise<Recipe | undefined> {
  const scripts = valueAt(parseJson((await folder.read('package.json')).trim()), 'scripts');
  const name = TEST_SCRIPTS.find((name) => textAt(scripts, name) && !UNFIT_SCRIPT.test(textAt(scripts, name)));
  const manager = packageManagerOf(folder);
  const verb = name === 'test' && manager !== 'bun' ? '' : 'run ';
  return name ? { command: `${manager} ${verb}${name}`, script: textAt(scripts, name) } : undefined;
}

/** npm comes with Node and can run the scripts of any package whose dependencies lie in node_modules. */
function packageManagerOf({ isUnder }: Folder): string {
  if (isUnder('.yarnrc.yml')) return 'yarn';
  return isUnder('bun.lock') || isUnder('bun.lockb') ? 'bun' : 'npm';
}

/** A script finds its runner in node_modules, which a plain shell does not. PowerShell would swallow a `--` here. */
function throughPackageManager(template: string, folder: Folder): string {
  const start = { yarn: 'yarn', bun: 'bun run' }[packageManagerOf(folder)] ?? 'npx --no-install';
  return template.replace(/^((?:\w+=(?:"[^"]*"|'[^']*'|\S*) )*)(?![\w]+=|(?:node|npx|yarn|pnpm|bun) )/, `$1${start} `);
}

async function findTarget({ read }: Folder): Promise<Recipe | undefined> {
  for (const [file, program] of Object.entries({ Makefile: 'make', justfile: 'just' })) {
    const text = await read(file);
    const target = ['test', 'tests', 'check'].find((name) => new RegExp(`^${name} *:(?!=)`, 'm').test(text));
    if (target) return { command: `${program} ${target}` };
  }
  return undefined;
}

function findConvention({ has }: Folder, userCommand: string, checkoutFolder: string): Recipe | undefined {
  const own = findSelector(userCommand);
  const convention = Object.entries(CONVENTIONS).find(([file]) => has(file))?.[1];
  const isPython = PYTHON_MARKS.some(has);
  if (isPython && own?.takes.test('test_a.py')) return { command: withTests(own.template, []), selector: own };
  const python = findProjectPython(checkoutFolder);
  const command =
    convention ??
    (isPython ? `${python ?? /\S*python[\d.]*(?= )/.exec(userCommand)?.[0] ?? SYSTEM_PYTHON} -m pytest` : undefined);
  return command ? { command, selector: findSelector(command) } : undefined;
}

function select(cwd: string, folder: string, { template, takes }: Selector): Suite['some'] {
  const fromFolder = (file: string) => path.posix.relative(`/${folder}`, `/${file}`);
  return {
    accepts: (file) => takes.test(file) && (folder === '' || file.startsWith(`${folder}/`)),
    command: (files) => inFolder(cwd, folder, withTests(template, files.map(fromFolder))),
  };
}

function inFolder(cwd: string, folder: string, command: string): string {
  return folder === cwd ? command : `cd ${quoteIfNeeded(path.posix.relative(`/${cwd}`, `/${folder}`))} && ${command}`;
}

/** A folder and those above it, up to the top, which is ''. */
function upwardFrom(folder: string): string[] {
  const parts = folder.split('/').filter((part) => part && part !== '.');
  return [...parts.map((_, count) => parts.slice(0, parts.length - count).join('/')), ''];
}

function isSameLine(one: string, other: string): boolean {
  const plain = (line: string) =>
    line
      .replace(/\s*2>&1|\s*\| *tail\b.*|^npx /g, '')
      .replace(/\b(?:npm|pnpm|yarn) (?:run )?t(?:est)?\b/, 'npm test')
      .trim();
  return plain(one) === plain(other);
}
