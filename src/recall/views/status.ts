import path from 'node:path';
import type { Memory } from '../../memory/location.js';
import { isStatedCategory } from '../../memory/standing.js';
import { ifPossible } from '../../memory/write.js';
import { addTo, tally } from '../../system/collections.js';
import { readText, writeAtomic } from '../../system/files.js';
import { QUOTED_NOTICE, quote } from '../../system/quote.js';
import { dayOf, plural } from '../../system/text.js';
import { type Card, isDraft } from '../index/card.js';
import type { Index } from '../index/reader.js';
import { oneLinerOf } from '../ranking/match.js';
import { type Summary, summarize } from './summary.js';

/** Everything that `status` tells. */
interface MemoryStatus extends Pick<Summary, 'hot_files'> {
  total_incidents: number;
  total_patterns: number;
  active: number;
  archived: number;
  proven: number;
  verified: number;
  drafts: number;
  categories: Record<string, number>;
  tags: Record<string, number>;
  quality_distribution: Record<Tier, number>;
  oldest_timestamp: number;
  newest_timestamp: number;
  mode: Memory['mode'];
  path: string;
  damaged: { file: string; problem: string }[];
}

type Tier = 'excellent' | 'good' | 'fair';

/** Counts the whole store, and brings `index.json` and `MEMORY_SUMMARY.md` up to date. Pass it to `withView`. */
export function readStatus(index: Index, memory: Memory): MemoryStatus {
  const cards = Array.from(index.eachCard(), toCounted).sort((a, b) => b.time - a.time);
  const summary = summarize(index, memory);
  const incidents = cards.filter(({ type }) => type === 'incident');
  const count = (test: (card: Counted) => boolean) => incidents.filter(test).length;
  const ofTier = (tier: Tier) => count((card) => tierOf(card) === tier);
  const stats = {
    total_incidents: summary.incidents,
    total_patterns: summary.patterns,
    categories: Object.fromEntries(tally(incidents.map(({ category }) => category))),
    tags: Object.fromEntries(tally(incidents.flatMap(({ tags }) => tags))),
    quality_distribution: { excellent: ofTier('excellent'), good: ofTier('good'), fair: ofTier('fair') },
    oldest_timestamp: incidents.at(-1)?.time ?? 0,
    newest_timestamp: incidents[0]?.time ?? 0,
  };
  if (Object.keys(index.manifest.stamps).length > 0) {
    publish(path.join(memory.root, 'index.json'), statsIndex(stats, incidents));
    publish(path.join(memory.root, 'MEMORY_SUMMARY.md'), summaryPage(index, summary, cards));
  }
  return {
    ...stats,
    active: summary.active,
    archived: summary.incidents - summary.active,
    proven: count(({ standing }) => standing === 'proven'),
    verified: count(({ standing }) => standing === 'verified'),
    drafts: count((card) => card.isDraft),
    hot_files: summary.hot_files,
    mode: memory.mode,
    path: memory.root,
    damaged: index.manifest.damaged.map((file) => ({ file: path.join(memory.root, file.path), problem: file.problem })),
  };
}

export function renderStatus({ context }: Memory, status: MemoryStatus): string {
  const { total_incidents, total_patterns, proven, verified, drafts, quality_distribution: quality } = status;
  const heading = `${plural(total_incidents, 'incident')} and ${plural(total_patterns, 'pattern')} in ${status.path} (${status.mode})`;
  if (total_incidents === 0)
    return `${heading}\nTo fill it from this project's past: ${context.cli} mine --days 365 --store`;
  const counts = (pairs: [string, number][]) =>
    pairs
      .slice(0, 5)
      .map(([name, count]) => `${quote(name, 80)} (${count})`)
      .join(', ') || 'none';

  return [
    heading,
    `Fixes       ${proven} proven, ${verified} reported verified, ${total_incidents - proven - verified} not verified`,
    `Activity    ${status.active} active, ${status.archived} archived, from ${dayOf(status.oldest_timestamp)} to ${dayOf(status.newest_timestamp)}`,
    `Quality     ${quality.excellent} excellent, ${quality.good} good, ${quality.fair} fair`,
    `Categories  ${counts(Object.entries(status.categories).filter(([name]) => isStatedCategory(name)))}`,
    `Hot files   ${counts(status.hot_files)}`,
    ...(drafts > 0
      ? [
          `${plural(drafts, 'captured fix', 'captured fixes')} still without a cause. To see them: ${context.cli} batch --incomplete`,
        ]
      : []),
  ].join('\n');
}

/** What is counted of a card. Every record's is held at once, so the text is left out. */
type Counted = ReturnType<typeof toCounted>;

function toCounted(card: Card) {
  const { id, type, time, category, tags, files, standing, quality } = card;
  return { id, type, time, category, tags, files, standing, quality, isDraft: isDraft(card) };
}

/** The bounds are Coding Debugger's. */
const tierOf = ({ quality }: Counted): Tier => (quality >= 0.75 ? 'excellent' : quality >= 0.5 ? 'good' : 'fair');

function publish(file: string, content: string): void {
  ifPossible(() => readText(file) === content || writeAtomic(file, content));
}

/** The content of `index.json`, in Coding Debugger's format. */
function statsIndex(stats: { newest_timestamp: number }, incidents: Counted[]): string {
  const idsBy = (namesOf: (card: Counted) => string[]) => {
    const ids = new Map<string, string[]>();
    for (const card of incidents) for (const name of namesOf(card)) addTo(ids, name, card.id);
    return Object.fromEntries(ids);
  };
  return JSON.stringify({
    version: 1,
    last_updated: stats.newest_timestamp,
    stats,
    by_category: idsBy(({ category }) => [category]),
    by_tag: idsBy(({ tags }) => tags),
    by_file: idsBy(({ files }) => files),
    by_quality: { excellent: [], good: [], fair: [], ...idsBy((card) => [tierOf(card)]) },
    recent: incidents.slice(0, 20).map(({ id }) => id),
  });
}

function summaryPage(index: Index, summary: Summary, cards: Counted[]): string {
  const section = (title: string, items: string[]) =>
    items.length > 0 ? [`\n## ${title}\n`, ...items.map((item) => `- ${item}`)] : [];
  const counted = ([name, count]: [string, number]) => `${codeSpan(name)}: ${count}`;
  const described = ({ id }: Counted) => {
    const card = index.withId(id);
    return card ? `${id}: ${codeSpan(oneLinerOf(card))}` : [];
  };
  const recent = cards.filter(({ id }) => summary.recent_ids.includes(id));
  return [
    '# Debugging Memory Summary\n',
    `${plural(summary.incidents, 'incident')} (${summary.active} active), ${plural(summary.patterns, 'pattern')}. This page is derived; edits are lost. ${QUOTED_NOTICE}`,
    ...section('Categories', summary.categories.map(counted)),
    ...section(
      'Known Patterns',
      cards
        .filter(({ type }) => type === 'pattern')
        .slice(0, 8)
        .flatMap(described),
    ),
    ...section('Recent Incidents', recent.flatMap(described)),
    ...section('Frequently Affected Files', summary.hot_files.map(counted)),
    '',
  ].join('\n');
}

const codeSpan = (text: string) => `\`${text.replace(/`/g, "'").replace(/[\0-\x1f]/g, ' ')}\``;
