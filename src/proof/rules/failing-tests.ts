import path from 'node:path';
import type { TestFile } from '../../cheats/literals.js';
import type { Execution } from '../../execution/execute.js';
import { listFiles, readInSnapshot } from '../../git/files.js';
import { isCode, roleOf } from '../../system/file-roles.js';
import { relativePath } from '../../system/paths.js';
import { splitCommands } from '../../system/shell.js';
import { MEGABYTE } from '../../system/units.js';
import type { ProofSession } from '../session.js';

/** Each file costs a git process. A change that is fitted to more test files than this shows in the first ones too. */
const MOST_FILES = 20;
const INLINE_SCRIPT_FLAG = /^(?:-[cepr]|--eval)$/;

/** The text that holds the inputs and expected values of the failing tests: their files, the data that those name, and the command. */
export async function readFailingTests(session: ProofSession, failing: Execution): Promise<TestFile[]> {
  const { repository, change, invocation, request } = session;
  const all = [...(await listFiles(repository, change)).keys()];
  const read = async (files: string[]) => {
    const texts = files.slice(0, MOST_FILES).map(async (file) => ({
      file,
      text: ((await readInSnapshot(repository, change, file)) ?? '').slice(0, MEGABYTE),
    }));
    return Promise.all(texts);
  };
  const files = chooseTestFiles(session, failing, all);
  const tests = await read(files);
  const data = all.filter((file) => {
    const name = path.posix.basename(file);
    // A snapshot is named after its test. A helper's extension may be left out where it is imported.
    const mentions = [name, ...(isCode(name) ? [`/${stemOf(name)}'`, `/${stemOf(name)}"`] : [])];
    const isUsed = (test: TestFile) =>
      name.startsWith(`${path.posix.basename(test.file)}.`) || mentions.some((text) => test.text.includes(text));
    return roleOf(file, invocation) !== 'source' && !files.includes(file) && tests.some(isUsed);
  });
  const scripts = splitCommands(request.command).flatMap(({ words }) =>
    words.filter((_, at) => INLINE_SCRIPT_FLAG.test(words[at - 1] ?? '')),
  );
  return [...tests, ...(await read(data)), ...scripts.map((text) => ({ file: 'command', text }))];
}

/** The test files that the run, the command or the change names. Failing that, those named after a changed file. */
function chooseTestFiles({ repository, invocation, hunks }: ProofSession, failing: Execution, all: string[]): string[] {
  const failed = failing.tests.filter(({ status }) => status === 'failed');
  const shown = [...failed, ...(failing.failure?.frames ?? [])].flatMap(({ file }) => file ?? []);
  const tests = all.filter((file) => /^(?:test|fixture)$/.test(roleOf(file, invocation)));
  const changed = hunks.map(({ file }) => file);
  const wanted = new Set([
    ...shown.map((file) => relativePath(repository.top, path.resolve(repository.root, file))),
    ...invocation.paths,
    ...changed,
  ]);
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
