import type { Memory } from '../../memory/location.js';
import { isStatedCategory } from '../../memory/standing.js';
import { tally } from '../../system/collections.js';
import type { Context } from '../../system/context.js';
import { quote } from '../../system/quote.js';
import { oneLine, plural } from '../../system/text.js';
import { DAY_MS } from '../../system/units.js';
import { hotFiles } from '../code/hot-files.js';
import type { Manifest } from '../index/manifest.js';
import type { Index } from '../index/reader.js';

/** An incident unused for this long is archived, as in Coding Debugger. */
export const ACTIVE_DAYS = 180;

/** The memory at a glance. The totals count archived incidents; the rest does not. */
export interface Summary {
  incidents: number;
  patterns: number;
  active: number;
  categories: [name: string, count: number][];
  /** This project's files with the most incidents. */
  hot_files: [file: string, count: number][];
  recent_ids: string[];
}

/** Reads only the manifest, so it costs the same however large the store is. Pass it to `withView`. */
export function summarize({ manifest }: Index, memory: Memory): Summary {
  const active = activeIncidents(manifest);
  return {
    incidents: manifest.totals.incident,
    patterns: manifest.totals.pattern,
    active: active.length,
    categories: tally(active.map(({ category }) => category).filter(isStatedCategory)).slice(0, 10),
    hot_files: hotFiles(memory, active),
    recent_ids: active.slice(0, 10).map(({ id }) => id),
  };
}

/**
 * The incidents that summaries cover. All others count as archived. That state is computed and never written: no file
 * moves, and an incident that recurs becomes active again.
 */
export function activeIncidents({ latest }: Manifest): Manifest['latest'] {
  return latest.filter(
    ({ active_at, mined_at = 0 }) => Date.now() - Math.max(active_at, mined_at) <= ACTIVE_DAYS * DAY_MS,
  );
}

/** What an agent is told when a conversation starts: about 150 tokens, and nothing for an empty memory. */
export function renderSessionContext({ cli }: Pick<Context, 'cli'>, summary: Summary): string {
  if (summary.incidents + summary.patterns === 0) return '';
  const list = (counts: Summary['categories'], room: number) => {
    const items = counts.slice(0, 5).map(([name, count]) => `${oneLine(name, 80)} (${count})`);
    while (items.length > 1 && items.join(', ').length > room) items.pop();
    return items.join(', ');
  };
  const kinds = summary.categories.length > 0 ? ` Most: ${quote(list(summary.categories, 50), 200)}.` : '';
  return [
    `dejabug remembers ${plural(summary.incidents, 'past incident')} and ${plural(summary.patterns, 'pattern')}.${kinds}`,
    ...(summary.hot_files.length > 0 ? [`Hot files: ${quote(list(summary.hot_files, 140), 200)}`] : []),
    ...triggers(cli),
  ].join('\n');
}

/** The session context as JSON, in Coding Debugger's format. */
export function sessionContextOf({ cli }: Pick<Context, 'cli'>, summary: Summary) {
  const names = (counts: Summary['categories']) => counts.slice(0, 5).map(([name]) => name);
  const { incidents, patterns } = summary;
  return {
    ok: true,
    memory_state: {
      incidents,
      patterns,
      categories: names(summary.categories),
      hot_files: names(summary.hot_files),
      recent_ids: summary.recent_ids.slice(0, 5),
    },
    triggers: triggers(cli),
  };
}

function triggers(cli: string): string[] {
  return [
    `Failed commands are looked up for you. Before you investigate a bug that is only described, run: ${cli} search 'the symptom'`,
    'When a failing command passes after your fix, a hint says how to prove and store it.',
  ];
}
