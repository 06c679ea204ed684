import path from 'node:path';
import { makeIncidentId } from '../memory/ids.js';
import * as load from '../memory/load.js';
import * as outcomes from '../memory/outcomes.js';
import { recordFolders, recordNames } from '../memory/sources.js';
import * as store from '../memory/store.js';
import { mine } from '../mining/mine.js';
import { withIndex } from '../recall/index/open.js';
import * as patterns from '../recall/patterns/extract.js';
import { withView } from '../recall/views/open.js';
import { readStatus } from '../recall/views/status.js';
import { statIfPresent } from '../system/files.js';
import { memoryOf } from './memory.js';
import type { ConfigOption } from './options.js';
import type { Incident, IncidentInput, Pattern, VerdictOutcome } from './records.js';
import type { MemoryStats } from './results.js';

/** A record with the id of a stored one replaces it. Every record is validated, whatever `validate_schema` says. */
export async function storeIncident(
  incident: IncidentInput,
  options: { config?: ConfigOption; validate_schema?: boolean } = {},
): Promise<{ incident_id: string; file_path: string }> {
  const memory = memoryOf(options.config);
  const [stored] = await store.storeIncidents(memory, [incident]);
  const incident_id = stored?.incident_id ?? '';
  return { incident_id, file_path: path.join(memory.root, 'incidents', `${incident_id}.json`) };
}

export function generateIncidentId(category?: string): string {
  return makeIncidentId(category);
}

export async function loadIncident(id: string, config?: ConfigOption): Promise<Incident | null> {
  return load.loadIncident(memoryOf(config), id) ?? null;
}

/** Newest first, archived ones included. */
export async function loadAllIncidents(config?: ConfigOption): Promise<Incident[]> {
  return load.loadAllIncidents(memoryOf(config));
}

/** Gives the pattern's file. */
export async function storePattern(
  pattern: Partial<Pattern> & { pattern_id: string },
  config?: ConfigOption,
): Promise<string> {
  return store.storePattern(memoryOf(config), pattern);
}

export async function loadPattern(id: string, config?: ConfigOption): Promise<Pattern | null> {
  const memory = memoryOf(config);
  // Derived patterns and success rates catch up with the index.
  await withIndex(memory, () => {}, { withPatterns: true });
  return load.loadPattern(memory, id) ?? null;
}

export async function loadAllPatterns(config?: ConfigOption): Promise<Pattern[]> {
  return patterns.listPatterns(memoryOf(config));
}

/** The patterns that the incidents form and that are not stored yet. */
export async function extractPatterns(
  options: { min_incidents?: number; min_similarity?: number; auto_store?: boolean; config?: ConfigOption } = {},
): Promise<Pattern[]> {
  const { min_incidents: minIncidents, min_similarity: minSimilarity, auto_store, config } = options;
  return patterns.extractPatterns(memoryOf(config), { minIncidents, minSimilarity, store: auto_store });
}

/** The incidents in `.claude/audit/` that memory lacks. */
export async function mineAuditTrail(
  options: { days_back?: number; auto_store?: boolean; min_confidence?: number; config?: ConfigOption } = {},
): Promise<Incident[]> {
  const { days_back: days, min_confidence: minConfidence, auto_store, config } = options;
  return (await mine(memoryOf(config), { sources: ['audit'], days, minConfidence, store: auto_store })).incidents;
}

export async function getMemoryStats(config?: ConfigOption): Promise<MemoryStats> {
  const memory = memoryOf(config);
  const { total_incidents, total_patterns, oldest_timestamp, newest_timestamp } = await withView(memory, readStatus);
  const files = recordFolders(memory).flatMap(({ folder }) =>
    recordNames(folder).map((name) => path.join(folder, name)),
  );
  const bytes = files.reduce((sum, file) => sum + (statIfPresent(file)?.size ?? 0), 0);
  return {
    total_incidents,
    total_patterns,
    oldest_incident: oldest_timestamp,
    newest_incident: newest_timestamp,
    disk_usage_kb: Math.ceil(bytes / 1024),
  };
}

/** The id need not be stored yet: its incident may arrive from another branch. */
export async function recordOutcome(
  outcome: Omit<VerdictOutcome, 'recorded_at'> & { recorded_at?: number },
  config?: ConfigOption,
): Promise<void> {
  await outcomes.recordOutcome(memoryOf(config), outcome);
}

/** Oldest first. */
export async function loadOutcomes(config?: ConfigOption): Promise<VerdictOutcome[]> {
  return outcomes
    .loadOutcomes(memoryOf(config))
    .flatMap(({ outcome, ...rest }) => (outcome === 'recurred' ? [] : { ...rest, outcome }));
}

export async function getOutcomeStats(
  id: string,
  config?: ConfigOption,
): Promise<Record<VerdictOutcome['outcome'], number>> {
  const { worked, failed, modified } = await withIndex(memoryOf(config), (index) => index.history(id));
  return { worked, failed, modified };
}
