import type { Position, WatchedFunction } from '../../execution/reporters/inspection.js';
import type { Breakpoint, Breakpoints, Stack } from './breakpoints.js';
import type { CallFrame, Debugger } from './debugger.js';
import { localsOf, show, showThis } from './show.js';

/** Each recorded call costs a few milliseconds, and a failure usually follows the last calls. */
const LAST_CALLS = 30;
/** Of the calls before those, a few are recorded if they reach the mark. */
const EARLY_CALLS = 3;
/** Skipping a call costs about 0.1 ms. A function with more calls has its first ones recorded instead. */
const MOST_SKIPPED = 4000;

let callCount = 0;

interface OpenCall {
  call: number;
  depth: number;
  given: Record<string, string>;
  isMarked: boolean;
  /** An exception has passed by. The function may still catch it and return. */
  hasThrown: boolean;
}

/** Records the arguments of one function's calls, and how they ended. */
export class CallWatcher {
  private open: OpenCall[] = [];
  private readonly left = { last: LAST_CALLS, early: EARLY_CALLS };
  /** Known from the first call on. */
  private body: { location: string; returns: Position[] } | undefined;
  private readonly entry: Breakpoint = { onHit: (stack) => this.onEntry(stack) };
  private readonly mark: Breakpoint = { onHit: (stack) => this.onMark(stack) };
  private readonly exit: Breakpoint = { onHit: (stack) => this.onReturn(stack) };

  constructor(
    private readonly debug: Debugger,
    private readonly breakpoints: Breakpoints,
    private readonly watched: WatchedFunction & { index: number; test: string | undefined },
  ) {
    const earlier = Math.max(0, watched.count - LAST_CALLS);
    this.entry.skip = earlier > MOST_SKIPPED || watched.startsWithLoop ? 0 : earlier;
    breakpoints.add(watched.entry, this.entry);
    breakpoints.add(watched.mark, this.mark);
  }

  onThrow(stack: CallFrame[], threw: string): void {
    for (const [position, frame] of stack.entries()) {
      const passed = locationOf(frame) === this.body?.location && this.callAt(stack.length - position);
      if (!passed) continue;
      passed.hasThrown = true;
      this.debug.record({ record: 'outcome', call: passed.call, threw });
    }
  }

  private onEntry(stack: Stack): void {
    const isLooping = this.watched.startsWithLoop && this.callAt(stack.length)?.hasThrown === false;
    if (isLooping) return;
    if (--this.left.last === 0) this.breakpoints.remove(this.entry);
    this.breakpoints.add(this.watched.mark, this.mark);
    this.begin(stack);
    // The first place to stop may be the return itself.
    this.onReturn(stack);
  }

  private onMark(stack: Stack): void {
    const { keepsParameters, name } = this.watched;
    // The mark may lie in a callback of the function, whose frame has other arguments.
    const isInFunction = name !== '' && stack[0].functionName.endsWith(name);
    const isEarly =
      this.entry.skip && keepsParameters && isInFunction && this.callAt(stack.length)?.hasThrown !== false;
    if (isEarly && this.left.early-- > 0) this.begin(stack);
    const marked = this.open[this.open.length - 1];
    if (!marked || marked.isMarked) this.breakpoints.remove(this.mark);
    else {
      marked.isMarked = true;
      this.debug.record({ record: 'mark', call: marked.call });
    }
  }

  private onReturn(stack: Stack): void {
    const [frame] = stack;
    const { returnValue } = frame;
    const ended = this.callAt(stack.length);
    if (!ended || !returnValue) return;
    this.open = this.open.filter((call) => call !== ended);
    if (this.open.length === 0) this.breakpoints.remove(this.exit);
    const { debug, watched } = this;
    const value = debug.valueOf(returnValue);
    const returned = returnValue.objectId && value === debug.valueOf(frame.this) ? 'this' : show(value);
    // A parameter that was assigned to has changed only inside the function.
    const changes = Object.entries(argumentsOf(debug, frame, watched)).filter(
      ([name, text]) => text !== ended.given[name] && (watched.keepsParameters || name.startsWith('this.')),
    );
    const [changed, position] = [Object.fromEntries(changes), debug.positionOf(frame.location)];
    debug.record({ record: 'outcome', call: ended.call, returned, changed, position });
  }

  private begin(stack: Stack): void {
    const { debug, watched } = this;
    const [frame] = stack;
    this.body ??= { location: locationOf(frame), returns: this.findReturns(frame) };
    for (const position of this.body.returns) this.breakpoints.add(position, this.exit);
    // A call at this depth or deeper was left by an exception.
    if (!watched.isResumable) this.open = this.open.filter(({ depth }) => depth < stack.length);
    const given = argumentsOf(debug, frame, watched);
    this.open.push({ call: ++callCount, depth: stack.length, given, isMarked: false, hasThrown: false });
    debug.record({ record: 'call', watched: watched.index, call: callCount, test: watched.test, arguments: given });
  }

  private findReturns({ location, functionLocation }: CallFrame): Position[] {
    const { scriptId } = functionLocation ?? location;
    const start = { scriptId, lineNumber: this.watched.entry.line, columnNumber: this.watched.entry.column };
    const found = this.debug.post('Debugger.getPossibleBreakpoints', { start, restrictToFunction: true });
    return (found?.locations ?? []).flatMap((one) => (one.type === 'return' && this.debug.positionOf(one)) || []);
  }

  /** After an `await` the depth is another. Calls that wait mostly end in the order in which they began. */
  private callAt(depth: number): OpenCall | undefined {
    const waiting = this.watched.isResumable
      ? (this.open.find(({ hasThrown }) => !hasThrown) ?? this.open[0])
      : undefined;
    return this.open.filter((call) => call.depth === depth).pop() ?? waiting;
  }
}

function locationOf({ functionLocation }: CallFrame): string {
  return JSON.stringify(functionLocation);
}

function argumentsOf(debug: Debugger, frame: CallFrame, { parameters, members, usesArguments }: WatchedFunction) {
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
  return { ...values, ...(members && showThis(debug, frame, members)) };
}
