import path from 'node:path';
import type { Selection, TestName } from '../execution/reporters/inspection.js';
import type { RunnerName } from '../execution/reporters/protocol.js';
import { fromFileUrl, toSlashes } from '../system/paths.js';

/** A test of node:test may hold others. It runs when one of them is selected, and they all run when it is. */
export function isSelected(selection: Selection | undefined, test: TestName): boolean {
  const holds = (outer: string, inner: string) => inner === outer || inner.startsWith(`${outer} > `);
  const isRelated = ({ name, file }: TestName) =>
    (holds(name, test.name) || holds(test.name, name)) && isSameFile(file, test.file);
  return selection?.tests?.some(isRelated) ?? true;
}

export function isSameFile(one: string | undefined, other: string | undefined): boolean {
  return !one || !other || path.relative(fromFileUrl(one), fromFileUrl(other)) === '';
}

/** Keeps a runner from loading the files that hold no selected test. */
export function skipFiles({ skippedFiles, tests = [] }: Selection, program: RunnerName | undefined): void {
  if (process.env.NODE_TEST_CONTEXT && skippedFiles.some((file) => isSameFile(file, process.argv[1] ?? '.')))
    process.exit(0);
  // Jest and Vitest start with the files that failed last time, which would change the order between two runs.
  const inFixedOrder = tests.some(({ file }) => file !== tests[0]?.file) ? ['--no-cache'] : [];
  const files = skippedFiles.map(toSlashes);
  const options: Partial<Record<RunnerName, string[]>> = {
    jest: [...inFixedOrder, ...jestOptions(files)],
    vitest: [...inFixedOrder, ...files.map((file) => `--exclude=${asGlob(path.relative('.', file))}`)],
    mocha: files.flatMap((file) => [file, path.relative('.', file)]).map((file) => `--ignore=${asGlob(file)}`),
  };
  const end = process.argv.includes('--') ? process.argv.indexOf('--') : process.argv.length;
  process.argv.splice(end, 0, ...((program && options[program]) ?? []));
}

/** The option replaces the project's own list, so it may let other files in. The selection of tests skips all of theirs. */
function jestOptions(files: string[]): string[] {
  const patterns = [...files.map((file) => `${file.replace(/[^\w/-]/g, '.')}$`), '/node_modules/'];
  return files.length > 0 ? patterns.map((pattern) => `--testPathIgnorePatterns=${pattern}`) : [];
}

function asGlob(file: string): string {
  return toSlashes(file).replace(/[()[\]{}*!+@,]/g, '?');
}
