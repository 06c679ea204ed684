import type { Flow, Run } from '../runs/flow.js';
import { type RunLog, readEvents } from '../runs/log.js';
import { viewRun } from '../runs/view/read.js';
import type { RunView } from '../runs/view/types.js';
import { DejabugError } from '../system/errors.js';
import { assessFlow } from './assess/flow.js';
import { debugModeFlow } from './debug-mode/flow.js';
import { handFlow } from './debug-mode/hand/flow.js';
import { fixFlow } from './fix/flow.js';

const FLOWS: Flow[] = [fixFlow, debugModeFlow, handFlow, assessFlow];

/** Joins a stored run with the flow that its log names. */
export function withFlow(log: RunLog): Run {
  const name = readEvents(log)[0].flow;
  const flow = FLOWS.find((flow) => flow.name === name);
  if (flow) return { ...log, flow };
  throw new DejabugError(`This dejabug has no flow named "${name}".`, 'Update dejabug.');
}

/** Views of the runs that can be read. Each of the others is named in a warning. */
export function viewRuns(logs: RunLog[]): RunView[] {
  return logs.flatMap((log) => {
    try {
      return viewRun(withFlow(log));
    } catch (error) {
      if (!(error instanceof DejabugError)) throw error;
      log.memory.context.warn(`Skipped run ${log.id}: ${error.message}`);
      return [];
    }
  });
}
