import { groupBy } from '../../../system/collections.js';
import { splitUrl } from '../formats/http.js';
import type { Operation } from '../model.js';
import type { Recording } from '../recording.js';
import { durationOf, rounded, shapeOf, shown, shownName, shownService, withoutStrings } from './names.js';
import type { Slow } from './schema.js';

const SLOW_MS = 500;
/** The web's definition of a long task: the page cannot answer input meanwhile. */
const LONG_TASK_MS = 50;
/** An operation that spent less of its time itself was mostly waiting for its children. */
const OWN_SHARE = 0.25;

export type Children = Map<string, Operation[]>;

/** The operations that spent the time themselves, slowest first, and not the ones that waited for them. */
export function findSlow(recording: Recording, children: Children, limit: number): Slow[] {
  const slow = recording.operations.flatMap((operation) => {
    const duration = durationOf(operation);
    const threshold = operation.kind === 'script' ? LONG_TASK_MS : SLOW_MS;
    if (duration < threshold || operation.kind === 'wait') return [];
    const own = duration - covered(operation, children.get(operation.id ?? '') ?? []);
    return own >= threshold && own >= duration * OWN_SHARE ? [{ operation, own }] : [];
  });
  slow.sort((a, b) => b.own - a.own);
  const groups = groupBy(slow, ({ operation }) => `${operation.service} ${shapeOf(operation)}`);
  return [...groups.values()].slice(0, limit).map((group) => {
    const [{ operation, own }] = group;
    const { statement, source, name } = operation;
    return {
      operation: shownName(recording, operation),
      service: shownService(recording, operation),
      kind: operation.kind ?? 'other',
      duration_ms: rounded(durationOf(operation)),
      self_ms: rounded(own),
      count: group.length,
      statement: statement && statement !== name ? shown(recording, withoutStrings(statement)) : undefined,
      source: source && shown(recording, [splitUrl(source.file).path.slice(1), source.line].filter(Boolean).join(':')),
    };
  });
}

/** How much of an operation passed while at least one child ran. Children overlap, and may outlast it. */
function covered({ start = 0, end = 0 }: Operation, children: Operation[]): number {
  let total = 0;
  let reached = start;
  for (const child of children.filter((it) => durationOf(it) > 0).sort((a, b) => (a.start ?? 0) - (b.start ?? 0))) {
    const until = Math.min(child.end ?? 0, end);
    total += Math.max(until - Math.max(child.start ?? 0, reached), 0);
    reached = Math.max(reached, until);
  }
  return total;
}
