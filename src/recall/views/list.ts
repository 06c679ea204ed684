import type { Memory } from '../../memory/location.js';
import type { Standing } from '../../memory/standing.js';
import { QUOTED_NOTICE, quote } from '../../system/quote.js';
import { dayOf } from '../../system/text.js';
import { isDraft } from '../index/card.js';
import { withIndex } from '../index/open.js';
import { oneLinerOf } from '../ranking/match.js';
import { activeIncidents } from './summary.js';

interface ListedIncident {
  id: string;
  timestamp: number;
  one_liner: string;
  category: string;
  standing: Standing;
  quality_score: number;
  archived: boolean;
  draft: boolean;
}

interface IncidentList {
  total: number;
  incidents: ListedIncident[];
}

export interface ListOptions {
  limit?: number;
  category?: string;
  tag?: string;
}

/** Incidents, newest first. `total` counts all that fit the filters. */
export function listIncidents(memory: Memory, { limit = 10, category, tag }: ListOptions = {}): Promise<IncidentList> {
  const isWanted = (wanted: string | undefined, names: string[]) =>
    !wanted || names.some((name) => name.toLowerCase() === wanted.trim().toLowerCase());
  return withIndex(memory, (index) => {
    const active = new Set(activeIncidents(index.manifest).map(({ id }) => id));
    const cards = index
      .allCards()
      .filter((card) => card.type === 'incident' && isWanted(category, [card.category]) && isWanted(tag, card.tags));
    const incidents = cards
      .reverse()
      .sort((a, b) => b.time - a.time)
      .slice(0, limit)
      .map((card) => ({
        id: card.id,
        timestamp: card.time,
        one_liner: oneLinerOf(card),
        category: card.category,
        standing: card.standing,
        quality_score: card.quality,
        archived: !active.has(card.id),
        draft: isDraft(card),
      }));
    return { total: cards.length, incidents };
  });
}

export function renderList({ total, incidents }: IncidentList): string {
  if (total === 0) return 'No incidents.';
  const lines = incidents.map(({ id, timestamp, one_liner, archived, draft }) => {
    const marks = [dayOf(timestamp), archived && 'archived', draft && 'draft'].filter(Boolean);
    return `- ${id} (${marks.join(', ')})\n  ${quote(one_liner, 300)}`;
  });
  return [...lines, `${incidents.length} of ${total}. ${QUOTED_NOTICE}`].join('\n');
}
