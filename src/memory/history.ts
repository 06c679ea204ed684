import type { Outcome } from './outcomes.js';
import { recordKey } from './sources.js';

/** The sum of one record's outcomes. */
export interface History {
  worked: number;
  failed: number;
  modified: number;
  recurred: number;
  latest?: 'worked' | 'failed' | 'modified';
  /** When it was last of use or came back. */
  active_at: number;
}

export const NO_HISTORY: Readonly<History> = { worked: 0, failed: 0, modified: 0, recurred: 0, active_at: 0 };

/** Takes outcomes oldest first. */
export function foldOutcomes(outcomes: Outcome[]): Map<string, History> {
  const histories = new Map<string, History>();
  for (const { incident_id, outcome, recorded_at } of outcomes) {
    const id = recordKey(incident_id);
    const history = histories.get(id) ?? { ...NO_HISTORY };
    history[outcome]++;
    history.active_at = recorded_at;
    if (outcome !== 'recurred') history.latest = outcome;
    histories.set(id, history);
  }
  return histories;
}
