import type { WatchedFunction } from '../../execution/reporters/inspection.js';
import { type CallFrame, type Debugger, MOST_VISITS } from './debugger.js';
import { localsOf, show, showThis } from './show.js';

/** Each recorded call costs a few milliseconds. A failure usually follows the last calls. */
const FIRST_CALLS = 4;
const LAST_CALLS = 26;

let callCount = 0;

interface OpenCall {
  call: number;
  depth: number;
  isMarked: boolean;
  /** An exception has passed by. The function may still catch it and return. */
  hasThrown: boolean;
}

/** Records the arguments of calls, and how they ended. `onThrow` must be told of every exception. */
export function watchCalls(debug: Debugger, functions: WatchedFunction[], test: string | undefined) {
  const listeners = functions.map((watched, index) => watchFunction(debug, watched, { index, test }));
  return {
    onThrow(stack: CallFrame[], error: string) {
      for (const listener of listeners) listener(stack, error);
    },
  };
}

function watchFunction(debug: Debugger, watched: WatchedFunction, { index, test }: { index: number; test?: string }) {
  const firstOfLast = watched.count > MOST_VISITS ? 0 : watched.count - LAST_CALLS;
  let open: OpenCall[] = [];
  let [seen, recorded] = [0, 0];
  let isEntering = false;
  let place: string | undefined;
  const placeOf = ({ functionLocation }: CallFrame) => JSON.stringify(functionLocation);
  const callAt = (depth: number) =>
    open.filter((call) => call.depth === depth).pop() ?? (watched.isResumable ? open[open.length - 1] : undefined);

  const onReturn = ([frame, ...callers]: [CallFrame, ...CallFrame[]]) => {
    const ended = callAt(callers.length + 1);
    if (!ended || !frame.returnValue) return;
    open = open.filter((call) => call !== ended);
    const returned = show(debug.valueOf(frame.returnValue));
    debug.record({ record: 'outcome', call: ended.call, returned, position: debug.positionOf(frame.location) });
  };
  const watchReturns = (frame: CallFrame) => {
    const found = debug.post('Debugger.getPossibleBreakpoints', { start: frame.location, restrictToFunction: true });
    for (const location of found?.locations ?? []) {
      const position = location.type === 'return' && debug.positionOf(location);
      if (position) debug.addBreakpoint(position, { when: () => open.length > 0, onHit: onReturn });
    }
  };

  debug.addBreakpoint(watched.entry, {
    when() {
      seen++;
      isEntering = recorded < FIRST_CALLS + LAST_CALLS && (seen <= FIRST_CALLS || seen > firstOfLast);
      return isEntering;
    },
    onHit(stack) {
      const [frame] = stack;
      isEntering = false;
      const earlier = open.find(({ depth }) => depth === stack.length);
      if (watched.startsWithLoop && earlier && !earlier.hasThrown) return;
      if (!watched.isResumable) open = open.filter(({ depth }) => depth < stack.length);
      if (!place) watchReturns(frame);
      place = placeOf(frame);
      recorded++;
      open.push({ call: ++callCount, depth: stack.length, isMarked: false, hasThrown: false });
      debug.record({
        record: 'call',
        watched: index,
        call: callCount,
        test,
        arguments: argumentsOf(debug, frame, watched),
      });
      // The first place to stop may be the return itself.
      onReturn(stack);
    },
  });
  if (watched.mark) {
    debug.addBreakpoint(watched.mark, {
      when: () => isEntering || open[open.length - 1]?.isMarked === false,
      onHit(stack) {
        // The mark may lie in a callback of the function.
        const marked = open[open.length - 1];
        if (!marked || (!watched.isResumable && marked.depth > stack.length)) return;
        marked.isMarked = true;
        debug.record({ record: 'mark', call: marked.call });
      },
    });
  }

  return (stack: CallFrame[], threw: string) => {
    for (const [position, frame] of stack.entries()) {
      const passed = open.length > 0 && placeOf(frame) === place && callAt(stack.length - position);
      if (!passed) continue;
      passed.hasThrown = true;
      debug.record({ record: 'outcome', call: passed.call, threw });
    }
  };
}

function argumentsOf(debug: Debugger, frame: CallFrame, { parameters, usesThis, usesArguments }: WatchedFunction) {
  const values = localsOf(debug, frame, (name) => parameters.includes(name));
  if (usesArguments) {
    // Babel turns a parameter with a default into a variable that it reads from `arguments`.
    const expression = `[].slice.call(arguments, ${parameters.length})`;
    const answer = debug.post('Debugger.evaluateOnCallFrame', {
      callFrameId: frame.callFrameId,
      expression,
      silent: true,
    });
    const rest = answer && debug.valueOf(answer.result);
    if (Array.isArray(rest))
      for (const [at, value] of rest.entries()) values[`arguments[${parameters.length + at}]`] = show(value);
  }
  return { ...values, ...(usesThis && showThis(debug, frame)) };
}
