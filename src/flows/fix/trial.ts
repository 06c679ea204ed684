import * as z from 'zod/mini';
import { composePrompt, quoted } from '../../agents/prompt.js';
import { openRepository } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import { loadIncident } from '../../memory/load.js';
import { patchSnapshot } from '../../proof/apply.js';
import { prove } from '../../proof/prove.js';
import type { ProofResult } from '../../proof/verdict.js';
import type { AgentStep, CodeStep, Tools } from '../../runs/flow.js';
import type { ProofView } from '../../runs/view/types.js';
import { editingWorkspace } from '../../runs/workspaces.js';
import { DejabugError } from '../../system/errors.js';
import { REDACTED } from '../../system/redact.js';
import { type Case, type Cause, describeCase, WORKTREE } from './case.js';
import { doubtRegressionTest } from './regression-test.js';
import { editSchema, type Trial, trialSchema } from './results.js';

export type Provable = Case & { command: string };

/** One try at a fix. It has no trial when the fixer declined. */
export interface Attempt {
  lane: string;
  summary: string;
  trial?: Trial;
}

export function editStep(
  bug: Provable,
  lane: string,
  cause: Cause,
  rejected: Attempt[],
): AgentStep<z.infer<typeof editSchema>> {
  const { command, observed } = bug;
  const { suite, setup, accept_test_changes } = bug.run.input;
  const last = rejected.at(-1);
  return {
    kind: 'agent',
    id: `fix-${lane}`,
    title: cause.remembered_fix ? 'Make the known fix' : `Fix ${lane}`,
    phase: 'fix',
    lane,
    role: 'fixer',
    access: 'edit',
    commands: suite ? [command, suite] : [command],
    continues: last && `fix-${last.lane}`,
    workspace: (tools) => editingWorkspace(tools, WORKTREE, observed.base, setup),
    result: editSchema,
    summarize: ({ summary }) => summary,
    prompt: () =>
      composePrompt(
        describeCase(bug),
        quoted('Suite', suite),
        quoted(
          'Root cause',
          `${cause.root_cause}\n${cause.location ? `At ${cause.location}, from the project's root` : ''}`,
        ),
        quoted('What fixed it last time', cause.remembered_fix),
        !observed.is_reproduced &&
          'The command passes today, so your regression test must make it fail without your fix.',
        accept_test_changes && 'The user allows you to correct an existing test that is wrong.',
        ...rejected.flatMap(({ lane, trial }) => [
          quoted(`Attempt ${lane}`, trial?.diff, 6000),
          quoted(`Why the prover rejected attempt ${lane} (${trial?.status})`, trial?.reason, 6000),
        ]),
        last && 'Your folder was reset, and holds none of those edits. Read a file again before you edit it.',
      ),
  };
}

export function proveStep(bug: Provable, lane: string, change: Snapshot): CodeStep<Trial> {
  return {
    kind: 'code',
    id: `prove-${lane}`,
    title: 'Prove',
    phase: 'prove',
    lane,
    result: trialSchema,
    summarize: ({ status }) => status,
    isSetback: ({ proof }) => !proof,
    perform: (tools) => tryChange(tools, bug, change),
  };
}

/** Null when the stored patch no longer fits the code. */
export function replayStep(bug: Provable, lane: string, incidentId: string): CodeStep<Trial | null> {
  const { base } = bug.observed;
  return {
    kind: 'code',
    id: 'replay',
    title: 'Try the stored patch',
    phase: 'prove',
    lane,
    result: z.nullable(trialSchema),
    summarize: (trial) => trial?.status ?? 'it no longer applies',
    isSetback: (trial) => !trial?.proof,
    async perform(tools) {
      const patch = loadIncident(tools.memory, incidentId)?.proof?.patch;
      // A secret was cut out of such a patch, and its marker must not end up in the code.
      if (!patch || patch.includes(REDACTED)) return null;
      const patched = await patchSnapshot(await openRepository(tools.context), base, patch);
      return 'conflicts' in patched ? null : tryChange(tools, bug, patched.snapshot);
    },
  };
}

export function trialOf(result: ProofResult): Trial {
  const { status, reason, before, after, files, proof, failure } = result;
  const output = result.output_after ?? reason;
  return { status, reason, before, after, files, proof, failure, output, tree: result.snapshot, diff: result.patch };
}

export function proofViewOf({ status, reason, before, after }: Trial): ProofView {
  return { status, reason, before, after };
}

async function tryChange({ context, signal }: Tools, bug: Provable, change: Snapshot): Promise<Trial> {
  const { command, observed } = bug;
  const { input } = bug.run;
  const request = {
    ...input,
    command,
    base: observed.base,
    change,
    acceptsTestChanges: input.accept_test_changes,
    signal,
  };
  const repository = await openRepository(context);
  const result = await prove(repository, request);
  const { status, reason, proof } = result;
  if (status === 'error')
    throw new DejabugError(`The prover could not decide: ${reason}`, 'Mend that, and resume the run.');
  return {
    ...trialOf(result),
    // Where the command passed at first, the new test is what made it fail.
    doubt: proof && observed.is_reproduced ? await doubtRegressionTest(repository, request, result) : undefined,
  };
}
