import { AUTO_SUITE, findSuite } from '../../execution/suite/find.js';
import { isRunnableTest } from '../../execution/suite/nearest.js';
import { TESTS_PLACEHOLDER, withTests } from '../../execution/suite/selection.js';
import { listFiles, readInSnapshot } from '../../git/files.js';
import { fromRoot, type Repository } from '../../git/repository.js';
import { findProjectPython, SYSTEM_PYTHON } from '../../system/platform/python.js';
import { IS_WINDOWS } from '../../system/platform/system.js';
import { declaresTest } from '../history/test-names.js';
import type { Stage } from './stages.js';

/** The commands that may run a fix's tests from the project's root, best first. `template` is the user's own. */
export async function commandsFor(repository: Repository, stage: Stage, template?: string): Promise<string[]> {
  const { root } = repository;
  const runnable = await findRunnable(repository, stage);
  const files = runnable.map((file) => fromRoot(repository, file));
  if (template) return [withTests(template, files)];
  const suite = await findSuite(repository, stage.change, { command: '', cwd: root, suite: AUTO_SUITE }, stage.tests);
  const accepted = runnable.filter((file) => suite?.some?.accepts(file));
  if (suite?.some && accepted.length > 0) return withSourceFolder(repository, stage, [suite.some.command(accepted)]);
  // A target such as `make test` takes no files, so the language's usual runner is tried before it.
  const runner = usualRunner(root, files);
  const commands = [
    ...(runner ? [withTests(`${runner} ${TESTS_PLACEHOLDER}`, files)] : []),
    ...(suite ? [suite.command] : []),
  ];
  return withSourceFolder(repository, stage, commands);
}

async function findRunnable(repository: Repository, { tests, change }: Stage): Promise<string[]> {
  const candidates = tests.filter((file) => isRunnableTest(file, { declaresTests: true }));
  const texts = await Promise.all(candidates.map((file) => readInSnapshot(repository, change, file)));
  return candidates.filter((file, at) => isRunnableTest(file) || texts[at]?.split('\n').some(declaresTest));
}

/** Python does not look in `src`, so it would import an installed release of the package, the same on both sides. */
async function withSourceFolder(repository: Repository, { change }: Stage, commands: string[]): Promise<string[]> {
  const isPytest = (command: string) => /^\S*python\S* -m pytest\b/.test(command);
  if (IS_WINDOWS || !commands.some(isPytest)) return commands;
  const files = [...(await listFiles(repository, change)).keys()];
  const hasPackage = files.some(
    (file) => file.endsWith('/__init__.py') && /^src\/\w+\/[^/]+$/.test(fromRoot(repository, file)),
  );
  const folders = ['src', ...(repository.context.env.PYTHONPATH ? ['$PYTHONPATH'] : [])].join(':');
  return commands.map((command) => (hasPackage && isPytest(command) ? `PYTHONPATH=${folders} ${command}` : command));
}

/** A command that runs only the named tests, which is quicker and unharmed by others that no longer pass. */
export function narrowed(command: string, tests: string[]): string | undefined {
  const names = tests.map((test) => test.slice(test.indexOf(': ') + 2).split(' > '));
  const listed = (at: number) => {
    const chosen = [...new Set(names.map((parts) => parts.at(at) ?? ''))];
    return chosen.length > 0 && chosen.every((name) => /^test\w*$/i.test(name)) ? chosen : undefined;
  };
  // Only these runners name a test by its function. A title in a string may be built at run time.
  const [inPython, inGo] = [/\bpytest\b/.test(command) && listed(-1), /\bgo test\b/.test(command) && listed(0)];
  if (inPython) return `${command} -k "${inPython.join(' or ')}"`;
  return inGo ? `${command} -run "${inGo.join('|')}"` : undefined;
}

function usualRunner(root: string, files: string[]): string | undefined {
  const areAll = (ending: string) => files.length > 0 && files.every((file) => file.endsWith(ending));
  if (areAll('.go')) return 'go test';
  return areAll('.py') ? `${findProjectPython(root) ?? SYSTEM_PYTHON} -m pytest` : undefined;
}
