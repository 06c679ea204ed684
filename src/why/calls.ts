import similarity from 'jaro-winkler';
import type { ValueRecord, WatchedFunction } from '../execution/reporters/inspection.js';
import type { Ranked } from './rank.js';
import type { Scripts } from './scripts.js';
import { signatureOf } from './signature.js';
import type { Call } from './types.js';

const MOST_FAILING_CALLS = 3;

type SeenCall = Call & { watched: number; isMarked: boolean };

/** Nothing for the top level of a file, which nobody calls. */
export function watchFunction(scripts: Scripts, { unit, point }: Ranked): WatchedFunction | undefined {
  const script = unit.ran && scripts.get(unit.ran.script);
  if (!script || !unit.ran) return undefined;
  const { entry = unit.ran.start, ...signature } = signatureOf(script, unit);
  const name = unit.name.startsWith('(') ? '' : unit.name.replace(/.*\./, '');
  return {
    ...signature,
    name,
    count: unit.ran.calls,
    entry: script.positionAt(entry),
    mark: script.positionAt(point.offset),
  };
}

/** Each call with how it ended, in order. */
export function readCalls(scripts: Scripts, processes: ValueRecord[][], test: Call['test']): SeenCall[] {
  return processes.flatMap((records) => {
    const calls = new Map<number, SeenCall>();
    for (const record of records) {
      if (record.record === 'call') {
        const test_name = test === 'passing' ? record.test : undefined;
        calls.set(record.call, {
          test,
          test_name,
          arguments: record.arguments,
          watched: record.watched,
          isMarked: false,
        });
      }
      const call = 'call' in record && calls.get(record.call);
      if (call && record.record === 'mark') call.isMarked = true;
      if (call && record.record === 'outcome') {
        const line = record.position && scripts.lineAt(record.position, { isAfter: true })?.line;
        const { returned, threw, changed = {} } = record;
        Object.assign(call, { returned, threw, changed: Object.keys(changed).length > 0 ? changed : undefined, line });
      }
    }
    return [...calls.values()];
  });
}

/**
 * The failing test's most telling calls of one function, and the passing call that is most like the first of them.
 * A call tells more if no passing test made it too, if it reached the suspicious line, and the later it came.
 */
export function chooseCalls(failing: SeenCall[], passing: SeenCall[]): Call[] {
  const textOf = (call: Call) => JSON.stringify([call.returned ?? call.threw, call.arguments, call.changed]);
  const usual = new Set(passing.map(textOf));
  const weight = (call: SeenCall) => (usual.has(textOf(call)) ? 0 : 2) + Number(call.isMarked);
  const distinct = new Map(failing.toReversed().map((call) => [textOf(call), call]));
  const chosen = [...distinct.values()].sort((one, other) => weight(other) - weight(one)).slice(0, MOST_FAILING_CALLS);
  const [first] = chosen;
  if (!first) return [];
  const likeness = (call: Call) => similarity(JSON.stringify(call.arguments), JSON.stringify(first.arguments));
  const contrast = passing
    .filter((call) => textOf(call) !== textOf(first))
    .map((call) => ({ call, likeness: likeness(call) }))
    .sort((one, other) => other.likeness - one.likeness)[0]?.call;
  return [...chosen, ...(contrast ? [contrast] : [])].map(({ watched, isMarked, ...call }) => call);
}
