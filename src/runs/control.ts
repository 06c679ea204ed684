import { setTimeout as sleep } from 'node:timers/promises';
import type { Memory } from '../memory/location.js';
import { DejabugError, UsageError } from '../system/errors.js';
import { redact } from '../system/redact.js';
import { parseWith } from '../system/schema.js';
import { firstNames, oneLine } from '../system/text.js';
import { applyChange, changedSince } from './change.js';
import { driveRun, isResumable, POLL_MS } from './drive.js';
import type { Corrections } from './events.js';
import type { Flow, Run } from './flow.js';
import { checkMayDrive } from './guard.js';
import { isDriven } from './liveness.js';
import { appendEvent, createLog, keepInput, unredactedInput } from './log.js';
import { makeTools } from './perform.js';
import { planRun } from './plan.js';
import { type AgentOptions, agentOptionsSchema, resolveSettings } from './settings.js';
import { type RunState, readState } from './state.js';
import { viewRun } from './view/read.js';
import type { RunView } from './view/types.js';

/** How long `cancel` waits for the driver to end its children and remove its worktrees. */
const CANCEL_MS = 60_000;
/** A watcher reads the log at least this often, however long the log is. */
const SLOWEST_POLL_MS = 2000;

/** Records a new run. Nothing happens until `driveRun` or `driveInBackground` is called on it. */
export function createRun(
  memory: Memory,
  about: { flow: Flow; title: string; input: unknown },
  given: AgentOptions,
): Run {
  checkMayDrive(memory.context);
  const { flow } = about;
  const remedy = 'Add --help for usage.';
  const input = parseWith(flow.input, about.input, { source: 'The input', remedy });
  const options = parseWith(agentOptionsSchema, given, { source: 'An option', remedy });
  const title = oneLine(redact(about.title), 120);
  const settings = resolveSettings(memory, options);
  return { ...createLog(memory, { flow: flow.name, title, input, options, settings }), flow };
}

/** Readies a stopped run to be driven again, with its earlier options under the new ones. A finished run stays as it is. */
export async function reopenRun(run: Run, given: AgentOptions & Corrections): Promise<void> {
  const { memory } = run;
  checkMayDrive(memory.context);
  const state = readState(run);
  const corrections = readCorrections(run, state, given);
  if (state.ending && !isResumable(state.ending)) {
    const { findings } = planRun(run, state);
    if (given.apply && findings.change) await applyChange(run, findings);
    return;
  }
  if (isDriven(run))
    throw new DejabugError(`Run ${run.id} is still running.`, `Follow it with: ${memory.context.cli} watch ${run.id}`);
  // Forget the model if the host changes. `--in-host` describes the caller, so it is never inherited.
  const isSameHost = (given.host ?? state.settings.host) === state.settings.host;
  const kept = { ...state.options, inHost: undefined, ...(!isSameHost && { model: undefined }) };
  const wanted = parseWith(agentOptionsSchema, given, { source: 'An option', remedy: 'Add --help for usage.' });
  const options = { ...kept, ...Object.fromEntries(Object.entries(wanted).filter(([, value]) => value !== undefined)) };
  const settings = resolveSettings(memory, options);
  const { blocked, findings } = planRun(run, state);
  const note = findings.base && (await describeChanges(run, findings.base));
  if (corrections) {
    keepInput(run, Object.assign({}, unredactedInput(run) ?? state.start.input, corrections));
    // A worktree keeps the setup command that it was made with.
    await run.flow.release?.(makeTools(run, state, { signal: new AbortController().signal }));
  }
  appendEvent(run, { type: 'run_resumed', retry: [...blocked.keys()], corrections, options, settings });
  if (!note) return;
  memory.context.warn(note);
  appendEvent(run, { type: 'noted', text: note });
}

function readCorrections(run: Run, { ending }: RunState, { suite, setup }: Corrections): Corrections | undefined {
  if (!suite && !setup) return undefined;
  if (!run.flow.isCorrectable)
    throw new UsageError(`Run ${run.id} has no suite or setup to correct.`, 'Leave out --suite and --setup.');
  if (ending && !isResumable(ending))
    throw new DejabugError(`Run ${run.id} has ended as ${ending.status}.`, 'Start a new run with that option.');
  return { ...(suite && { suite }), ...(setup && { setup }) };
}

async function describeChanges(run: Run, base: string): Promise<string | undefined> {
  const files = await changedSince(run.memory.context, base);
  if (!files) throw new DejabugError(`Git has pruned the snapshot that run ${run.id} works from.`, 'Start a new run.');
  if (files.length === 0) return undefined;
  return `Your files have changed since this run began (${firstNames(files, 5)}). It goes on from its own snapshot, so its proof does not cover those edits; applying keeps them.`;
}

/** Stops a run and all that it started. It can be repeated, and leaves a run that has ended as it is. */
export async function cancelRun(run: Run): Promise<RunView> {
  if (!readState(run).ending) appendEvent(run, { type: 'cancel_requested' });
  for (const deadline = Date.now() + CANCEL_MS; !readState(run).ending; await sleep(POLL_MS)) {
    if (Date.now() > deadline)
      throw new DejabugError(`Run ${run.id} was asked to stop and has not yet.`, 'Repeat this command in a moment.');
    // With no driver left to do it, this process cleans up.
    await driveRun(run);
  }
  return viewRun(run);
}

export interface WaitOptions {
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Ends the wait early, as for one track. */
  until?(view: RunView): boolean;
  /** Goes on waiting while only subagents are at work. */
  outlastsSubagents?: boolean;
  onView?(view: RunView): void;
}

/** Waits while the run is running, and returns its latest view. Running out of time is no error. */
export async function waitForRun(run: Run, options: WaitOptions = {}): Promise<RunView> {
  const { signal, timeoutMs = Infinity } = options;
  const deadline = Date.now() + timeoutMs;
  for (let isFirst = true; ; isFirst = false) {
    const began = Date.now();
    let view = viewRun(run);
    // A long log is read less often, so that watching costs a small share of one core.
    const pauseMs = Math.min(SLOWEST_POLL_MS, Math.max(POLL_MS, 10 * (Date.now() - began)));
    // When the machine wakes from sleep, the driver needs a moment to renew its lock.
    if (view.status === 'interrupted' && !isFirst) view = await sleep(1000).then(() => viewRun(run));
    options.onView?.(view);
    const isDelegated = view.status === 'waiting' && view.waiting_for.every(({ by }) => by === 'subagent');
    const isOn = view.status === 'running' || (isDelegated && options.outlastsSubagents);
    if (!isOn || options.until?.(view) || signal?.aborted || Date.now() >= deadline) return view;
    await sleep(Math.min(pauseMs, Math.max(0, deadline - began)), undefined, { signal }).catch(() => {});
  }
}
