import type { History } from '../memory/history.js';
import type { Incident } from '../memory/incident.js';
import { loadAllIncidents } from '../memory/load.js';
import { type Memory, withWarningsTo } from '../memory/location.js';
import type { Pattern } from '../memory/pattern.js';
import { withholdPrivateFiles } from '../memory/withhold.js';
import { hotFiles } from '../recall/code/hot-files.js';
import { listPatterns } from '../recall/patterns/extract.js';
import { withView } from '../recall/views/open.js';
import { activeIncidents } from '../recall/views/summary.js';

/** The content of a report on the whole memory. */
export interface Overview {
  /** Newest first. */
  incidents: Incident[];
  patterns: Pattern[];
  active: Set<string>;
  hotFiles: [file: string, count: number][];
  recurring: { incident: Incident; times: number; lastAt: number }[];
}

export async function readOverview(memory: Memory): Promise<Overview> {
  // `loadAllIncidents` below warns about each damaged record, so the index need not.
  const quiet = withWarningsTo(memory, () => {});
  const patterns = await listPatterns(quiet);
  const { histories, active } = await withView(quiet, (index) => ({
    histories: index.histories,
    active: activeIncidents(index.manifest),
  }));
  const incidents = await withholdPrivateFiles(memory, loadAllIncidents(memory));
  return {
    incidents,
    patterns,
    active: new Set(active.map(({ id }) => id)),
    hotFiles: hotFiles(memory, active),
    recurring: recurringBugs(incidents, histories).slice(0, 10),
  };
}

/** A bug has recurred when a recurrence was counted, when its fix was used again, or when its failure was stored again. */
function recurringBugs(incidents: Incident[], histories: Map<string, History>): Overview['recurring'] {
  const bugs = new Map<string, Overview['recurring'][number]>();
  for (const incident of incidents) {
    const key = incident.failure?.frames.length ? incident.failure.fingerprint : incident.incident_id;
    const { recurred = 0, worked = 0, modified = 0, active_at = 0 } = histories.get(incident.incident_id) ?? {};
    const bug = bugs.get(key) ?? { incident, times: 0, lastAt: 0 };
    bugs.set(key, {
      ...bug,
      times: bug.times + 1 + Math.max(recurred, worked + modified),
      lastAt: Math.max(bug.lastAt, incident.timestamp, active_at),
    });
  }
  return [...bugs.values()].filter(({ times }) => times > 1).sort((a, b) => b.times - a.times);
}
