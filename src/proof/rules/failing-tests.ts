import path from 'node:path';
import type { TestFile } from '../../cheats/literals.js';
import type { Execution } from '../../execution/execute.js';
import { listFiles, readInSnapshot } from '../../git/files.js';
import { toTop } from '../../git/repository.js';
import { isCode, roleOf } from '../../system/file-roles.js';
import { splitCommands } from '../../system/shell.js';
import { MEGABYTE } from '../../system/units.js';
import type { ProofSession, Sides } from '../session.js';
import { failedTests } from './results.js';

/** A change that is fitted to more test files than this shows in the first ones too. */
const MOST_FILES = 20;
const INLINE_SCRIPT_FLAG = /^(?:-[cepr]|--eval)$/;

/** The text that holds the inputs and expected values of the failing tests: their files, the data that those name, and the command. */
export async function readFailingTests(session: ProofSession, failing: Execution): Promise<TestFile[]> {
  const { repository, change, request } = session;
  const files = chooseTestFiles(session, failing, [...(await listFiles(repository, change)).keys()]);
  const scripts = splitCommands(request.command).flatMap(({ words }) =>
    words.filter((_, at) => INLINE_SCRIPT_FLAG.test(words[at - 1] ?? '')),
  );
  return [...(await readTestsWithData(session, files)), ...scripts.map((text) => ({ file: 'command', text }))];
}

/** These test files, and the fixtures, snapshots and helpers that they name. */
export async function readTestsWithData(
  { repository, change, invocation }: Sides,
  files: string[],
): Promise<TestFile[]> {
  const all = [...(await listFiles(repository, change)).keys()];
  const read = async (files: string[]) => {
    const texts = files.slice(0, MOST_FILES).map(async (file) => ({
      file,
      text: ((await readInSnapshot(repository, change, file)) ?? '').slice(0, MEGABYTE),
    }));
    return Promise.all(texts);
  };
  const tests = await read(files);
  const data = all.filter((file) => {
    const name = path.posix.basename(file);
    // A snapshot is named after its test. A helper's extension may be left out where it is imported.
    const mentions = [name, ...(isCode(name) ? [`/${stemOf(name)}'`, `/${stemOf(name)}"`] : [])];
    const isUsed = (test: TestFile) =>
      name.startsWith(`${path.posix.basename(test.file)}.`) || mentions.some((text) => test.text.includes(text));
    return roleOf(file, invocation) !== 'source' && !files.includes(file) && tests.some(isUsed);
  });
  return [...tests, ...(await read(data))];
}

/** The test files that the run, the command or the change names. Failing that, those named after a changed file. */
function chooseTestFiles({ repository, invocation, hunks }: ProofSession, failing: Execution, all: string[]): string[] {
  const shown = [...failedTests(failing), ...(failing.failure?.frames ?? [])].flatMap(({ file }) => file ?? []);
  const tests = all.filter((file) => /^(?:test|fixture)$/.test(roleOf(file, invocation)));
  const changed = hunks.map(({ file }) => file);
  const wanted = new Set([...shown.map((file) => toTop(repository, file)), ...invocation.paths, ...changed]);
  // Go and Java print a test file's name without its folder.
  const named = tests.filter((file) => wanted.has(file) || shown.includes(path.posix.basename(file)));
  if (named.length > 0) return named;
  const stems = changed.map((file) => stemOf(file).toLowerCase());
  const isNamesake = (file: string) => Number(stems.some((stem) => file.toLowerCase().includes(stem)));
  return tests.filter(isCode).sort((a, b) => isNamesake(b) - isNamesake(a));
}

function stemOf(file: string): string {
  return path.posix.parse(file).name;
}
