import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Problem } from '../agents/problems.js';
import { statIfPresent } from '../system/files.js';
import { takeLock } from '../system/lock.js';
import { thisProcess } from '../system/platform/alive.js';
import { applyChange } from './change.js';
import { type Ending, RESUMABLE_ENDINGS } from './events.js';
import type { Run, Step } from './flow.js';
import { driverLock, isDriven } from './liveness.js';
import { appendEvent, checkIsOwnRun, forgetSecrets, logFile } from './log.js';
import { makeTools, performStep, problemOf } from './perform.js';
import { planRun } from './plan.js';
import { isHandedOver, type RunState, readState } from './state.js';
import type { Findings } from './view/types.js';

/** How often the log is checked for new events: too fast for a person to notice, and nearly free. */
export const POLL_MS = 150;

/**
 * Takes a run as far as it can go in this process: to its ending, or until it only waits for replies from outside.
 * Does nothing while another process drives it. Aborting `signal` cancels the run.
 */
export async function driveRun(run: Run, signal?: AbortSignal): Promise<void> {
  await checkIsOwnRun(run);
  // A reply that is submitted while the driver is leaving finds the lock still held, so the driver looks once more.
  for (let state = readState(run); hasWork(run, state) && !isDriven(run); state = readState(run)) {
    const release = await takeLock(driverLock(run), 0);
    if (!release) return;
    try {
      if (readState(run).ending) return;
      appendEvent(run, { type: 'driver_started', pid: process.pid, pid_space: thisProcess().namespace });
      const ending = await advance(run, signal).catch((error) => endingOf(problemOf(error)));
      if (ending === 'replaced') return;
      if (ending) await endRun(run, ending);
      else appendEvent(run, { type: 'driver_left' });
    } finally {
      release();
    }
  }
}

/** Whether a driver would find something to do. */
export function hasWork(run: Run, state: RunState): boolean {
  if (state.ending) return false;
  if (state.isCancelling) return true;
  const { next, ending } = planRun(run, state);
  return ending !== undefined || next.length === 0 || next.some((step) => !isAwaited(state, step));
}

export function isResumable(ending: Ending): boolean {
  return RESUMABLE_ENDINGS.some((status) => status === ending.status);
}

async function advance(run: Run, signal: AbortSignal | undefined): Promise<Ending | 'replaced' | undefined> {
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const active = new Map<string, Promise<unknown>>();
  let state = readState(run);
  const deadline = Date.now() + state.settings.run_timeout_seconds * 1000 - state.drivenMs;
  try {
    for (;;) {
      const size = statIfPresent(logFile(run))?.size;
      state = readState(run);
      // This process was suspended for so long that another took over.
      if (state.driver?.pid !== process.pid) return 'replaced';
      if (signal?.aborted || state.isCancelling) return { status: 'cancelled', reason: 'The run was cancelled.' };
      const { next, blocked, findings, ending } = planRun(run, state);
      if (ending) return state.settings.apply && findings.change ? await applyAtEnd(run, findings, ending) : ending;
      if (Date.now() >= deadline)
        return outOfBudget(
          `The run reached its time limit of ${state.settings.run_timeout_seconds} s.`,
          '--run-timeout',
        );
      const wanted = next.filter((step) => !active.has(step.id) && !isAwaited(state, step));
      // Over the limit, no agent starts, but code steps go on so that a finished fix is still proven and stored.
      const overspent = overspending(state);
      for (const step of wanted.filter(({ kind }) => !overspent || kind !== 'agent')) {
        const work = performStep(run, state, step, stop.signal).finally(() => active.delete(step.id));
        active.set(step.id, work);
      }
      if (active.size === 0) {
        if (overspent && wanted.length > 0) return overspent;
        return next.length > 0
          ? undefined
          : endingOf([...blocked.values()][0] ?? problemOf('The flow has no next step.'));
      }
      const isQuiet = () => statIfPresent(logFile(run))?.size === size && !signal?.aborted && Date.now() < deadline;
      const count = active.size;
      do await Promise.race([sleep(POLL_MS), ...active.values()]);
      while (active.size === count && isQuiet());
    }
  } finally {
    stop.abort();
    await Promise.allSettled(active.values());
  }
}

/** A fix that is proven stays so, even if it cannot be applied. */
async function applyAtEnd(run: Run, findings: Findings, ending: Ending): Promise<Ending> {
  try {
    await applyChange(run, findings);
    return ending;
  } catch (error) {
    const { message, remedy } = problemOf(error);
    return { ...ending, reason: `${ending.reason} ${message}`, remedy };
  }
}

function isAwaited(state: RunState, step: Step): boolean {
  const logged = state.steps.get(step.id);
  return logged !== undefined && isHandedOver(logged);
}

function overspending({ usage, settings }: RunState): Ending | undefined {
  const tokens = usage.input_tokens + usage.output_tokens;
  const { max_cost_usd = Infinity, max_tokens = Infinity } = settings;
  if ((usage.cost_usd ?? 0) >= max_cost_usd)
    return outOfBudget(`The run spent $${usage.cost_usd}, and its limit is $${max_cost_usd}.`, '--max-cost');
  if (tokens >= max_tokens)
    return outOfBudget(`The run used ${tokens} tokens, and its limit is ${max_tokens}.`, '--max-tokens');
  return undefined;
}

function outOfBudget(reason: string, flag: string): Ending {
  return { status: 'out_of_budget', reason, remedy: `Allow more with ${flag}.` };
}

function endingOf({ kind, message, remedy }: Problem): Ending {
  return { status: kind === 'timed_out' ? 'out_of_budget' : 'tool_error', reason: message, remedy };
}

async function endRun(run: Run, ending: Ending): Promise<void> {
  const state = readState(run);
  const tools = makeTools(run, state, { signal: new AbortController().signal });
  try {
    await run.flow.release?.(tools);
  } catch (error) {
    tools.context.warn(`Cleaning up failed: ${problemOf(error).message}`);
  }
  appendEvent(run, { type: 'run_ended', ending });
  if (!isResumable(ending)) forgetSecrets(run);
}
