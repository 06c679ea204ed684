import { subagentType } from '../../agents/role.js';
import { redactDeep } from '../../system/redact.js';
import type { Run, Step } from '../flow.js';
import { taskFor } from '../inbox.js';
import { isDriven } from '../liveness.js';
import { planRun } from '../plan.js';
import { isHandedOver, type RunState, readState, type StepState } from '../state.js';
import { markedStatus } from './format.js';
import type { Request, RunView, StepView } from './types.js';

/** How long a run that was just created, resumed or answered may be without a driver. */
const START_GRACE_MS = 10_000;

/** The run as it stands. It only reads, so it works in a read-only sandbox. */
export function viewRun(run: Run): RunView {
  const { state, isRunning } = readSteadily(run);
  const { next, findings } = planRun(run, state);
  const waiting_for = next.flatMap((step) => requestFor(run, state, step));
  const isWaiting = waiting_for.length > 0 && !state.driver;
  const isStarting = !isWaiting && !state.driver && Date.now() - state.lastAt < START_GRACE_MS;
  const status = state.ending?.status ?? (isRunning || isStarting ? 'running' : isWaiting ? 'waiting' : 'interrupted');
  const now = status === 'running' ? Math.max(Date.now(), state.lastAt) : state.lastAt;
  const timeline = [...state.steps.values()].map((step) => viewStep(step, status, now));
  return redactDeep({
    run_id: run.id,
    status,
    reason: state.ending?.reason ?? describeOpenRun(status, timeline),
    remedy: state.ending?.remedy,
    flow: state.start.flow,
    title: state.start.title,
    started_at: state.start.at,
    elapsed_ms: state.elapsedMs + now - state.lastAt,
    usage: { ...state.usage, agent_calls: state.calls },
    phases: viewPhases(run.flow.phases, timeline, state),
    timeline,
    waiting_for,
    applied: state.applied,
    ...findings,
    notes: [...findings.notes, ...state.notes],
  });
}

/** A driver logs its last event and then unlocks, so one that is gone may have left after the log was read. */
function readSteadily(run: Run): { state: RunState; isRunning: boolean } {
  const first = readState(run);
  if (first.ending) return { state: first, isRunning: false };
  if (isDriven(run)) return { state: first, isRunning: true };
  const state = readState(run);
  return { state, isRunning: isDriven(run) };
}

function requestFor(run: Run, state: RunState, step: Step): Request[] {
  const logged = state.steps.get(step.id);
  if (!logged || !isHandedOver(logged) || step.kind === 'code') return [];
  const about = { step: step.id, title: step.title };
  if (step.kind === 'user') {
    if (!step.role) return [{ ...about, by: 'user', question: step.question }];
    const subagent_type = subagentType(run.memory.context, step.role);
    const prompt = `Your command: ${run.memory.context.cli} ${step.question}`;
    return [{ ...about, by: 'subagent', subagent_type, prompt, submits_itself: true }];
  }
  const correction = logged.refusals > 0 ? ` An earlier try failed. ${logged.detail}` : '';
  const prompt = taskFor(run.folder, step.id) + correction;
  const model = step.model ?? state.settings.claude.model;
  return [{ ...about, by: 'subagent', subagent_type: subagentType(run.memory.context, step.role), prompt, model }];
}

function viewStep(step: StepState, runStatus: RunView['status'], now: number): StepView {
  const { step: id, title, phase, lane, by, at } = step.start;
  const whileOpen = isHandedOver(step) ? 'waiting' : runStatus === 'running' ? 'running' : 'stopped';
  const status = step.status === 'open' ? whileOpen : step.status;
  const duration_ms = (step.endedAt ?? now) - at;
  const { detail, usage, isSetback: is_setback } = step;
  return { id, title, phase, lane, by, status, is_setback, started_at: at, duration_ms, detail, usage };
}

function viewPhases(names: readonly string[], timeline: StepView[], state: RunState): RunView['phases'] {
  return names.map((name) => {
    const steps = timeline.filter(({ phase }) => phase === name);
    const status = (['running', 'waiting', 'stopped', 'done', 'failed'] as const).find((wanted) =>
      steps.some((step) => markedStatus(step) === wanted),
    );
    return { name, status: status ?? (state.ending ? 'skipped' : 'pending') };
  });
}

function describeOpenRun(status: RunView['status'], timeline: StepView[]): string {
  const titles = (wanted: StepView['status']) =>
    timeline
      .filter((step) => step.status === wanted)
      .map(({ title }) => title)
      .join(', ');
  if (status === 'running' && timeline.length === 0) return 'It has just started.';
  if (status === 'running') return titles('running') ? `Now at: ${titles('running')}.` : 'It is between two steps.';
  if (status === 'waiting') return `Waiting for a reply to: ${titles('waiting')}.`;
  const stopped = titles('stopped');
  return `Its process ended unexpectedly${stopped && `, during: ${stopped}`}.`;
}
