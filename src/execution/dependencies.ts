import path from 'node:path';
import * as z from 'zod/mini';
import { listChanges } from '../git/changes.js';
import { readVersion } from '../git/files.js';
import { fromRoot, type Repository } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import { parseJson } from '../system/files.js';
import { iniSections } from '../system/sections.js';

/** Go, Cargo, Maven and Gradle fetch what a manifest names as they run, so theirs are not listed. */
const LOCK_FILE =
  /^(?:package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lock|(?:poetry|uv|pdm|Pipfile|Gemfile|composer)\.lock)$/;
const REQUIREMENTS = /(?:^|\/)(?:[\w-]*requirements[\w.-]*|requirements\/[\w.-]+|constraints)\.txt$/;
const NODE_KEYS = /^(?:(?:dev|optional)D|d)ependencies$|^(?:overrides|resolutions|pnpm)$/;
const PYTHON_LIST =
  /\b(?:dependencies|install_requires)\s*=\s*(?:\[(?:[^\]"']|"[^"]*"|'[^']*')*\]|(?:\r?\n[ \t]+\S.*)+)/g;

/** The files, from the project's root, by which two snapshots ask for different packages. */
export async function findDependencyChanges(repository: Repository, from: Snapshot, to: Snapshot): Promise<string[]> {
  const changed: string[] = [];
  for (const { file, before, after } of await listChanges(repository, from, to)) {
    const read = readerFor(file);
    // A new lock file or list only writes down what is installed already.
    if (!read || !before || !after) continue;
    const [old, next] = [await readVersion(repository, before), await readVersion(repository, after)];
    if (read(old) !== read(next)) changed.push(fromRoot(repository, file));
  }
  return changed;
}

function readerFor(file: string): ((text: string) => string) | undefined {
  const name = path.posix.basename(file);
  const bare = (text: string) => text.replace(/(?:^|\s)#.*/gm, '').replace(/[\s'",]/g, '');
  if (name === 'package.json') return (text) => nodeDependencies(parseJson(text.slice(text.indexOf('{'))));
  if (name === 'package-lock.json') return lockedPackages;
  if (LOCK_FILE.test(name) || REQUIREMENTS.test(file)) return bare;
  if (!/^(?:pyproject\.toml|setup\.(?:py|cfg))$/.test(name)) return undefined;
  return (text) => {
    const tables = iniSections(text).filter((table) => /dependenc|extras_require/.test(table.name));
    return bare([...(text.match(PYTHON_LIST) ?? []), ...tables.map((table) => table.text)].join('\n'));
  };
}

function nodeDependencies(manifest: unknown): string {
  const groups = entriesOf(manifest).filter(([key]) => NODE_KEYS.test(key));
  const wanted = groups.flatMap(([, group]) => entriesOf(group).map((entry) => JSON.stringify(entry)));
  return wanted.sort().join();
}

/** The lock file repeats the project's own name and version, which may change freely. */
function lockedPackages(text: string): string {
  const lock = Object.fromEntries(entriesOf(parseJson(text)));
  return JSON.stringify(entriesOf(lock.packages ?? lock.dependencies).filter(([folder]) => folder !== ''));
}

function entriesOf(value: unknown): [string, unknown][] {
  return Object.entries(z.safeParse(z.looseObject({}), value).data ?? {});
}
