import type { Incident } from './incident.js';
import { loadIncident, unknownId } from './load.js';
import type { Memory } from './location.js';
import { STATED_CONFIDENCE } from './short-form.js';
import { storeIncidents } from './store.js';

/** What only the author of a fix can say about it. */
export interface FixNotes {
  cause: string;
  fix?: string;
  symptom?: string;
  category?: string;
  tags?: string[];
  ruled_out?: string[];
}

/**
 * Adds a cause to an incident. A draft then becomes a verified record that git sees, since the hooks saw its fix work.
 * Any other record becomes verified only if the caller says so.
 */
export async function explainIncident(
  memory: Memory,
  id: string,
  notes: FixNotes & { verified?: boolean },
): Promise<Incident> {
  const stored = loadIncident(memory, id);
  if (!stored) throw unknownId(memory, id);
  const { cause, fix, symptom, category, tags = [], ruled_out, verified } = notes;
  const { completeness: _completeness, quality_score: _score, ...kept } = stored;
  const isVerified = verified || stored.source?.kind === 'capture';
  const explained = {
    ...kept,
    symptom: symptom ? `${symptom}\n${stored.symptom}` : stored.symptom,
    root_cause: {
      ...stored.root_cause,
      description: cause,
      confidence: Math.max(STATED_CONFIDENCE, stored.root_cause.confidence),
      ...(category && { category }),
    },
    fix: { ...stored.fix, ...(fix && { approach: fix }) },
    verification: { ...stored.verification, ...(isVerified && { status: 'verified', success_criteria_met: true }) },
    tags: [...new Set([...stored.tags, ...tags])].filter((tag) => tag !== 'incomplete'),
    ruled_out: ruled_out ?? stored.ruled_out,
  };
  const [incident = stored] = await storeIncidents(memory, [explained]);
  return incident;
}
