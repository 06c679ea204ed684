import path from 'node:path';
import * as z from 'zod/mini';
import { checkId } from '../memory/ids.js';
import { FORMAT_VERSION } from '../memory/incident.js';
import { localFolder } from '../memory/location.js';
import { storeIncidents } from '../memory/store.js';
import { recordText } from '../memory/write.js';
import { DejabugError, expectedOrThrow } from '../system/errors.js';
import { parseJson, randomSuffix, readText, writeAtomic } from '../system/files.js';
import { removeFile } from '../system/platform/retry.js';
import { redactDeep } from '../system/redact.js';
import { memoryOf } from './memory.js';
import type { ConfigOption } from './options.js';
import type { IncidentInput } from './records.js';
import type { DebugResult } from './results.js';
import { checkMemory } from './retrieval.js';

const sessionSchema = z.object({ symptom: z.string(), agent: z.optional(z.string()) });

/** Searches, and opens a session for `storeDebugIncident` to close. `auto_store` has no effect: there is no fix yet. */
export async function debugWithMemory(
  symptom: string,
  options: { agent?: string; auto_store?: boolean; min_confidence?: number; config?: ConfigOption } = {},
): Promise<DebugResult> {
  const { agent, min_confidence, config } = options;
  const memory = await checkMemory(symptom, { similarity_threshold: min_confidence, memoryConfig: config });
  const started_at = Date.now();
  const session_id = `SESSION_${started_at}_${randomSuffix(4)}`;
  const file = path.join(localFolder(memoryOf(config), 'sessions'), `${session_id}.json`);
  writeAtomic(file, recordText(redactDeep({ version: FORMAT_VERSION, session_id, symptom, agent, started_at })));
  const context_used = { symptom, memory, session_id, started_at };
  return { success: true, session_id, memory_stored: false, verification_passed: false, context_used };
}

/** Stores the session's symptom with its cause and fix. `verified` means that the record was written. */
export async function storeDebugIncident(
  sessionId: string,
  incident: IncidentInput,
  config?: ConfigOption,
): Promise<{ success: boolean; incident_id: string; verified: boolean; error?: string }> {
  try {
    const memory = memoryOf(config);
    const file = path.join(memory.root, 'sessions', `${checkId(sessionId)}.json`);
    const session = z.safeParse(sessionSchema, parseJson(readText(file))).data;
    if (!session) throw new DejabugError(`${sessionId} is not an open session.`, 'Start one with debugWithMemory.');
    const input = {
      symptom: session.symptom,
      agent_used: session.agent ?? 'unknown',
      ...incident,
      session_id: sessionId,
    };
    const [stored] = await storeIncidents(memory, [input]);
    removeFile(file);
    return { success: true, incident_id: stored?.incident_id ?? '', verified: true };
  } catch (error) {
    const expected = expectedOrThrow(error);
    return { success: false, incident_id: '', verified: false, error: `${expected.message} ${expected.remedy}` };
  }
}
