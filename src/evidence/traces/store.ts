import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { isForgotten } from '../../memory/forgotten.js';
import { checkId, ID, makeIncidentId } from '../../memory/ids.js';
import { loadIncident, unknownId } from '../../memory/load.js';
import type { Memory } from '../../memory/location.js';
import { describeDamage } from '../../memory/sources.js';
import { recordText, withWriteLock } from '../../memory/write.js';
import { DejabugError } from '../../system/errors.js';
import { listFolder, parseJson, readText, writeAtomic } from '../../system/files.js';
import { digest } from '../../system/hash.js';
import { removeFile } from '../../system/platform/retry.js';
import { check, parseWith } from '../../system/schema.js';
import { summarySchema, type TraceSummary } from './summary/schema.js';

/** Only the summary is kept. The trace itself holds cookies, bodies and users' data. */
const storedTraceSchema = z.object({
  format_version: z.literal(1),
  trace_id: z.string().check(z.regex(ID)),
  timestamp: z.number(),
  /** Of the summary, so that storing a trace again finds the first record. */
  digest: z.string(),
  incident_ids: z.array(z.string()),
  summary: summarySchema,
});

export type StoredTrace = z.output<typeof storedTraceSchema>;

export async function storeTrace(memory: Memory, summary: TraceSummary, incidentId?: string): Promise<StoredTrace> {
  const content = digest(JSON.stringify(summary));
  return change(memory, incidentId, () => {
    const earlier = listTraces(memory).find((trace) => trace.digest === content);
    const trace_id = makeIncidentId().replace('INC', 'TRC');
    return (
      earlier ?? { format_version: 1, trace_id, timestamp: Date.now(), digest: content, incident_ids: [], summary }
    );
  });
}

export function linkTrace(memory: Memory, traceId: string, incidentId: string): Promise<StoredTrace> {
  return change(memory, incidentId, () => loadTrace(memory, traceId));
}

/** Newest first. A damaged file is named in a warning. */
export function listTraces(memory: Memory, { incidentId }: { incidentId?: string } = {}): StoredTrace[] {
  const traces = new Map<string, StoredTrace>();
  for (const folder of foldersOf(memory)) {
    for (const name of listFolder(folder).filter((it) => /^TRC_.*\.json$/.test(it) && !traces.has(it))) {
      const record = check(storedTraceSchema, parseJson(readText(path.join(folder, name))));
      if (record.ok) traces.set(name, withoutForgotten(memory, record.value));
      else memory.context.warn(describeDamage(path.join(folder, name), record.problem));
    }
  }
  return [...traces.values()]
    .filter(({ incident_ids }) => incidentId === undefined || incident_ids.includes(incidentId))
    .sort((a, b) => b.timestamp - a.timestamp);
}

export function loadTrace(memory: Memory, id: string): StoredTrace {
  const [file] = filesOf(memory, id);
  const about = { source: file, remedy: 'Mend or delete that file.' };
  return withoutForgotten(memory, parseWith(storedTraceSchema, parseJson(readText(file)), about));
}

function withoutForgotten(memory: Memory, trace: StoredTrace): StoredTrace {
  return { ...trace, incident_ids: trace.incident_ids.filter((id) => !isForgotten(memory, id)) };
}

export function forgetTrace(memory: Memory, id: string): void {
  for (const file of filesOf(memory, id)) removeFile(file);
}

async function change(memory: Memory, incidentId: string | undefined, find: () => StoredTrace): Promise<StoredTrace> {
  if (incidentId !== undefined && !loadIncident(memory, incidentId)) throw unknownId(memory, incidentId);
  return withWriteLock(memory, () => {
    const trace = find();
    if (incidentId !== undefined && !trace.incident_ids.includes(incidentId)) trace.incident_ids.push(incidentId);
    writeAtomic(path.join(memory.root, 'traces', `${trace.trace_id}.json`), recordText(trace), { durable: true });
    return trace;
  });
}

function filesOf(memory: Memory, id: string): [string, ...string[]] {
  const candidates = foldersOf(memory).map((folder) => path.join(folder, `${checkId(id)}.json`));
  const [first, ...copies] = candidates.filter((file) => id.startsWith('TRC_') && fs.existsSync(file));
  if (first) return [first, ...copies];
  throw new DejabugError(`There is no stored trace ${id}.`, `Find the id with: ${memory.context.cli} traces`);
}

function foldersOf({ roots }: Memory): string[] {
  return roots.map((root) => path.join(root, 'traces'));
}
