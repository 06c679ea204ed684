import { DejabugError } from '../system/errors.js';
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

/** A cause that a model read from a diff is worth more than a commit's prose, and less than its author's word. */
const MODEL_CONFIDENCE = 0.5;

/** Whether a record has no cause, or was mined with only a guess at one. */
export function isCauseWanted({ root_cause, source }: Incident): boolean {
  return root_cause.description === '' || (source !== undefined && root_cause.confidence < MODEL_CONFIDENCE);
}

/**
 * Adds a cause to an incident. A draft then becomes a verified record that git sees, since the hooks saw its fix work.
 * Any other record becomes verified only if the caller says so.
 */
export async function explainIncident(
  memory: Memory,
  id: string,
  notes: FixNotes & { verified?: boolean; isModelWritten?: boolean },
): Promise<Incident> {
  const stored = loadIncident(memory, id);
  if (!stored) throw unknownId(memory, id);
  const { cause, fix, symptom, category, tags = [], ruled_out, verified, isModelWritten } = notes;
  if (isModelWritten && (stored.source?.kind === 'capture' || !(isCauseWanted(stored) || stored.root_cause.written_by)))
    throw new DejabugError(`${id} is no mined record without a cause.`, 'Leave out --model-written to explain it.');
  const { completeness: _completeness, quality_score: _score, ...kept } = stored;
  const isVerified = verified || stored.source?.kind === 'capture';
  const explained = {
    ...kept,
    symptom: symptom ? `${symptom}\n${stored.symptom}` : stored.symptom,
    root_cause: {
      ...stored.root_cause,
      description: cause,
      confidence: isModelWritten ? MODEL_CONFIDENCE : Math.max(STATED_CONFIDENCE, stored.root_cause.confidence),
      written_by: isModelWritten ? 'model' : undefined,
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
