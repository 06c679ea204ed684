import type { CallWatcher } from './calls.js';
import type { CallFrame, Debugger } from './debugger.js';
import { FULL, projectFrames, show, showError } from './show.js';

/** A program may throw thousands of exceptions on purpose, and each pause costs over a millisecond. */
const MOST_PAUSES = 1000;
const MOST_RECORDED = 30;
/** The frames of an assertion library that are searched for the value under test. */
const LIBRARY_FRAMES = 6;

/** Records exceptions with the locals of the project's frames. The runner catches them all, so none is "uncaught". Returns a way to stop. */
export function watchThrows(debug: Debugger, message: string, calls: CallWatcher[]): () => void {
  const seen = new Set<unknown>();
  let pauses = 0;
  const stop = () => void debug.post('Debugger.setPauseOnExceptions', { state: 'none' });
  debug.post('Debugger.setPauseOnExceptions', { state: 'all' });
  debug.onException = ({ data, callFrames }) => {
    if (++pauses > MOST_PAUSES) stop();
    const firstOwn = callFrames.findIndex(({ location }) => debug.keyOf(location.scriptId));
    if (firstOwn < 0 || !data) return;
    const thrown = debug.valueOf(data);
    const error = showError(thrown);
    const isExpected = message !== '' && error.includes(message);
    // Node and other libraries throw and catch inside themselves, as when they look for a module.
    if (!isExpected && /^node:internal\/(?:modules|bootstrap)/.test(topOf(thrown))) return;
    for (const watcher of calls) watcher.onThrow(callFrames, error);
    // An exception that is thrown again has lost its frames.
    if (seen.has(thrown) || (seen.size >= MOST_RECORDED && !isExpected)) return;
    seen.add(thrown);
    const compared = comparedValues(debug, thrown, callFrames.slice(0, firstOwn));
    debug.record({ record: 'throw', error, ...compared, frames: projectFrames(debug, callFrames) });
  };
  return stop;
}

function topOf(thrown: unknown): string {
  return /^ +at (?:.*\()?(.*)/m.exec(String(Object(thrown).stack))?.[1] ?? '';
}

/** An assertion's error often holds less than it was given: the length of a list, say, and not the list. */
function comparedValues(debug: Debugger, thrown: unknown, library: CallFrame[]) {
  const error = Object(thrown);
  const result = Object(error.matcherResult ?? error);
  if (!error.matcherResult && !/Assert/.test(`${error.name}${error.constructor?.name}`)) return {};
  // Jest has the subject in a variable. Chai, and so Vitest, keeps it in the assertion's flags.
  const expression = error.matcherResult ? '[actual]' : '[this.__flags.object]';
  const subjects = library.slice(-LIBRARY_FRAMES).flatMap(({ callFrameId }) => {
    const answer = debug.post('Debugger.evaluateOnCallFrame', { callFrameId, expression, silent: true });
    return answer && !answer.exceptionDetails ? [debug.valueOf(answer.result) as [unknown]] : [];
  });
  const subject = subjects.pop() ?? ('actual' in result ? [result.actual] : undefined);
  if (!subject || typeof subject[0] === 'function') return {};
  const isCompared = result.expected !== undefined && Object.is(subject[0], result.actual);
  return { actual: show(subject[0], FULL), ...(isCompared && { expected: show(result.expected, FULL) }) };
}
