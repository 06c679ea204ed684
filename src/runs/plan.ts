import path from 'node:path';
import { HOST_NAMES } from '../agents/host.js';
import type { Problem } from '../agents/problems.js';
import { parseWith } from '../system/schema.js';
import type { Ending } from './events.js';
import type { Run, Step, StepOutcome } from './flow.js';
import { unredactedInput } from './log.js';
import type { RunState } from './state.js';
import type { Findings } from './view/types.js';

export interface Plan {
  /** Every step that is wanted and has no result, whether or not it is under way. */
  next: Step[];
  /** The failed steps that the flow cannot do without. */
  blocked: Map<string, Problem>;
  findings: Findings;
  ending?: Ending;
}

/** Calls the flow's `plan` with the results in the log, to learn what it found and which steps come next. */
export function planRun(run: Run, state: RunState): Plan {
  const { flow } = run;
  const next = new Map<string, Step>();
  const blocked = new Map<string, Problem>();
  const lists = { checked: [], recalled: [], hypotheses: [], lanes: [], notes: [], next_steps: [] };
  const findings: Findings = { ...lists, state: {} };
  const about = (part: string) => ({ source: `${part} of run ${run.id}`, remedy: 'Start a new run.' });

  const attempt = <T>(step: Step<T>): StepOutcome<T> | undefined => {
    const logged = state.steps.get(step.id);
    const host = HOST_NAMES.find((name) => name === logged?.start.by);
    if (logged?.status === 'failed' && logged.problem) return { ok: false, problem: logged.problem, host };
    if (logged?.status !== 'done') return void next.set(step.id, step);
    const value = parseWith(step.result, logged.result, about(`Step ${step.id}`));
    return { ok: true, value, host, snapshot: logged.snapshot };
  };
  const need = <T>(step: Step<T>): T | undefined => {
    const outcome = attempt(step);
    if (outcome?.ok === false) blocked.set(step.id, outcome.problem);
    return outcome?.ok ? outcome.value : undefined;
  };

  const input = parseWith(flow.input, unredactedInput(run) ?? state.start.input, about('The input'));
  const cwd = path.join(run.memory.project.root, state.start.cwd);
  const { corrections, settings } = state;
  const ending = flow.plan({ id: run.id, cwd, input, corrections, settings, findings, need, attempt });
  return { next: [...next.values()], blocked, findings, ending };
}
