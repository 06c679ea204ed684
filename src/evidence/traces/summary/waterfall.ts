import { groupBy } from '../../../system/collections.js';
import type { Operation } from '../model.js';
import type { Recording } from '../recording.js';
import { durationOf, rounded, shapeOf, shown, shownName } from './names.js';
import type { WaterfallRow } from './schema.js';
import type { Children } from './slow.js';

const MAX_ROWS = 10;
const MAX_DEPTH = 8;

interface Row {
  first: Operation;
  depth: number;
  start: number;
  end: number;
  count: number;
  failed: boolean;
}

/** The timeline of the longest request that failed, or else of the longest. Repeats share a row. */
export function drawTimeline(recording: Recording, traces: Iterable<Operation[]>, children: Children): WaterfallRow[] {
  let chosen: Operation[] = [];
  let best = -1;
  for (const trace of traces) {
    const longest = trace.reduce((most, operation) => Math.max(most, durationOf(operation)), 0);
    const score = longest + (trace.some(({ error }) => error) ? Number.MAX_SAFE_INTEGER / 1e6 : 0);
    if (longest > 0 && score > best) [chosen, best] = [trace, score];
  }
  const roots = chosen.filter((operation) => !recording.parentOf(operation));
  const rows = rowsOf(roots, 0, children);
  const weight = ({ failed, start, end }: Row) => (failed ? Number.MAX_SAFE_INTEGER : end - start);
  const kept = new Set(rows.toSorted((a, b) => weight(b) - weight(a)).slice(0, MAX_ROWS));
  const origin = Math.min(...[...kept].map(({ start }) => start));
  return rows
    .filter((row) => kept.has(row))
    .map(({ first, start, end, ...rest }) => ({
      operation: rest.count > 1 && !first.statement ? shown(recording, shapeOf(first)) : shownName(recording, first),
      start_ms: rounded(start - origin),
      duration_ms: rounded(end - start),
      ...rest,
    }));
}

function rowsOf(siblings: Operation[], depth: number, children: Children): Row[] {
  if (depth > MAX_DEPTH) return [];
  const timed = siblings.filter(({ start, end }) => start !== undefined && end !== undefined);
  timed.sort((a, b) => (a.start ?? 0) - (b.start ?? 0));
  return [...groupBy(timed, shapeOf).values()].flatMap((group) => {
    const [first] = group;
    const start = first.start ?? 0;
    const end = group.reduce((latest, operation) => Math.max(latest, operation.end ?? 0), start);
    const row = { first, depth, start, end, count: group.length, failed: group.some(({ error }) => error) };
    const inner = group.flatMap(({ id }) => children.get(id ?? '') ?? []);
    return [row, ...rowsOf(inner, depth + 1, children)];
  });
}
