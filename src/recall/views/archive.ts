import { DAY_MS } from '../../system/units.js';
import type { Manifest } from '../index/manifest.js';

export const MOST_ACTIVE = 200;
const IDLE_MS = 180 * DAY_MS;

/**
 * The incidents that summaries speak of. All others are archived, which is only ever worked out and never written:
 * no file moves, and an incident that recurs is active again.
 */
export function activeIncidents({ latest }: Manifest): Manifest['latest'] {
  return latest.filter(({ active_at }) => Date.now() - active_at <= IDLE_MS);
}
