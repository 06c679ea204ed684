import { isForgotten, keepOldMarks } from '../memory/forgotten.js';
import type { Incident } from '../memory/incident.js';
import { loadAllIncidents } from '../memory/load.js';
import type { Memory } from '../memory/location.js';
import { makeIncident } from '../memory/make-incident.js';
import { storeIncidents } from '../memory/store.js';
import { withholdPrivateFiles } from '../memory/withhold.js';
import { expectedOrThrow } from '../system/errors.js';
import { isInShard, type Shard } from '../system/shard.js';
import { DAY_MS } from '../system/units.js';
import { findInAuditFiles } from './audit/find.js';
import { findInHistory } from './history/find.js';
import { idOf, type MinedFix, toRecord } from './mined-fix.js';
import { findInTranscripts } from './transcripts/find.js';
import { makeTwins } from './twins.js';

/** In order of detail. When several sources have the same fix, the first one's record is kept. */
export const SOURCES = ['transcripts', 'audit', 'git'] as const;
export type Source = (typeof SOURCES)[number];

export const DEFAULT_DAYS = 30;

export interface MineOptions {
  /** How far to look back. */
  days?: number;
  sources?: readonly Source[];
  /** Without it, nothing is written. */
  store?: boolean;
  /** Leaves out audit entries that state a lower confidence. The default is 0.7. */
  minConfidence?: number;
  /** Keeps only this part of what is found, so that several machines write different files. */
  shard?: Shard;
}

export interface Mined {
  /** Only those that memory lacked, newest first. */
  incidents: Incident[];
  stored: boolean;
  /** How many of the mined fixes were in memory already. */
  known: number;
}

/** Recovers past fixes from transcripts, audit files and commits. A source that cannot be read gives a warning. */
export async function mine(memory: Memory, options: MineOptions = {}): Promise<Mined> {
  const { days = DEFAULT_DAYS, sources = SOURCES, store = false, minConfidence = 0.7 } = options;
  const since = Date.now() - days * DAY_MS;
  const existing = loadAllIncidents(memory);
  const ids = new Set(existing.map(({ incident_id }) => incident_id));
  const twins = makeTwins(existing);
  // Version 0.9.0 mined commits without the names of their tests. Such a record gains them.
  const withoutTests = new Map(
    existing.flatMap((it) =>
      it.source?.kind !== 'git' || it.tests_added || it.tests_changed ? [] : [[it.incident_id, it]],
    ),
  );
  const completed: Incident[] = [];
  const finders: Record<Source, () => Iterable<MinedFix> | Promise<MinedFix[]>> = {
    transcripts: () => findInTranscripts(memory, since),
    audit: () => findInAuditFiles(memory, since, minConfidence),
    git: () => findInHistory(memory, since),
  };

  const incidents: Incident[] = [];
  let known = 0;
  const consider = (mined: MinedFix) => {
    const id = idOf(mined);
    const old = isInShard(id, options.shard) && withoutTests.get(id);
    if (old && Object.keys(mined.extra ?? {}).length > 0) completed.push({ ...old, ...mined.extra });
    const incident = ids.has(id) ? undefined : makeIncident(memory, toRecord(mined), { source: mined.source.ref });
    ids.add(id);
    if (!incident || twins.has(incident)) {
      known++;
      return;
    }
    twins.add(incident);
    if (isForgotten(memory, id)) known++;
    else if (isInShard(id, options.shard)) incidents.push(incident);
  };
  for (const source of SOURCES.filter((name) => sources.includes(name))) {
    try {
      for (const mined of await finders[source]()) consider(mined);
    } catch (error) {
      const expected = expectedOrThrow(error);
      memory.context.warn(`The source "${source}" was not read to its end: ${expected.message}`);
    }
  }

  incidents.sort((a, b) => b.timestamp - a.timestamp);
  if (!store) return { incidents: await withholdPrivateFiles(memory, incidents), stored: false, known };
  keepOldMarks(memory);
  await storeIncidents(memory, completed);
  return { incidents: await storeIncidents(memory, incidents), stored: true, known };
}
