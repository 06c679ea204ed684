import { AUTO_SUITE, findSuite } from '../../execution/suite/find.js';
import { isRunnableTest } from '../../execution/suite/nearest.js';
import { TESTS_PLACEHOLDER, withTests } from '../../execution/suite/selection.js';
import { fromRoot, type Repository } from '../../git/repository.js';
import { findProjectPython, SYSTEM_PYTHON } from '../../system/platform/python.js';
import type { Stage } from './stages.js';

/** The commands that may run a fix's tests from the project's root, best first. `template` is the user's own. */
export async function commandsFor(repository: Repository, stage: Stage, template?: string): Promise<string[]> {
  const { root } = repository;
  const runnable = stage.tests.filter(isRunnableTest);
  const files = runnable.map((file) => fromRoot(repository, file));
  if (template) return [withTests(template, files)];
  const suite = await findSuite(repository, stage.change, { command: '', cwd: root, suite: AUTO_SUITE }, stage.tests);
  const accepted = runnable.filter((file) => suite?.some?.accepts(file));
  if (suite?.some && accepted.length > 0) return [suite.some.command(accepted)];
  // A target such as `make test` takes no files, so the language's usual runner is tried before it.
  const runner = usualRunner(root, files);
  return [...(runner ? [withTests(`${runner} ${TESTS_PLACEHOLDER}`, files)] : []), ...(suite ? [suite.command] : [])];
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
