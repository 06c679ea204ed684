import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { writeAtomic } from '../system/files.js';
import { removeFolder } from '../system/platform/retry.js';
import { REDACTED, redactDeep } from '../system/redact.js';
import { dropDerived } from './forget.js';
import { type Incident, leftOutOf } from './incident.js';
import type { LeftOut } from './left-out.js';
import { isInMainCheckout, type Memory } from './location.js';
import { redactIncident } from './make-incident.js';
import { readFields, readIncident } from './read-record.js';
import { keepUnread } from './rewrite.js';
import { derivedPatternsFolder, indexFolder, recordFolders, recordNames } from './sources.js';
import { withholdPrivateFiles } from './withhold.js';
import { recordText, withWriteLock } from './write.js';

/** A stored record that holds something which today's rules keep out. */
export interface Exposure {
  id: string;
  /** The record's file. */
  file: string;
  /** The files whose content would be removed from it. */
  left_out: LeftOut[];
  /** Each line with a secret, as it would read afterwards. */
  redacted: string[];
  /** The file's fields before and after. */
  written: object;
  scrubbed: object;
}

/** Applies the rules for new records to the stored ones, and changes nothing. */
export async function findExposures(memory: Memory): Promise<Exposure[]> {
  const records = recordFolders(memory)
    .filter(({ folder }) => folder !== derivedPatternsFolder(memory) && !isInMainCheckout(memory, folder))
    .flatMap(({ type, folder }) => recordNames(folder).map((name) => ({ type, file: path.join(folder, name) })))
    .flatMap(({ type, file }) => {
      const [written, read] = [readFields(file), type === 'incident' ? readIncident(file) : undefined];
      const incident = read?.ok ? read.value : undefined;
      return written && (incident || type === 'pattern') ? [{ file, written, incident }] : [];
    });
  const incidents = records.flatMap(({ incident }) => incident ?? []);
  const cleaned = await withholdPrivateFiles(memory, incidents);
  const cleanOf = new Map<Incident | undefined, Incident | undefined>(incidents.map((it, at) => [it, cleaned[at]]));

  return records.flatMap(({ file, written, incident }) => {
    const clean = cleanOf.get(incident);
    const left_out = incident && clean ? leftOutOf(clean).slice(leftOutOf(incident).length) : [];
    const redacted = redactedLines(clean ?? written);
    if (left_out.length + redacted.length === 0) return [];
    const scrubbed = redactDeep(clean ? keepUnread(written, incident, redactIncident(clean)) : written) as object;
    return { id: incident?.incident_id ?? path.basename(file, '.json'), file, left_out, redacted, written, scrubbed };
  });
}

/** Rewrites the records, and returns those that it did. One that was edited since it was examined is left alone. */
export function scrubRecords(memory: Memory, exposures: Exposure[]): Promise<Exposure[]> {
  return withWriteLock(memory, () => {
    const unchanged = exposures.filter(({ file, written }) => isDeepStrictEqual(readFields(file), written));
    for (const { file, scrubbed } of unchanged) writeAtomic(file, recordText(scrubbed), { durable: true });
    dropDerived(memory, new Set(unchanged.map(({ id }) => id)));
    removeFolder(indexFolder(memory));
    return unchanged;
  });
}

function redactedLines(record: object): string[] {
  const before = new Set(linesOf(record));
  return [...new Set(linesOf(redactDeep(record)))].filter((line) => line.includes(REDACTED) && !before.has(line));
}

function linesOf(value: unknown): string[] {
  if (typeof value === 'string') return value.split('\n');
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(linesOf) : [];
}
