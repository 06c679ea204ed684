import { HOST_FACTS } from '../../agents/host.js';
import type { Memory } from '../../memory/location.js';
import { createRun } from '../../runs/control.js';
import type { Run } from '../../runs/flow.js';
import { type AgentOptions, resolveSettings } from '../../runs/settings.js';
import { UsageError } from '../../system/errors.js';
import { type BugRequest, tidyRequest } from '../steps/input.js';
import { debugModeFlow } from './flow.js';
import { TRACK_TITLES, TRACKS } from './ids.js';
import { describeSingleHost, readLineUp, type Seat } from './line-up.js';
import { ASSESSMENTS } from './repro/establish.js';
import type { DebugModeInput } from './results.js';

type Request = BugRequest & Pick<DebugModeInput, 'repro_mode'>;

/** Records a run of the two tracks, ready to be driven. */
export function createDebugModeRun(memory: Memory, request: Request, options: AgentOptions): Run {
  const { title, input } = tidyRequest({ ...request, line_up: readLineUp(memory.project.root) });
  if (!title)
    throw new UsageError(
      'There is nothing to investigate.',
      `Describe the bug, as in: ${memory.context.cli} debug-mode run "totals are off by a cent" --cmd "npm test"`,
    );
  return createRun(memory, { flow: debugModeFlow, title, input }, options);
}

/** The most that a run with these options can use. */
export function describeLimits(memory: Memory, options: AgentOptions) {
  const lineUp = readLineUp(memory.project.root);
  const settings = resolveSettings(memory, options);
  const { installed, run_timeout_seconds, agent_timeout_seconds, max_cost_usd, max_tokens } = settings;
  const iterations = TRACKS.flatMap((track) => lineUp[track]).length;
  // The context builder, the assessor's tries and the judge may each need a stand-in, and each track has one dispute.
  const max_agent_calls = (ASSESSMENTS + 2) * Math.max(1, installed.length) + iterations + TRACKS.length;
  const nameOf = ({ host, resume }: Seat) =>
    HOST_FACTS[installed.includes(host) ? host : settings.host].title + (resume ? ' resumed' : '');
  const spending = [max_cost_usd && `$${max_cost_usd}`, max_tokens && `${max_tokens} tokens`].filter(Boolean);
  const inMinutes = (seconds: number) => (seconds % 60 ? `${seconds} s` : `${seconds / 60} min`);
  const lines = [
    `Limits: at most ${max_agent_calls} agent calls, ${inMinutes(agent_timeout_seconds)} each and ${inMinutes(run_timeout_seconds)} in all; ${spending.join(' and ') || 'no spending limit'}.`,
    ...TRACKS.map((track) => `${TRACK_TITLES[track]}: ${lineUp[track].map(nameOf).join(', ')} verifies.`),
    describeSingleHost(settings),
  ];
  const limits = { max_agent_calls, agent_timeout_seconds, run_timeout_seconds, max_cost_usd, max_tokens };
  return { ...limits, text: lines.filter(Boolean).join('\n') };
}
