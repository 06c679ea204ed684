import { groupBy } from '../../../system/collections.js';
import type { Operation, OperationKind } from '../model.js';
import type { Recording } from '../recording.js';
import { durationOf, rounded, shapeOf, shown, shownName, shownService, withoutStrings } from './names.js';
import type { Repeated } from './schema.js';

const FEWEST_REPEATS = 5;
/** Fewer count when all attempts but the last failed. */
const FEWEST_RETRIES = 3;
/** These leave the process, so they add up wherever in a request they are made. */
const CALLS = new Set<OperationKind | undefined>(['database', 'request', 'model', 'tool']);
const NEVER = new Set<OperationKind | undefined>(['server', 'event', 'wait', 'script']);

type Group = [Operation, ...Operation[]];

/** N+1 queries and retries: operations of one shape within one request, most frequent first. */
export function findRepeated(recording: Recording, traces: Iterable<Operation[]>, limit: number): Repeated[] {
  const groups = [...traces].flatMap(repeatsIn).sort((a, b) => b.length - a.length);
  const distinct = groupBy(groups, ([first]) => `${first.service} ${shapeOf(first)}`);
  return [...distinct.values()].slice(0, limit).map(([group]) => {
    const [first] = group;
    const parent = recording.parentOf(first);
    const isIdentical = group.every((other) => other.statement === first.statement && other.name === first.name);
    const exact = first.statement ? shown(recording, withoutStrings(first.statement)) : shownName(recording, first);
    return {
      operation: isIdentical ? exact : shown(recording, shapeOf(first)),
      service: shownService(recording, first),
      kind: first.kind ?? 'other',
      count: group.length,
      failed: failuresIn(group),
      total_ms: rounded(group.reduce((sum, operation) => sum + durationOf(operation), 0)),
      parent: parent && shownName(recording, parent),
    };
  });
}

function repeatsIn(trace: Operation[]): Group[] {
  if (trace.length < FEWEST_RETRIES || (trace.length < FEWEST_REPEATS && !trace.some(({ error }) => error))) return [];
  const groups = [...groupBy(trace, keyOf).values()].filter(
    (group) =>
      group.length >= FEWEST_REPEATS || (group.length >= FEWEST_RETRIES && failuresIn(group) >= group.length - 1),
  );
  // A loop's body repeats too, but the call inside it is what costs.
  const wrappers = new Set(groups.flatMap((group) => group.map(({ parentId }) => parentId)));
  return groups.filter(([{ kind, id }]) => CALLS.has(kind) || id === undefined || !wrappers.has(id));
}

function keyOf(operation: Operation): string | undefined {
  const { kind, name, service, parentId } = operation;
  if (NEVER.has(kind) || name === undefined) return undefined;
  return `${CALLS.has(kind) ? service : parentId} ${shapeOf(operation)}`;
}

function failuresIn(group: Group): number {
  return group.filter(({ error }) => error).length;
}
