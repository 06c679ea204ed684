import { sourceFiles } from '../../system/file-roles.js';
import { type Card, minedAt } from './card.js';
import type { Manifest } from './manifest.js';
import type { Index } from './reader.js';

/** At most this many incidents are active, as in Coding Debugger. The rest count as archived. */
const MOST_ACTIVE = 200;

/** The incidents that were stored, came back or were of use most recently. Only their cards are read. */
export function latestIncidents(index: Index): Manifest['latest'] {
  const newest = index.segments.flatMap((segment) => {
    const times = segment.numbers('times');
    const cutoff = times.toSorted().at(-(MOST_ACTIVE + segment.dead.size)) ?? 0;
    const records: number[] = [];
    for (let record = 0; record < times.length; record++) {
      if ((times[record] ?? 0) >= cutoff && !segment.dead.has(record)) records.push(record);
    }
    // An import may give thousands of records the same second.
    return records
      .sort((a, b) => (times[b] ?? 0) - (times[a] ?? 0) || b - a)
      .slice(0, MOST_ACTIVE)
      .map((record) => segment.card(record));
  });
  const used = [...index.histories]
    .sort(([, a], [, b]) => b.active_at - a.active_at)
    .slice(0, MOST_ACTIVE)
    .flatMap(([id]) => index.withId(id) ?? []);
  const incidents = new Map<string, Card>(
    [...newest, ...used].flatMap((card) => (card.type === 'incident' ? [[card.id, card]] : [])),
  );
  return [...incidents.values()]
    .map((card) => ({
      ...(card.standing === 'proven' && { is_proven: true as const }),
      id: card.id,
      category: card.category,
      files: sourceFiles(card.files).slice(0, 5),
      project_ids: card.project_ids,
      active_at: Math.max(card.time, index.history(card.id).active_at),
      mined_at: minedAt(card),
    }))
    .sort((a, b) => b.active_at - a.active_at)
    .slice(0, MOST_ACTIVE);
}
