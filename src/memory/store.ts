import fs from 'node:fs';
import path from 'node:path';
import { appendJsonLine, statIfPresent } from '../system/files.js';
import { redactDeep } from '../system/redact.js';
import { parseWith } from '../system/schema.js';
import { oneLine } from '../system/text.js';
import { valueAt } from '../system/values.js';
import { findCaptured, noteCaptures, withEvidence } from './drafts.js';
import { makeIncidentId } from './ids.js';
import { FORMAT_VERSION, type Incident } from './incident.js';
import { loadIncident } from './load.js';
import type { Memory } from './location.js';
import { makeIncident } from './make-incident.js';
import { type Pattern, patternSchema } from './pattern.js';
import type { ProofRecord } from './proof-record.js';
import { derivedPatternsFolder } from './sources.js';
import { ifPossible, recordText, removeFiles, withWriteLock, writeFiles } from './write.js';

export interface StoreOptions {
  /** Only the prover passes this. A `proof` inside the input is dropped, unless it is the one that is stored already. */
  proof?: ProofRecord;
  /** Keeps the records out of git until they are stored again without it. */
  isDraft?: boolean;
}

/**
 * Stores incidents given in the full or the short form. If one is invalid, none is stored. An incident replaces a
 * stored one with the same id, or a captured draft of the same fix.
 */
export async function storeIncidents(
  memory: Memory,
  inputs: unknown[],
  options: StoreOptions = {},
): Promise<Incident[]> {
  // Give each incident its own millisecond, so that lists and patterns keep the order of the input.
  const start = Date.now() - inputs.length + 1;
  const incidents = inputs.map((input, position) => {
    const source = inputs.length > 1 ? `Incident ${position + 1}` : 'The incident';
    if (position % 5000 === 4999) memory.context.progress(`Checked ${position + 1} of ${inputs.length} incidents`);
    return makeIncident(memory, input, {
      source,
      time: start + position,
      proof: options.proof ?? keptProof(memory, input, source),
    });
  });
  const [first] = incidents;
  if (!first) return [];
  const captured = incidents.length === 1 && !options.isDraft ? findCaptured(memory, first) : undefined;
  if (captured) incidents[0] = withEvidence(first, captured);
  const folder = options.isDraft ? 'drafts' : 'incidents';

  await withWriteLock(memory, async () => {
    const files = new Map<string, string>();
    const isTaken = (id: string) =>
      files.has(`${id}.json`) || fs.existsSync(path.join(memory.root, folder, `${id}.json`));
    incidents.forEach((incident, position) => {
      const isNamed = valueAt(inputs[position], 'incident_id') === incident.incident_id;
      if (captured && !isNamed) incident.incident_id = captured.incident_id;
      else while (!isNamed && isTaken(incident.incident_id)) incident.incident_id = makeIncidentId();
      files.set(`${incident.incident_id}.json`, recordText(incident));
    });
    await writeFiles(memory, folder, files);
    ifPossible(() => {
      const drafts = memory.roots
        .map((root) => path.join(root, 'drafts'))
        .filter((drafts) => !options.isDraft && statIfPresent(drafts));
      const names = [...files.keys(), ...(captured ? [`${captured.incident_id}.json`] : [])];
      removeFiles(drafts.flatMap((drafts) => names.map((name) => path.join(drafts, name))));
      if (!options.isDraft) noteCaptures(memory, [...files.keys()]);
      for (const incident of incidents) appendJsonLine(logFile(memory), logLine(incident));
    });
  });
  return incidents;
}

/** Stores a pattern where git sees it, and gives its file. */
export async function storePattern(memory: Memory, input: unknown): Promise<string> {
  const about = { source: 'The pattern', remedy: 'Give at least a pattern_id and a name.' };
  const pattern: Pattern = { ...redactDeep(parseWith(patternSchema, input, about)), format_version: FORMAT_VERSION };
  const name = `${pattern.pattern_id}.json`;
  await withWriteLock(memory, () => writeFiles(memory, 'patterns', new Map([[name, recordText(pattern)]])));
  removeFiles([path.join(derivedPatternsFolder(memory), name)]);
  return path.join(memory.root, 'patterns', name);
}

function logFile(memory: Memory): string {
  return path.join(memory.root, 'incidents.jsonl');
}

function logLine(incident: Incident) {
  return {
    version: FORMAT_VERSION,
    incident_id: incident.incident_id,
    timestamp: incident.timestamp,
    symptom: oneLine(incident.symptom, 300),
    category: incident.root_cause.category,
    tags: incident.tags,
    quality_score: incident.completeness.quality_score,
    verification_status: incident.verification.status,
    files_changed: incident.files_changed,
  };
}

/** The stored proof, if the input repeats it unchanged. So a proven record can be edited and stored again. */
function keptProof(memory: Memory, input: unknown, source: string): ProofRecord | undefined {
  const [claimed, id] = [valueAt(input, 'proof'), valueAt(input, 'incident_id')];
  if (!claimed) return undefined;
  const stored = typeof id === 'string' ? loadIncident(memory, id) : undefined;
  if (stored?.proof && JSON.stringify(stored.proof) === JSON.stringify(claimed)) return stored.proof;
  memory.context.warn(`${source}: its proof was left out, since only "${memory.context.cli} verify" writes one.`);
  return undefined;
}
