import { readInvocation } from '../../execution/invocation.js';
import { parseTestResults } from '../../failure/test-results.js';
import type { Failure } from '../../failure/types.js';
import { listChanges } from '../../git/changes.js';
import type { Repository } from '../../git/repository.js';
import type { ProofRequest } from '../../proof/session.js';
import { roleOf } from '../../system/file-roles.js';

interface Proven {
  snapshot: string;
  /** The failure without the change. */
  failure?: Failure;
  output_before?: string;
  output: string;
}

/** What a proof leaves open about the regression test: there is none, or nothing shows that it was run. */
export async function doubtRegressionTest(
  repository: Repository,
  { base, command, suite }: ProofRequest,
  { snapshot, output_before = '', output, failure }: Proven,
): Promise<string | undefined> {
  const invocation = await readInvocation(repository, base, { commands: [command], cwd: repository.context.cwd });
  const changes = await listChanges(repository, base, snapshot);
  const tests = changes.filter(({ file, after }) => after && roleOf(file, invocation) === 'test');
  if (tests.length === 0 && !failure?.failing_tests.length)
    return 'No test failed and the fix brings none, so only the given command guards against this bug.';
  const unseen = tests.filter(({ file, before }) => !before && !invocation.paths.has(file));
  if (suite || unseen.length === 0 || countTests(output) > countTests(output_before)) return undefined;
  return `The command's output does not show that the new ${unseen.map(({ file }) => file).join(', ')} ran. Run it, or give --suite next time.`;
}

function countTests(output: string): number {
  const counts = parseTestResults(output)?.counts;
  return counts ? counts.passed + counts.failed : 0;
}
