import type * as z from 'zod/mini';
import { findSuite } from '../../execution/suite/find.js';
import { rankTests } from '../../execution/suite/nearest.js';
import { openRepository, toTop } from '../../git/repository.js';
import { takeSnapshot } from '../../git/snapshot.js';
import type { Memory } from '../../memory/location.js';
import { createRun } from '../../runs/control.js';
import type { Run } from '../../runs/flow.js';
import type { AgentOptions } from '../../runs/settings.js';
import { UsageError } from '../../system/errors.js';
import { tidyRequest } from '../steps/input.js';
import { fixFlow } from './flow.js';
import type { fixInputSchema } from './results.js';

/** Each hypothesis that the user gives costs an agent call, and all of those run at once. */
const MOST_GIVEN = 4;

/** For a bug that no command shows yet: the tests nearest its `files`, among which the fix must bring one that fails. */
export async function findTestCommand({ context }: Memory, suite: string | undefined, files: string[]) {
  if (!suite) return undefined;
  const repository = await openRepository(context);
  const snapshot = await takeSnapshot(repository);
  const changed = files.map((file) => toTop(repository, file));
  const { command, some } = (await findSuite(repository, snapshot, { command: '', suite }, changed)) ?? {};
  const [nearest] = some ? await rankTests(repository, snapshot, { changed, accepts: some.accepts }) : [];
  return some && nearest ? some.command([nearest]) : command;
}

/** Records a run of the fix flow, ready to be driven. */
export function createFixRun(memory: Memory, request: z.input<typeof fixInputSchema>, options: AgentOptions): Run {
  const { input, title = request.hypotheses?.[0]?.text } = tidyRequest(request);
  if (!title || !(input.command || request.diagnose))
    throw new UsageError(
      title ? 'A fix cannot be proven without a command that shows the bug.' : 'There is nothing to investigate.',
      'Give the failing command, as in --cmd "npm test", with --untested if the fix must first bring a test. To find only the cause, give a symptom and --diagnose.',
    );
  if (request.diagnose && request.is_quick)
    throw new UsageError('--quick goes straight to a fix, and --diagnose makes none.', 'Leave one of them out.');
  if (request.diagnose && options.apply)
    throw new UsageError('--diagnose makes no change for --apply to bring over.', 'Leave one of them out.');
  if ((request.hypotheses?.length ?? 0) > MOST_GIVEN)
    memory.context.warn(`Only the first ${MOST_GIVEN} hypotheses are checked.`);
  input.hypotheses = request.hypotheses?.slice(0, MOST_GIVEN);
  return createRun(memory, { flow: fixFlow, title, input }, options);
}
