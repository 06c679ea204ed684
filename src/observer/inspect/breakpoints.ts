import type { Protocol } from 'devtools-protocol';
import type { Position } from '../../execution/reporters/inspection.js';
import { safely } from '../intercept.js';
import { BRIDGE, type CallFrame, type Debugger } from './debugger.js';

export type Stack = [CallFrame, ...CallFrame[]];

export interface Breakpoint {
  /** How many more visits to let pass. */
  skip?: number;
  onHit(stack: Stack): void;
  onBound?(position: Position): void;
}

interface Place {
  position: Position;
  listeners: Set<Breakpoint>;
  /** V8's id, while it is set. */
  id?: string | undefined;
  /** The only listener, while its visits are counted inside the program, which costs far less than a pause. */
  skipping?: Breakpoint | undefined;
  pauses: number;
}

/** A place is given up after this many pauses, since each costs over a millisecond and the test has a deadline. */
const MOST_PAUSES = 400;

/**
 * V8 allows one breakpoint in a place, so they are shared here. They have no conditions except to skip, because V8 does
 * not pause for an exception in a statement whose condition is false.
 */
export class Breakpoints {
  private places: Place[] = [];

  constructor(private readonly debug: Debugger) {
    debug.on('Debugger.breakpointResolved', ({ breakpointId, location }: Protocol.Debugger.BreakpointResolvedEvent) =>
      this.tellBound(this.places.find(({ id }) => id === breakpointId)?.listeners ?? [], location),
    );
    debug.onBreakpoint = ({ hitBreakpoints = [], callFrames }) => {
      // In the order in which they were first added: a call's entry comes before its return.
      for (const place of this.places.filter(({ id }) => id && hitBreakpoints.includes(id)))
        this.onPause(place, callFrames as Stack);
    };
    debug.bridge.isDue = (index) => {
      const { skipping } = this.places[index] ?? {};
      if (!skipping?.skip) return true;
      skipping.skip--;
      return false;
    };
  }

  /** It is set by the script's hash, so it also binds in a module that is loaded later. */
  add(position: Position, breakpoint: Breakpoint): void {
    const { script, line, column } = position;
    const isHere = ({ position: other }: Place) =>
      other.script === script && other.line === line && other.column === column;
    const place = this.places.find(isHere) ?? { position, listeners: new Set(), pauses: 0 };
    if (!this.places.includes(place)) this.places.push(place);
    place.listeners.add(breakpoint);
    this.update(place);
  }

  remove(...breakpoints: Breakpoint[]): void {
    for (const place of this.places) {
      for (const breakpoint of breakpoints) place.listeners.delete(breakpoint);
      this.update(place);
    }
  }

  clear(): void {
    this.remove(...this.places.flatMap(({ listeners }) => [...listeners]));
  }

  private onPause(place: Place, stack: Stack): void {
    place.pauses++;
    for (const listener of [...place.listeners]) {
      if (listener.skip) listener.skip--;
      else safely(() => listener.onHit(stack));
    }
    this.update(place);
  }

  private update(place: Place): void {
    const [first, second] = place.pauses < MOST_PAUSES ? place.listeners : [];
    const skipping = first?.skip && !second ? first : undefined;
    if (Boolean(first) === Boolean(place.id) && skipping === place.skipping) return;
    if (place.id) this.debug.post('Debugger.removeBreakpoint', { breakpointId: place.id });
    const { script, line: lineNumber, column: columnNumber } = place.position;
    const condition = skipping && `${BRIDGE}.isDue(${this.places.indexOf(place)})`;
    const where = { scriptHash: script.split('-')[0], lineNumber, columnNumber };
    const set = first && this.debug.post('Debugger.setBreakpointByUrl', { ...where, condition });
    Object.assign(place, { id: set?.breakpointId, skipping });
    this.tellBound(place.listeners, set?.locations[0]);
  }

  private tellBound(listeners: Iterable<Breakpoint>, location: Protocol.Debugger.Location | undefined): void {
    const position = location && this.debug.positionOf(location);
    if (position) for (const { onBound } of listeners) onBound?.(position);
  }
}
