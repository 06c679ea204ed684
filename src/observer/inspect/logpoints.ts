import type { WatchedLine } from '../../execution/reporters/inspection.js';
import type { Breakpoint, Breakpoints } from './breakpoints.js';
import type { CallFrame, Debugger } from './debugger.js';
import { FULL, localsOf, show, showError } from './show.js';

const MOST_HITS = 50;
const EVALUATION_TIMEOUT_MS = 1000;

/** Records an expression, or the locals, each time that the program gets to a line. */
export function watchLines(debug: Debugger, breakpoints: Breakpoints, lines: WatchedLine[]): void {
  for (const [watched, { position, expressions }] of lines.entries()) {
    let hits = 0;
    const logpoint: Breakpoint = {
      onBound: (bound) => debug.record({ record: 'bound', watched, position: bound }),
      onHit([frame]) {
        if (++hits > MOST_HITS) {
          breakpoints.remove(logpoint);
          return debug.record({ record: 'more', watched });
        }
        const seen = expressions.length > 0 ? evaluate(debug, frame, expressions) : { locals: localsOf(debug, frame) };
        debug.record({ record: 'hit', watched, ...seen });
      },
    };
    breakpoints.add(position, logpoint);
  }
}

function evaluate(
  debug: Debugger,
  { callFrameId }: CallFrame,
  spellings: string[],
): { value?: string; error?: string } {
  let error: string | undefined;
  for (const spelling of spellings) {
    const options = { throwOnSideEffect: true, silent: true, timeout: EVALUATION_TIMEOUT_MS };
    const answer = debug.post('Debugger.evaluateOnCallFrame', {
      callFrameId,
      expression: `(${spelling}\n)`,
      ...options,
    });
    if (!answer) return { error: 'The expression did not finish.' };
    const value = debug.valueOf(answer.result);
    if (!answer.exceptionDetails) return { value: show(value, FULL) };
    error ??= showError(value);
    if (!error.startsWith('ReferenceError')) break;
  }
  return {
    error: error?.replace(/^EvalError: Possible side-effect.*/, 'Not evaluated, since it may change the program.'),
  };
}
