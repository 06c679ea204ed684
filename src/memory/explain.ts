import type { Incident } from './incident.js';
import { loadIncident, unknownId } from './load.js';
import type { Memory } from './location.js';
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
 * Gives an incident its cause. A draft thereby becomes a verified record, where git sees it, since the hooks saw its
 * fix work. Any other record does so only when the caller says `verified`.
 */
export async function explainIncident(
  memory: Memory,
  id: string,
  account: FixNotes & { verified?: boolean },
): Promise<Incident> {
  const stored = loadIncident(memory, id);
  if (!stored) throw unknownId(memory, id);
  const { cause, fix, symptom, category, tags = [], ruled_out, verified } = account;
  const { completeness: _completeness, quality_score: _score, ...kept } = stored;
  const isVerified = verified || stored.source?.kind === 'capture';
  const explained = {
    ...kept,
    symptom: symptom ? `${symptom}\n${stored.symptom}` : stored.symptom,
    root_cause: {
      ...stored.root_cause,
      description: cause,
      confidence: Math.max(0.8, stored.root_cause.confidence),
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
