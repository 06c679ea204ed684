import path from 'node:path';
import * as z from 'zod/mini';
import { stampOf } from '../memory/journal.js';
import { loadAllIncidents } from '../memory/load.js';
import { type Memory, prepareStore } from '../memory/location.js';
import { makeIncident } from '../memory/make-incident.js';
import { recordFolders } from '../memory/sources.js';
import { wordsOf } from '../recall/query/words.js';
import { withView } from '../recall/views/open.js';
import { readStatus } from '../recall/views/status.js';
import { addTo, tally } from '../system/collections.js';
import { parseJson, readText, writeAtomic } from '../system/files.js';
import { digest } from '../system/hash.js';
import { memoryOf } from './memory.js';
import type { ConfigOption } from './options.js';
import type { Incident, IncidentInput } from './records.js';
import type { KeywordIndex } from './results.js';

// Search has its own index, which holds hashes and keeps itself current. This one is a readable view for programs.

const savedSchema = z.object({
  version: z.literal(1),
  last_updated: z.number(),
  keywords: z.record(z.string(), z.array(z.string())),
  total_incidents: z.number(),
  total_keywords: z.number(),
  /** The state of the record folders when it was saved. */
  stamp: z.string(),
});

/** Reads every record again, for search too. */
export async function rebuildKeywordIndex(config?: ConfigOption): Promise<KeywordIndex> {
  const memory = memoryOf(config);
  await withView(memory, readStatus, { isRebuild: true, withPatterns: true });
  return save(memory, () => withIncidents({}, loadAllIncidents(memory)));
}

/** Agrees with the records, whether or not it was ever built. Null when there is nothing to index. */
export async function loadKeywordIndex(config?: ConfigOption): Promise<KeywordIndex | null> {
  const index = currentIndex(memoryOf(config));
  return index.total_incidents > 0 ? index : null;
}

/** Never needed after `storeIncident`. An incident that is not stored stays listed until the records change. */
export async function updateKeywordIndex(incident: IncidentInput, config?: ConfigOption): Promise<void> {
  const memory = memoryOf(config);
  const checked = makeIncident(memory, incident, { source: 'The incident' });
  save(memory, () => withIncidents(currentIndex(memory).keywords, [checked]));
}

/** The ids with the most of these words first. It takes the null that `loadKeywordIndex` gives for an empty store. */
export function findCandidatesByKeyword(words: string[], index: KeywordIndex | null, max = 20): string[] {
  const keywords = index?.keywords ?? {};
  const known = [...new Set(words.map((word) => word.toLowerCase()))].filter((word) => Object.hasOwn(keywords, word));
  return tally(known.flatMap((word) => keywords[word] ?? []))
    .slice(0, max)
    .map(([id]) => id);
}

function currentIndex(memory: Memory): KeywordIndex {
  const { stamp, ...saved } = z.safeParse(savedSchema, parseJson(readText(fileOf(memory)))).data ?? { stamp: '' };
  return 'keywords' in saved && stamp === stampOfRecords(memory) ? saved : withIncidents({}, loadAllIncidents(memory));
}

function save(memory: Memory, build: () => KeywordIndex): KeywordIndex {
  // Taken first, so that a record which arrives meanwhile makes the file stale.
  const stamp = stampOfRecords(memory);
  const index = build();
  prepareStore(memory);
  writeAtomic(fileOf(memory), JSON.stringify({ ...index, stamp }));
  return index;
}

function withIncidents(earlier: KeywordIndex['keywords'], incidents: Incident[]): KeywordIndex {
  const replaced = new Set(incidents.map(({ incident_id }) => incident_id));
  const lists = new Map(Object.entries(earlier).map(([word, ids]) => [word, ids.filter((id) => !replaced.has(id))]));
  for (const { incident_id, symptom, root_cause, fix, tags } of incidents) {
    const words = wordsOf([symptom, root_cause.description, root_cause.category, fix.approach, ...tags].join('\n'));
    for (const text of new Set(words.filter((word) => !word.isCommon).map(({ text }) => text)))
      addTo(lists, text, incident_id);
  }
  const entries = [...lists].filter(([, ids]) => ids.length > 0);
  return {
    version: 1,
    last_updated: Date.now(),
    keywords: Object.fromEntries(entries),
    total_incidents: new Set([...replaced, ...Object.values(earlier).flat()]).size,
    total_keywords: entries.length,
  };
}

function stampOfRecords(memory: Memory): string {
  return digest(
    recordFolders(memory)
      .flatMap(({ type, folder }) => (type === 'incident' ? stampOf(folder) : []))
      .join(),
  );
}

function fileOf({ root }: Memory): string {
  return path.join(root, 'keyword-index.json');
}
