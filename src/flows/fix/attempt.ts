import * as z from 'zod/mini';
import { composePrompt, quoted } from '../../agents/prompt.js';
import { openRepository } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import { replayablePatch } from '../../memory/incident.js';
import { loadIncident } from '../../memory/load.js';
import { isTrusted } from '../../memory/trust.js';
import { patchSnapshot } from '../../proof/apply.js';
import type { AgentStep, CodeStep, Tools } from '../../runs/flow.js';
import { editIn, freshWorktree } from '../../runs/workspaces.js';
import { DejabugError } from '../../system/errors.js';
import { describeCase, describeCode, describeSuiteToRun, describeSuspects } from '../steps/brief.js';
import { suiteCommand } from '../steps/case.js';
import type { Cause } from '../steps/cause.js';
import { type ProofAttempt, proofAttemptSchema, proveChange } from '../steps/prove.js';
import { STEPS, WORKTREE } from './ids.js';
import { describeLeads, describeTries, type Provable } from './inquiry.js';
import { doubtRegressionTest } from './regression-test.js';
import { type Edit, editSchema } from './results.js';

/** Without a `cause`, the fixer gets all the evidence and finds the cause itself. */
export function editStep(bug: Provable, lane: string, cause: Cause | undefined): AgentStep<Edit> {
  const { command, baseline, memories } = bug;
  const { setup, accept_test_changes, hypotheses } = bug.run.input;
  const suite = suiteCommand(bug, bug.run.input.suite);
  const tries = [...bug.tries];
  const last = tries.findLast(({ lane }) => lane !== 'known');
  const supported = bug.hypotheses.find(({ id }) => id === cause?.supported_hypothesis_id);
  return {
    ...STEPS.fix(lane),
    kind: 'agent',
    role: 'fixer',
    access: 'edit',
    commands: suite ? [command, suite] : [command],
    continues: last && STEPS.fix(last.lane).id,
    workspace: async (tools) => editIn(tools, await freshWorktree(tools, WORKTREE, baseline.base, setup)),
    result: editSchema,
    replacements: ({ outcome, edits }) => (outcome === 'changed' ? edits : []),
    summarize: ({ summary }) => summary,
    isSetback: ({ outcome }) => outcome !== 'changed',
    prompt: () =>
      composePrompt(
        describeCase(bug, { inFull: !cause }),
        describeCode(bug),
        cause
          ? composePrompt(
              describeSuiteToRun(bug, bug.run.input.suite),
              quoted(
                'Diagnosis',
                `${cause.root_cause}\n${cause.location ? `At ${cause.location}, from the project's root` : ''}`,
              ),
              quoted('What supports it', supported?.evidence),
            )
          : composePrompt(
              describeSuspects(bug),
              describeLeads(bug),
              quoted('Causes that were suggested, to check first', hypotheses.map(({ text }) => text).join('\n')),
              'Nobody has diagnosed this bug, so find its cause first.',
            ),
        lane === 'known' && quoted('What fixed it last time', memories.known?.fix),
        !baseline.is_reproduced &&
          'The command passes today, so your regression test must make it fail without your fix.',
        accept_test_changes && 'The user allows you to correct an existing test that is wrong.',
        describeTries(tries),
        last && 'Your folder was reset, and holds none of those edits. Read a file again before you edit it.',
        last?.attempt?.status === 'still_failing' &&
          'This time, edit with your tools and run the command before you reply.',
      ),
  };
}

/** Proves a stored incident's own patch. The result is null when the patch no longer applies. */
export function replayStep(bug: Provable, incidentId: string): CodeStep<ProofAttempt | null> {
  return {
    ...STEPS.replay,
    kind: 'code',
    result: z.nullable(proofAttemptSchema),
    summarize: (attempt) => attempt?.status ?? 'it no longer applies',
    isSetback: (attempt) => !attempt?.proof,
    async perform(tools) {
      const incident = loadIncident(tools.memory, incidentId);
      const patch = incident && replayablePatch(incident);
      if (!patch || !(await isTrusted(tools.memory, patch))) return null;
      const patched = await patchSnapshot(await openRepository(tools.context), bug.baseline.base, patch);
      return 'conflicts' in patched ? null : tryChange(tools, bug, patched.snapshot);
    },
  };
}

/** A prover that cannot decide stops the run, since another fix would meet the same obstacle. */
export async function tryChange(tools: Tools, { run, baseline, command, runs }: Provable, change: Snapshot) {
  const request = { command, runs, suite: run.input.suite, base: baseline.base, change };
  const attempt = await proveChange(tools, run.input, request);
  if (attempt.status === 'error')
    throw new DejabugError(
      `The prover could not decide: ${attempt.reason}`,
      'Mend that and resume the run, with another --suite or --setup if it needs one.',
    );
  // If the command passed at first, the new test is what made it fail, so that test certainly ran.
  if (!attempt.proof || !baseline.is_reproduced) return attempt;
  return {
    ...attempt,
    doubt: await doubtRegressionTest(
      await openRepository(tools.context),
      { ...request, suite: attempt.proof.suite },
      attempt,
    ),
  };
}
