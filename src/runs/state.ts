import { HOST_NAMES, type Session } from '../agents/host.js';
import type { Problem } from '../agents/problems.js';
import { addUsage, NO_USAGE, type Usage } from '../agents/usage.js';
import type { Ending, EventOf, RunEvent } from './events.js';
import { type RunLog, readEvents } from './log.js';
import type { AgentOptions, Settings } from './settings.js';

/** What the events of a run's log add up to. */
export interface RunState {
  /** Its `input` includes what `resume` has corrected since. */
  start: EventOf<'run_started'>;
  /** How often `resume` has corrected the input. */
  corrections: number;
  options: AgentOptions;
  settings: Settings;
  /** In the order of their first start. */
  steps: Map<string, StepState>;
  /** The last process that drove the run, unless it logged that it left. */
  driver?: EventOf<'driver_started'>;
  ending?: Ending;
  isCancelling: boolean;
  usage: Usage;
  calls: number;
  notes: string[];
  applied?: string[];
  lastAt: number;
  /** The run's age, without the time between a stop and its resume. */
  elapsedMs: number;
  /** How long a driver has worked since the last resume. The run's time limit applies to this. */
  drivenMs: number;
}

export interface StepState {
  start: EventOf<'step_started'>;
  /** `stopped` is a step that was under way when its run ended or was resumed. */
  status: 'open' | 'stopped' | 'done' | 'failed';
  endedAt?: number;
  /** Its latest activity, and then its summary. */
  detail?: string;
  isSetback?: boolean;
  result?: unknown;
  problem?: Problem;
  session?: Session;
  snapshot?: string;
  usage: Usage;
  refusals: number;
}

export function readState(run: RunLog): RunState {
  const [start, ...events] = readEvents(run);
  const state: RunState = {
    start,
    corrections: 0,
    options: start.options,
    settings: start.settings,
    steps: new Map(),
    isCancelling: false,
    usage: NO_USAGE,
    calls: 0,
    notes: [],
    lastAt: start.at,
    elapsedMs: 0,
    drivenMs: 0,
  };
  for (const event of events) {
    const passedMs = state.ending || event.type === 'run_resumed' ? 0 : Math.max(0, event.at - state.lastAt);
    state.elapsedMs += passedMs;
    if (state.driver && event.type !== 'driver_started') state.drivenMs += passedMs;
    if ('step' in event) foldStep(state, event);
    else foldRun(state, event);
    state.lastAt = event.at;
  }
  return state;
}

/** Whether a step is done outside the driver, which waits for its reply. */
export function isHandedOver({ start, status }: StepState): boolean {
  return status === 'open' && ['subagent', 'orchestrator', 'user'].includes(start.by);
}

type StepEvent = Extract<RunEvent, { step: string }>;

function foldRun(state: RunState, event: Exclude<RunEvent, StepEvent>): void {
  switch (event.type) {
    case 'run_resumed':
      stopSteps(state, state.lastAt);
      for (const [id, step] of state.steps) if (event.retry.includes(id)) step.status = 'stopped';
      if (event.corrections) {
        state.start = { ...state.start, input: Object.assign({}, state.start.input, event.corrections) };
        state.corrections++;
      }
      state.options = event.options;
      state.settings = event.settings;
      state.ending = state.driver = undefined;
      state.isCancelling = false;
      state.drivenMs = 0;
      break;
    case 'run_ended':
      stopSteps(state, event.at);
      state.ending = event.ending;
      state.driver = undefined;
      break;
    case 'cancel_requested':
      state.isCancelling = true;
      break;
    case 'driver_started':
      state.driver = event;
      break;
    case 'driver_left':
      state.driver = undefined;
      break;
    case 'change_applied':
      state.applied = [...new Set([...(state.applied ?? []), ...event.files])];
      break;
    case 'noted':
      if (!state.notes.includes(event.text)) state.notes.push(event.text);
  }
}

function stopSteps(state: RunState, endedAt: number): void {
  for (const step of state.steps.values())
    if (step.status === 'open') Object.assign(step, { status: 'stopped', endedAt, detail: undefined });
}

function foldStep(state: RunState, event: StepEvent): void {
  const step = state.steps.get(event.step);
  // The first result stands, since later steps may have been built on it.
  if (step?.status === 'done') return;
  if (event.type === 'step_started') {
    state.steps.set(event.step, { start: event, status: 'open', usage: step?.usage ?? NO_USAGE, refusals: 0 });
    if (HOST_NAMES.some((name) => name === event.by)) state.calls++;
  }
  if (!step) return;
  // The host may never start a subagent that was asked for, so a call is counted only when a reply comes.
  if (step.start.by === 'subagent' && (event.type === 'reply_refused' || event.type === 'step_finished')) state.calls++;
  switch (event.type) {
    case 'step_progressed':
      step.detail = event.text;
      break;
    case 'step_spent':
      step.usage = addUsage(step.usage, event.usage);
      state.usage = addUsage(state.usage, event.usage);
      break;
    case 'reply_refused':
      step.refusals++;
      step.detail = `Reply refused: ${event.objection}`;
      break;
    case 'step_finished': {
      const { result, session, snapshot, is_setback: isSetback, summary: detail } = event;
      Object.assign(step, { status: 'done', endedAt: event.at, detail, isSetback, result, session, snapshot });
      break;
    }
    case 'step_failed': {
      const { problem } = event;
      Object.assign(step, { status: 'failed', endedAt: event.at, detail: problem.message, problem });
    }
  }
}
