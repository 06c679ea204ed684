import type { Memory } from '../../memory/location.js';
import { quote } from '../../system/quote.js';
import { dayOf, plural } from '../../system/text.js';
import { type IndexOptions, withIndex } from '../index/open.js';
import { publishStatus, type Status } from './publish.js';

export function readStatus(memory: Memory, options?: IndexOptions): Promise<Status> {
  return withIndex(memory, (index) => publishStatus(memory, index), options);
}

export function renderStatus({ context }: Memory, status: Status): string {
  const { total_incidents, total_patterns, proven, verified, drafts, quality_distribution: quality } = status;
  const heading = `${plural(total_incidents, 'incident')} and ${plural(total_patterns, 'pattern')} in ${status.path} (${status.mode})`;
  if (total_incidents === 0) return `${heading}\nTo fill it from this project's past: ${context.cli} mine`;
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
    `Categories  ${counts(Object.entries(status.categories))}`,
    `Hot files   ${counts(status.hot_files)}`,
    ...(drafts > 0
      ? [
          `${plural(drafts, 'captured fix', 'captured fixes')} still without a cause. To see them: ${context.cli} batch --incomplete`,
        ]
      : []),
  ].join('\n');
}
