import path from 'node:path';
import { askAgent } from '../agents/ask.js';
import type { HostName } from '../agents/host.js';
import type { Problem } from '../agents/problems.js';
import { composePrompt } from '../agents/prompt.js';
import { replyJsonSchema } from '../agents/reply.js';
import { readRole } from '../agents/role.js';
import { asExpected, errorMessage } from '../system/errors.js';
import { writeAtomic } from '../system/files.js';
import { redact } from '../system/redact.js';
import { parseWith } from '../system/schema.js';
import { oneLine } from '../system/text.js';
import type { EventOf, NewEvent } from './events.js';
import type { AgentStep, Run, Step, Tools } from './flow.js';
import { briefFile } from './inbox.js';
import { appendEvent } from './log.js';
import { makeReplacements } from './replacements.js';
import type { Settings } from './settings.js';
import type { RunState } from './state.js';

type Settled = Extract<NewEvent, { type: 'step_finished' | 'step_failed' }>;

/** Performs a step and logs its result, or hands it to a subagent or the user. An aborted step stays unfinished. */
export async function performStep(run: Run, state: RunState, step: Step, signal: AbortSignal): Promise<void> {
  const { id, title, phase, lane } = step;
  const by = performerOf(step, state.settings);
  const tools = makeTools(run, state, { signal, step: id });
  appendEvent(run, { type: 'step_started', step: id, title, phase, lane, by });
  try {
    if (step.kind === 'user') return;
    if (step.kind === 'agent' && by === 'subagent') return writeBrief(step, tools);
    const settled =
      step.kind === 'code' ? finished(step, await step.perform(tools)) : await askChild(run, state, step, tools);
    // The spending limit applies to the whole run: the driver ends the run, and `resume` starts this step again.
    if (settled.type === 'step_failed' && settled.problem.kind === 'over_budget') return;
    // After an abort, keep only an agent's valid reply: an aborted command would be mistaken for a failing one.
    if (!signal.aborted || (step.kind === 'agent' && settled.type === 'step_finished')) appendEvent(run, settled);
  } catch (error) {
    if (!signal.aborted) appendEvent(run, { type: 'step_failed', step: id, problem: problemOf(error) });
  }
}

export function makeTools(run: Run, state: RunState, about: { signal: AbortSignal; step?: string }): Tools {
  const { signal, step } = about;
  const context = {
    ...run.memory.context,
    cwd: path.join(run.memory.project.root, state.start.cwd),
    warn: (text: string) => appendEvent(run, { type: 'noted', text }),
    progress(text: string) {
      if (step) appendEvent(run, { type: 'step_progressed', step, text: oneLine(redact(text), 200) });
    },
  };
  const memory = { ...run.memory, context };
  return { id: run.id, folder: run.folder, memory, settings: state.settings, context, signal };
}

export function finished<T>(step: Step<T>, value: T): Extract<Settled, { type: 'step_finished' }> {
  // A result that cannot be read back would make the whole run unreadable.
  const result = parseWith(step.result, value, { source: `The result of ${step.id}`, remedy: BUG_REMEDY });
  const summary = step.summarize?.(result) ?? (typeof result === 'string' ? result.split('\n')[0] : undefined);
  return { type: 'step_finished', step: step.id, result, summary, is_setback: step.isSetback?.(result) };
}

const BUG_REMEDY = 'This is a bug in dejabug. Please report it.';

export function problemOf(error: unknown): Problem {
  const expected = asExpected(error);
  const message = expected?.message ?? ((error instanceof Error && error.stack) || errorMessage(error));
  return { kind: 'failed', message, remedy: expected?.remedy ?? BUG_REMEDY };
}

function performerOf(step: Step, settings: Settings): EventOf<'step_started'>['by'] {
  if (step.kind === 'user' && step.role) return 'orchestrator';
  if (step.kind !== 'agent') return step.kind;
  const host = hostOf(step, settings);
  const suitsSubagent = step.access === 'read' && !step.isChild && !step.continues;
  return settings.in_host && host === 'claude' && suitsSubagent ? 'subagent' : host;
}

function hostOf(step: AgentStep<unknown>, settings: Settings): HostName {
  return step.host && settings.installed.includes(step.host) ? step.host : settings.host;
}

/** A subagent reads its task from a file, which keeps it out of the main conversation. */
function writeBrief(step: AgentStep<unknown>, tools: Tools): void {
  const reply = [
    '# Reply',
    'Your last message is one JSON object and nothing else. Code reads it, so it must fit this schema:',
    JSON.stringify(replyJsonSchema(step.result)),
  ].join('\n');
  const brief = `The code is in ${tools.memory.project.root}.\n\n${redact(step.prompt(tools))}\n\n${reply}\n`;
  writeAtomic(briefFile(tools.folder, step.id), brief);
}

async function askChild(run: Run, state: RunState, step: AgentStep<unknown>, tools: Tools): Promise<Settled> {
  const { settings } = state;
  const host = hostOf(step, settings);
  const role = readRole(tools.context, step.role);
  const wished = host === (step.host ?? host) ? step : undefined;
  const earlier = state.steps.get(step.continues ?? '')?.session;
  const workspace = await step.workspace?.(tools);
  const cwd = workspace?.cwd ?? tools.memory.project.root;
  const relocate = (text: string) => workspace?.relocate?.(text) ?? text;
  // Making a reply's edits is also a check of it. It changes files, so it comes after every other check.
  const replace = (reply: unknown) => workspace && makeReplacements(workspace.root, step.replacements?.(reply) ?? []);
  const answer = await askAgent(tools.context, {
    host,
    cwd,
    folders: workspace?.folders,
    env: workspace?.env,
    access: step.access,
    commands: [...(step.commands ?? []), ...(workspace?.commands ?? []), ...settings.commands].map(relocate),
    model: wished?.model ?? settings[host].model ?? (host === 'claude' ? role.model : undefined),
    effort: step.effort ?? settings[host].effort,
    maxCostUsd: settings.max_cost_usd && settings.max_cost_usd - (state.usage.cost_usd ?? 0),
    session: earlier?.host === host ? earlier : undefined,
    prompt: composePrompt(role.instructions, workspace?.note, relocate(redact(step.prompt(tools)))),
    reply: step.result,
    objection: (reply) => step.objection?.(reply, cwd) ?? replace(reply),
    timeoutMs: settings.agent_timeout_seconds * 1000,
    signal: tools.signal,
    onUsage: (usage) => appendEvent(run, { type: 'step_spent', step: step.id, usage }),
  });
  if (!answer.ok) return { type: 'step_failed', step: step.id, problem: answer.problem };
  return { ...finished(step, answer.reply), session: answer.session, snapshot: await workspace?.snapshot?.() };
}
