import path from 'node:path';
import { listFiles, readInSnapshot } from '../git/files.js';
import type { Repository } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import type { RoleHints } from '../system/file-roles.js';
import { parseJson } from '../system/files.js';
import { relativePath } from '../system/paths.js';
import { makeSections } from '../system/sections.js';
import { splitCommands } from '../system/shell.js';
import { textAt, valueAt } from '../system/values.js';

/** What a command reaches through package scripts, make targets and shell scripts. Paths are from the top. */
export interface Invocation extends RoleHints {
  /** The command lines, one after the other. */
  text: string;
}

/** The files of a snapshot or of the checkout, by their paths from `top`. */
export interface Tree extends Pick<Repository, 'top' | 'root'> {
  has(file: string): boolean;
  read(file: string): Promise<string | undefined>;
}

interface Commands {
  commands: string[];
  cwd: string;
  testFiles?: string[];
}

const MANIFESTS = ['package.json', 'pyproject.toml', 'setup.py', 'go.mod', 'Cargo.toml', 'Gemfile', 'pom.xml'];
const STARTS_TESTS =
  /^[^#\n]*(?:\b(?:pytest|unittest|jest|vitest|mocha|rspec|phpunit)\b|\b(?:npm|pnpm|yarn|bun|run|node|go|cargo|make|dotnet|mvn|gradlew?) (?:--)?test|\btests?\/|\btest_\w+\.|[\s/._-](?:test|spec)\.\w)/m;
const LOADS_TESTS =
  /\b(?:require|import|spawn|exec|fork|run)\w*\b.{0,200}['"`/ ](?:test|[\w-]+[._](?:test|spec)|test[_-]\w+)\.(?:[cm]?[jt]s|py)['"`]|\brequire\(['"][./]+\/test['"]/;

export async function readInvocation(repository: Repository, snapshot: Snapshot, given: Commands): Promise<Invocation> {
  const { top, root } = repository;
  const files = await listFiles(repository, snapshot);
  const read = (file: string) => readInSnapshot(repository, snapshot, file);
  return followCommands({ top, root, has: (file) => files.has(file), read }, given);
}

/** Hooks call this too, so it starts no process and loads no schema. */
export async function followCommands(tree: Tree, given: Commands): Promise<Invocation> {
  const { top, root, has } = tree;
  const read = async (file: string) => (has(file) && (await tree.read(file))) || '';
  const isPackage = (folder: string) => MANIFESTS.some((name) => has(path.posix.join(folder, name)));
  const start = relativePath(top, given.cwd);
  const around = start.split('/').map((_, depth, names) => names.slice(0, depth + 1).join('/'));
  const packageFolder = around.findLast(isPackage) ?? '';
  const folders = new Set([start, packageFolder]);
  const invocation: Invocation = {
    text: '',
    words: new Set(),
    paths: new Set(),
    testFiles: new Set(given.testFiles?.map((file) => relativePath(top, path.resolve(root, file)))),
    packageFolder: packageFolder && `${packageFolder}/`,
  };

  const pending = [...given.commands];
  const seen = new Set<string>();
  const recipes = new Map<string, [string, string][]>();
  for (let line = pending.shift(); line !== undefined; line = pending.shift()) {
    if (seen.has(line)) continue;
    seen.add(line);
    invocation.text += `${line}\n`;
    for (const word of wordsOf(line)) {
      invocation.words.add(word);
      for (const folder of [...folders]) {
        const file = relativePath(top, path.resolve(top, folder, word.replace(/::.*/, '')));
        // As in `cd api`, `make -C api` or `npm --prefix api`.
        if (isPackage(file) || has(`${file}/Makefile`)) folders.add(file);
        const script =
          invocation.paths.has(file) || !/\.(?:(?:ba)?sh|[cm]?js|py)$|(?:^|\/)[\w-]+$/.test(file)
            ? ''
            : await read(file);
        invocation.paths.add(file);
        if (isRunner(file, script)) invocation.testFiles.add(file);
        if (!(/\.(?:ba)?sh$/.test(file) || /^#!.*sh\b/.test(script)) || !STARTS_TESTS.test(script)) continue;
        invocation.testFiles.add(file);
        pending.push(script);
      }
    }
    for (const folder of folders) {
      const known = recipes.get(folder) ?? (await readRecipes(folder, read));
      recipes.set(folder, known);
      pending.push(...known.filter(([name]) => reaches(invocation, name)).map(([, recipe]) => recipe));
    }
  }
  return invocation;
}

/** Whether the command runs the package script or make target of this name. */
export function reaches({ words }: Pick<Invocation, 'words'>, name: string): boolean {
  return words.has(name) || words.has(name.replace(/^(?:pre|post)/, '')) || (name === 'test' && words.has('t'));
}

/** Whether the file is a home-made test runner, such as a run-all.js that loads test files. */
function isRunner(file: string, script: string): boolean {
  return /(?:^|\/)(?:run|all|suite)[\w-]*\.(?:[cm]?js|py)$/.test(file) && LOADS_TESTS.test(script);
}

/** Each word, and its parts too: a word may be `--config=a.js` or a whole command for `sh -c`. Make allows a leading `@`. */
function wordsOf(line: string): string[] {
  const words = splitCommands(line).flatMap(({ words }) => words);
  return words
    .flatMap((word) => [...new Set([...word.split(/[\s"'`;&|()<>=,]+/), word])].map((part) => part.replace(/^@/, '')))
    .filter(Boolean);
}

async function readRecipes(folder: string, read: (file: string) => Promise<string>): Promise<[string, string][]> {
  const scripts = valueAt(parseJson((await read(path.posix.join(folder, 'package.json'))).trim()), 'scripts');
  const rules = makeSections(await read(path.posix.join(folder, 'Makefile')));
  return [
    ...Object.keys(scripts ?? {}).map((name): [string, string] => [name, textAt(scripts, name)]),
    // Only the recipes: a prerequisite such as `build` makes the product, and may be what a fix mends.
    ...rules.map(({ name, text }): [string, string] => [name, text.slice(text.indexOf('\n') + 1)]),
  ];
}
