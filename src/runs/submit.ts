import * as z from 'zod/mini';
import { hostProblem } from '../agents/problems.js';
import { checkReply, REPLY_TRIES } from '../agents/reply.js';
import type { Consent } from '../system/consent.js';
import { DejabugError } from '../system/errors.js';
import { writeAtomic } from '../system/files.js';
import type { Run } from './flow.js';
import { takeReply } from './inbox.js';
import { appendEvent, consentFile } from './log.js';
import { finished } from './perform.js';
import { planRun } from './plan.js';
import { isHandedOver, readState } from './state.js';

/**
 * Takes the reply to a step that was handed to a subagent or the user, and returns the objection if it is refused.
 * A subagent has as many tries as a child. The caller must then drive the run.
 */
export function submitReply(run: Run, stepId: string, reply: unknown, consent?: Consent): string | undefined {
  const state = readState(run);
  const logged = state.steps.get(stepId);
  const step = planRun(run, state).next.find(({ id }) => id === stepId);
  if (!step || !logged || !isHandedOver(logged))
    throw new DejabugError(
      `Run ${run.id} is not waiting for ${logged?.status === 'done' ? 'another reply to' : 'a step named'} "${stepId}".`,
      `See what it needs with: ${run.memory.context.cli} next ${run.id}`,
    );
  const checked = checkReply(step.result, withoutLabel(reply, stepId));
  const objection = !checked.ok
    ? checked.problem
    : step.kind === 'agent'
      ? step.objection?.(checked.value, run.memory.project.root)
      : undefined;
  if (!objection && consent) writeAtomic(consentFile(run, stepId), consent);
  if (objection) appendEvent(run, { type: 'reply_refused', step: stepId, objection });
  else if (checked.ok) appendEvent(run, finished(step, checked.value));
  if (objection && step.kind === 'agent' && logged.refusals + 1 >= REPLY_TRIES) {
    const problem = hostProblem('claude', 'invalid_reply', `after ${REPLY_TRIES} tries, ${objection}`);
    appendEvent(run, { type: 'step_failed', step: stepId, problem });
  }
  return objection;
}

/** Submits the replies that the SubagentStop hook has saved, and returns the objections to those that were refused. */
export function submitSavedReplies(run: Run): string[] {
  const waiting = [...readState(run).steps].filter(([, step]) => isHandedOver(step));
  return waiting.flatMap(([id]) => {
    const reply = takeReply(run.folder, id);
    return (reply !== undefined && submitReply(run, id, reply)) || [];
  });
}

/** A reply may name its step, which keeps the replies of subagents that ran at once from being mixed up. */
function withoutLabel(reply: unknown, stepId: string): unknown {
  const labelled = checkReply(z.looseObject({ step: z.string() }), reply);
  if (!labelled.ok) return reply;
  const { step, ...rest } = labelled.value;
  if (step === stepId) return rest;
  throw new DejabugError(
    `This reply is for step "${step}", not "${stepId}".`,
    'Submit each reply to the step that it names.',
  );
}
