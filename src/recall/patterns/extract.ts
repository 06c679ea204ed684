import { categoryKey } from '../../memory/incident.js';
import { loadAllPatterns } from '../../memory/load.js';
import type { Memory } from '../../memory/location.js';
import { describeSuccess, membersOf, type Pattern } from '../../memory/pattern.js';
import { storePattern } from '../../memory/store.js';
import { digest } from '../../system/hash.js';
import { QUOTED_NOTICE, quote } from '../../system/quote.js';
import { plural } from '../../system/text.js';
import { withIndex } from '../index/open.js';
import { formPatterns } from './derive.js';
import { ALIKE } from './group.js';
import { membersIn } from './member.js';

/** The default on Coding Debugger's scale, which corresponds to our `ALIKE`. */
const USUAL_SIMILARITY = 0.7;

interface ExtractOptions {
  minIncidents?: number;
  /** On Coding Debugger's scale, where 0.7 is the usual. */
  minSimilarity?: number;
  category?: string;
  /** Writes them to `patterns/`, where they can be edited and committed. */
  store?: boolean;
}

/** The patterns that the incidents form and that have no file of their own yet. */
export async function extractPatterns(memory: Memory, options: ExtractOptions = {}): Promise<Pattern[]> {
  const { minIncidents, minSimilarity = USUAL_SIMILARITY, category } = options;
  const cards = await withIndex(memory, membersIn);
  const wanted = cards.filter((card) => !category || card.category === categoryKey(category));
  const { fresh } = await formPatterns(memory, wanted, {
    minIncidents,
    least: (ALIKE * minSimilarity) / USUAL_SIMILARITY,
  });
  if (!options.store) return fresh;
  const named = fresh.map((it) => ({
    ...it,
    pattern_id: `${it.pattern_id}-${digest(JSON.stringify(it)).slice(0, 8)}`,
  }));
  for (const pattern of named) await storePattern(memory, pattern);
  return named;
}

/** Every pattern, stored or derived, with its present members and success rate. The most used come first. */
export async function listPatterns(memory: Memory): Promise<Pattern[]> {
  await withIndex(memory, () => {}, { withPatterns: true });
  return loadAllPatterns(memory).sort(
    (a, b) => b.usage_history.total_uses - a.usage_history.total_uses || membersOf(b).length - membersOf(a).length,
  );
}

export function renderPatterns(patterns: Pattern[]): string {
  if (patterns.length === 0) return 'No patterns. One forms when three incidents have alike causes and fixes.';
  const lines = patterns.slice(0, 50).map((pattern) => {
    const record = `${plural(membersOf(pattern).length, 'incident')}, ${describeSuccess(pattern)}`;
    return `- ${pattern.pattern_id} (${record})\n  ${quote(`${pattern.name} → ${pattern.solution_template}`, 200)}`;
  });
  return [...lines, `${lines.length} of ${patterns.length}. ${QUOTED_NOTICE}`].join('\n');
}
