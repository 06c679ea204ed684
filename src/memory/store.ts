import fs from 'node:fs';
import path from 'node:path';
import { appendJsonLine, statIfPresent } from '../system/files.js';
import { redactDeep } from '../system/redact.js';
import { parseWith } from '../system/schema.js';
import { firstNames, oneLine } from '../system/text.js';
import { valueAt } from '../system/values.js';
import { findCaptured, noteCaptures, withEvidence } from './drafts.js';
import { makeIncidentId } from './ids.js';
import { FORMAT_VERSION, type Incident, leftOutOf } from './incident.js';
import { describeLeftOut } from './left-out.js';
import { checkDepth } from './limits.js';
import { filesWithId, loadIncident } from './load.js';
import type { Memory } from './location.js';
import { makeIncident } from './make-incident.js';
import { type Pattern, patternSchema } from './pattern.js';
import type { ProofRecord } from './proof-record.js';
import { checkReplaceable, rewriteIncident } from './rewrite.js';
import { derivedPatternsFolder, recordKey } from './sources.js';
import { withholdPrivateFiles } from './withhold.js';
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
  const made = inputs.map((input, position) => {
    const source = inputs.length > 1 ? `Incident ${position + 1}` : 'The incident';
    if (position % 5000 === 4999) memory.context.progress(`Checked ${position + 1} of ${inputs.length} incidents`);
    return makeIncident(memory, input, {
      source,
      time: start + position,
      proof: options.proof ?? keptProof(memory, input, source),
    });
  });
  const [first] = made;
  if (!first) return [];
  const captured = made.length === 1 && !options.isDraft ? findCaptured(memory, first) : undefined;
  const incidents = await withholdPrivateFiles(memory, captured ? [withEvidence(first, captured)] : made);
  const withheld = incidents.flatMap((incident, at) => leftOutOf(incident).slice(leftOutOf(made[at] ?? first).length));
  if (withheld.length > 0)
    memory.context.warn(`Kept out of the record: the content of ${firstNames(withheld.map(describeLeftOut), 5)}.`);
  const folder = options.isDraft ? 'drafts' : 'incidents';

  await withWriteLock(memory, async () => {
    const files = new Map<string, string>();
    // An import would list the folders once for each id in looking for files that were named by hand.
    const storedFile = (id: string) =>
      inputs.length === 1 ? filesWithId(memory, 'incident', id)[0] : path.join(memory.root, folder, `${id}.json`);
    const isTaken = (id: string) =>
      files.has(`${id}.json`) || fs.existsSync(path.join(memory.root, folder, `${id}.json`));
    incidents.forEach((incident, position) => {
      const isNamed = valueAt(inputs[position], 'incident_id') === incident.incident_id;
      if (captured && !isNamed) incident.incident_id = captured.incident_id;
      else while (!isNamed && isTaken(incident.incident_id)) incident.incident_id = makeIncidentId();
      const replaced = isNamed ? storedFile(incident.incident_id) : undefined;
      const name = replaced ? path.basename(replaced) : `${incident.incident_id}.json`;
      files.set(name, recordText(replaced ? rewriteIncident(replaced, incident) : incident));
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
  checkDepth(input, about.source);
  const pattern: Pattern = { ...redactDeep(parseWith(patternSchema, input, about)), format_version: FORMAT_VERSION };
  const name = `${pattern.pattern_id}.json`;
  checkReplaceable(path.join(memory.root, 'patterns', name));
  await withWriteLock(memory, () => writeFiles(memory, 'patterns', new Map([[name, recordText(pattern)]])));
  removeFiles([name, recordKey(name)].map((derived) => path.join(derivedPatternsFolder(memory), derived)));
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
  checkDepth(input, source);
  const stored = typeof id === 'string' ? loadIncident(memory, id) : undefined;
  if (stored?.proof && JSON.stringify(stored.proof) === JSON.stringify(claimed)) return stored.proof;
  memory.context.warn(`${source}: its proof was left out, since only "${memory.context.cli} verify" writes one.`);
  return undefined;
}
