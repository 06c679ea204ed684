import { setTimeout as sleep } from 'node:timers/promises';
import type * as z from 'zod/mini';
import type { Context } from '../system/context.js';
import { callHost, PATIENCE_MS } from './call.js';
import type { HostOptions, Session } from './host.js';
import { hostProblem, type Problem } from './problems.js';
import { checkReply, REPLY_TRIES, replyJsonSchema } from './reply.js';
import type { Usage } from './usage.js';

/** A host needs about this long to start, so another try is pointless when less patience is left. */
const HOST_START_MS = 2000;
/** The pause between tries grows up to this, which leaves room for several tries. */
const LONGEST_PAUSE_MS = 4000;

export interface Question<T> extends HostOptions {
  prompt: string;
  reply: z.ZodMiniType<T>;
  /** What is wrong with a reply that fits the schema, in words for the agent. */
  objection?(reply: T): string | undefined;
  /** For all tries together. */
  timeoutMs: number;
  signal?: AbortSignal;
  /** Called with the usage of each start of the host, whether or not it answered. */
  onUsage?(usage: Usage): void;
}

export type Answer<T> = { ok: true; reply: T; session?: Session } | { ok: false; problem: Problem };

/** Gets one valid reply from an agent. A temporary failure is retried, and an invalid reply is sent back to its author. */
export async function askAgent<T>(context: Context, question: Question<T>): Promise<Answer<T>> {
  const { host, signal } = question;
  const schema = replyJsonSchema(question.reply, { isStrict: host === 'codex' });
  const deadline = Date.now() + question.timeoutMs;
  let { prompt, session, maxCostUsd } = question;
  let failingSince: number | undefined;
  let invalid = 0;
  for (;;) {
    if (maxCostUsd !== undefined && maxCostUsd <= 0) return { ok: false, problem: hostProblem(host, 'over_budget') };
    const call = { ...question, prompt, schema, session, maxCostUsd, failingSince, timeoutMs: deadline - Date.now() };
    const result = await callHost(context, call);
    question.onUsage?.(result.usage);
    if (maxCostUsd !== undefined) maxCostUsd -= result.usage.cost_usd ?? 0;
    const { problem } = result;
    failingSince = result.failingSince;

    if (problem?.kind === 'unknown_session' && session) {
      [prompt, session] = [question.prompt, undefined];
    } else if (problem) {
      const failingMs = Date.now() - (failingSince ?? 0);
      const isTemporary = problem.kind === 'rate_limited' || problem.kind === 'server_error';
      if (!isTemporary || failingMs >= PATIENCE_MS - HOST_START_MS) return { ok: false, problem };
      await sleep(Math.min(1000 + failingMs, LONGEST_PAUSE_MS), undefined, { signal }).catch(() => {});
      session = result.session ?? session;
    } else {
      const checked = checkReply(question.reply, result.reply);
      const objection = checked.ok ? question.objection?.(checked.value) : checked.problem;
      if (checked.ok && !objection) return { ok: true, reply: checked.value, session: result.session };
      if (++invalid >= REPLY_TRIES)
        return { ok: false, problem: hostProblem(host, 'invalid_reply', `after ${invalid} tries, ${objection}`) };
      context.progress(`Reply refused: ${objection}`);
      session = result.session;
      const correction = `Your reply was refused: ${objection}. Reply again, corrected, in the required structure.`;
      prompt = session ? correction : `${question.prompt}\n\n${correction}`;
    }
  }
}
