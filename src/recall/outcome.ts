import type { History } from '../memory/history.js';
import { checkId } from '../memory/ids.js';
import { unknownId } from '../memory/load.js';
import type { Memory } from '../memory/location.js';
import { type OutcomeInput, recordOutcome } from '../memory/outcomes.js';
import { withIndex } from './index/open.js';
import { historyNotes } from './ranking/match.js';

/** Records whether a stored fix worked, and returns the record's updated history. An unknown id is an error. */
export async function reportOutcome(memory: Memory, outcome: OutcomeInput): Promise<History> {
  const id = checkId(outcome.incident_id);
  if (!(await withIndex(memory, (index) => index.withId(id)))) throw unknownId(memory, id);
  await recordOutcome(memory, outcome);
  return withIndex(memory, (index) => index.history(id));
}

export function renderOutcomeReport(id: string, history: History): string {
  return [`Recorded for ${id}.`, ...historyNotes(history)].join(' ');
}
