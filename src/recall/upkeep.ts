import path from 'node:path';
import { categoryKey } from '../memory/incident.js';
import type { Memory } from '../memory/location.js';
import { makeOwnershipTest } from '../memory/owner.js';
import { listFolder, statIfPresent } from '../system/files.js';
import { DAY_MS } from '../system/units.js';
import { type Card, isDraft, isVerified, minedAt } from './index/card.js';
import { withIndex } from './index/open.js';

export interface Incomplete {
  id: string;
  title: string;
  quality: number;
  is_draft: boolean;
  missing: ('cause' | 'fix' | 'files' | 'verification')[];
}

interface Leftovers {
  /** Files of debug sessions that were opened and never closed. */
  sessions: string[];
  /** Idle, low-quality incidents that nobody verified or used. They are deleted only when the user asks. */
  incidents: Incomplete[];
}

/** Below this, Coding Debugger too offers an old incident for deletion. */
const POOR = 0.4;

/** The incidents that lack a cause, a fix or a verification, the least complete first. */
export function findIncomplete(memory: Memory, { category }: { category?: string } = {}): Promise<Incomplete[]> {
  return withIndex(memory, (index) =>
    ownIncidents(memory, index.allCards(), category)
      .sort((a, b) => b.time - a.time)
      .map(assess)
      .filter(({ missing }) => missing.some((part) => part !== 'files'))
      .sort((a, b) => b.missing.length - a.missing.length),
  );
}

/** Lists the sessions and incidents that nobody has touched for this many days. It deletes nothing. */
export async function findLeftovers(memory: Memory, options: { days: number; category?: string }): Promise<Leftovers> {
  const cutoff = Date.now() - options.days * DAY_MS;
  const folder = path.join(memory.root, 'sessions');
  const sessions = listFolder(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => path.join(folder, name))
    .filter((file) => (statIfPresent(file)?.mtimeMs ?? cutoff) < cutoff);
  const incidents = await withIndex(memory, (index) =>
    ownIncidents(memory, index.allCards(), options.category)
      .filter((card) => {
        const { active_at, worked, modified } = index.history(card.id);
        const isIdle = Math.max(card.time, active_at, minedAt(card) ?? 0) < cutoff && worked + modified === 0;
        return isIdle && !isVerified(card) && (card.quality < POOR || isDraft(card));
      })
      .map(assess),
  );
  return { sessions, incidents };
}

/** A shared store holds other projects' incidents too, and those are not this project's to tidy. */
function ownIncidents(memory: Memory, cards: Card[], category: string | undefined): Card[] {
  const isMine = makeOwnershipTest(memory);
  return cards.filter(
    (card) =>
      card.type === 'incident' &&
      (!card.project_ids || isMine(card.project_ids)) &&
      (!category || card.category === categoryKey(category)),
  );
}

function assess(card: Card): Incomplete {
  const present = { cause: card.cause, fix: card.fix, files: card.files.length, verification: isVerified(card) };
  const missing = (['cause', 'fix', 'files', 'verification'] as const).filter((part) => !present[part]);
  return { id: card.id, title: card.title, quality: card.quality, is_draft: isDraft(card), missing };
}
