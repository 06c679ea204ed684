import path from 'node:path';
import * as z from 'zod/mini';
import { listFiles, readInSnapshot } from '../git/files.js';
import type { Repository } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import type { RoleHints } from '../system/file-roles.js';
import { parseJson } from '../system/files.js';
import { relativePath } from '../system/paths.js';
import { makeSections } from '../system/sections.js';
import { splitCommands } from '../system/shell.js';

/** What a command reaches through package scripts, make targets and shell scripts. Paths are from the top. */
export interface Invocation extends RoleHints {
  /** The command lines, one after the other. */
  text: string;
}

const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml|Gemfile|pom\.xml)$/;
const STARTS_TESTS =
  /^[^#\n]*(?:\b(?:pytest|unittest|jest|vitest|mocha|rspec|phpunit)\b|\b(?:npm|pnpm|yarn|bun|run|node|go|cargo|make|dotnet|mvn|gradlew?) (?:--)?test|\btests?\/|\btest_\w+\.|[\s/._-](?:test|spec)\.\w)/m;
const LOADS_TESTS =
  /\b(?:require|import|spawn|exec|fork|run)\w*\b.{0,200}['"`/ ](?:test|[\w-]+[._](?:test|spec)|test[_-]\w+)\.(?:[cm]?[jt]s|py)['"`]|\brequire\(['"][./]+\/test['"]/;
const scriptsSchema = z.object({ scripts: z.record(z.string(), z.string()) });

export async function readInvocation(
  repository: Repository,
  snapshot: Snapshot,
  given: { commands: string[]; cwd: string; testFiles?: string[] },
): Promise<Invocation> {
  const { top, root } = repository;
  const files = await listFiles(repository, snapshot);
  const read = async (file: string) => (files.has(file) && (await readInSnapshot(repository, snapshot, file))) || '';
  const start = relativePath(top, given.cwd);
  const packages = [...files.keys()].filter((file) => MANIFEST.test(file)).map((file) => file.replace(MANIFEST, ''));
  const around = packages.filter((folder) => `${start}/`.startsWith(`${folder}/`)).sort();
  const packageFolder = around.at(-1) ?? '';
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
        if (packages.includes(file) || files.has(`${file}/Makefile`)) folders.add(file);
        const script =
          invocation.paths.has(file) || !/\.(?:(?:ba)?sh|[cm]?js|py)$|(?:^|\/)[\w-]+$/.test(file)
            ? ''
            : await read(file);
        invocation.paths.add(file);
        if (isRunner(file, script)) invocation.testFiles.add(file);
        if (!(/sh$/.test(file) || /^#!.*sh\b/.test(script)) || !STARTS_TESTS.test(script)) continue;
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
    .flatMap((word) => [...word.split(/[\s"'`;&|()<>=,]+/), word].map((part) => part.replace(/^@/, '')))
    .filter(Boolean);
}

async function readRecipes(folder: string, read: (file: string) => Promise<string>): Promise<[string, string][]> {
  const manifest = parseJson((await read(path.posix.join(folder, 'package.json'))).trim());
  const rules = makeSections(await read(path.posix.join(folder, 'Makefile')));
  return [
    ...Object.entries(z.safeParse(scriptsSchema, manifest).data?.scripts ?? {}),
    // Only the recipes: a prerequisite such as `build` makes the product, and may be what a fix mends.
    ...rules.map(({ name, text }): [string, string] => [name, text.slice(text.indexOf('\n') + 1)]),
  ];
}
