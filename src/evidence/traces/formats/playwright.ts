import { type Fields, fields, number, records, text } from '../fields.js';
import type { Format, Operation, RawError, RawFrame, Sink } from '../model.js';
import { addWithoutEchoes, callFrames, consoleMessage, pageError } from './console.js';
import { harEntry } from './har.js';

const STEP = 'step ';
const TYPED = /^(Fill|Type|Press sequentially|Insert) ".*"/;

/** The lines of the `.trace` and `.network` files in a Playwright trace. */
export const playwright: Format = {
  name: 'playwright',
  recognises: ({ type }) => type === 'context-options' || type === 'resource-snapshot',
  read(documents, sink) {
    const requests: Operation[] = [];
    const messages: Operation[] = [];
    const calls: Operation[] = [];
    const byCallId = new Map<unknown, Operation>();
    const testErrors: RawError[] = [];
    for (const line of documents) {
      if (line.type === 'resource-snapshot') requests.push({ ...harEntry(fields(line.snapshot), sink), trace: 'page' });
      else if (line.type === 'console') messages.push(consoleMessage(line));
      else if (line.method === 'pageError') messages.push(readPageError(fields(line.params)));
      else if (line.type === 'error') testErrors.push({ message: text(line.message), frames: stepFrames(line.stack) });
      else if (line.type === 'after') endCall(byCallId.get(line.callId), line);
      else if (line.type === 'before') {
        // What a test types may be a password, and the call log in an error repeats it.
        sink.notice('password', fields(line.params).value);
        const call = readCall(line);
        calls.push(call);
        byCallId.set(line.callId, call);
      }
    }
    addWithoutEchoes(requests, messages, sink);
    addCalls(calls, testErrors, sink);
  },
};

/** What a script gathers through Playwright's API, as Coding Debugger reads it: `{actions, network, console}`. */
export const playwrightSession: Format = {
  name: 'playwright-session',
  recognises: ({ actions, network }) => Array.isArray(actions) || Array.isArray(network),
  read(documents, sink) {
    for (const session of documents) {
      const requests = records(session.network).map((entry) => harEntry(entry, sink));
      addWithoutEchoes(requests, records(session.console).map(consoleMessage), sink);
      for (const { name, startTime, endTime, error } of records(session.actions)) {
        const failure = error ? { message: text(error, fields(error).message) } : undefined;
        const [start, end] = [number(startTime), number(endTime)];
        sink.add({ trace: 'page', name: text(name), kind: 'wait', start, end, error: failure });
      }
    }
  },
};

/** The test runner records a step for each of the browser's actions, under the action's `stepId` or its own call id. */
function readCall(line: Fields): Operation {
  const { selector, url } = fields(line.params);
  const common = {
    trace: 'page',
    kind: 'wait',
    start: number(line.startTime),
    source: stepFrames(line.stack)[0],
  } as const;
  if (line.class === 'Test')
    return {
      ...common,
      id: STEP + line.callId,
      parentId: STEP + line.parentId,
      name: text(line.title, line.apiName)?.replace(TYPED, '$1'),
    };
  const name = [text(line.method, line.apiName), text(selector, url)].filter(Boolean).join(' ');
  return { ...common, parentId: STEP + (line.stepId ?? line.callId), name };
}

function addCalls(calls: Operation[], testErrors: RawError[], sink: Sink): void {
  const steps = new Map(calls.flatMap((call) => (call.id ? [[call.id, call]] : [])));
  const untold = new Map(testErrors.map((error) => [headline(error), error]));
  // The runner also records failures that it retried or that the test caught. Only the test's own errors count.
  for (const step of steps.values()) if (!untold.has(headline(step.error))) step.error = undefined;
  for (const call of calls) {
    const step = steps.get(call.parentId ?? '');
    if (call.id) untold.delete(headline(call.error));
    // A step words its action's failure better, and has the test's own line.
    else if (step && call.error) call.error = step.error && {};
    sink.add(call);
  }
  for (const error of untold.values()) sink.add({ trace: 'page', name: 'test', kind: 'event', error });
}

function endCall(action: Operation | undefined, line: Fields): void {
  if (!action) return;
  action.end = number(line.endTime);
  if (!line.error) return;
  const { name, message, stack } = fields(fields(line.error).error ?? line.error);
  action.error = { type: text(name), message: text(message), stack: text(stack) };
}

function readPageError({ error, location }: Fields): Operation {
  const { name, message, stack } = fields(error, 'error');
  const { url, line } = fields(location);
  const thrown = text(stack, name ? `${name}: ${message}` : message, ...Object.values(fields(error, 'value')));
  const operation = pageError(thrown ?? '', callFrames({ url, lineNumber: line }));
  return { ...operation, error: { ...operation.error, type: text(name) ?? operation.error?.type } };
}

function stepFrames(stack: unknown): RawFrame[] {
  return records(stack).flatMap((frame) => {
    const file = text(frame.file);
    return file ? [{ file, line: number(frame.line), function: text(frame.function) }] : [];
  });
}

function headline(error: RawError | undefined): string | undefined {
  return error?.message?.replace(/^\w*Error: /, '').split('\n', 1)[0];
}
