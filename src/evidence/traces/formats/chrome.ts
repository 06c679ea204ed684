import { type Fields, fields, number, records, text } from '../fields.js';
import type { Format, Operation, Sink } from '../model.js';
import { browserRequest, type Request } from './http.js';

/** Work that is shorter cannot explain a long task. */
const SHORTEST_WORK_MS = 5;
const SCRIPT_EVENTS = new Set(['FunctionCall', 'EvaluateScript', 'v8.evaluateModule']);
const WRAPPER = /RunTask$|^(?:Task|Program|RunMicrotasks|TimerFire|FireAnimationFrame|EventDispatch|v8\.callFunction)$/;

interface Work {
  name: string;
  start: number;
  end: number;
  data: Fields;
}

/** Chrome's Trace Event Format: network requests, and the tasks of each page's main thread. */
export const chrome: Format = {
  name: 'chrome',
  recognises: (document) => Array.isArray(document.traceEvents) || ('ph' in document && 'pid' in document),
  read(documents, sink) {
    const requests = new Map<unknown, Request>();
    const threads = new Map<string, Thread>();
    for (const document of documents) {
      for (const event of records(document.traceEvents ?? document)) {
        const key = `${event.pid}/${event.tid}`;
        const thread = threads.get(key) ?? { open: [], work: [] };
        threads.set(key, thread);
        if (text(event.name)?.startsWith('Resource')) followRequest(event, requests);
        else followThread(event, thread);
      }
    }
    for (const request of requests.values()) sink.add(browserRequest(request));
    const all = [...threads.values()];
    const main = all.filter(({ name }) => name === 'CrRendererMain');
    for (const { work } of main.length > 0 ? main : all) addTasks(work, sink);
  },
};

interface Thread {
  name?: string;
  /** `B` events that wait for their `E`. */
  open: Fields[];
  work: Work[];
}

function followThread(event: Fields, thread: Thread): void {
  if (event.name === 'thread_name') thread.name = text(fields(event.args).name);
  if (event.ph === 'B') thread.open.push(event);
  const begun = event.ph === 'E' ? thread.open.pop() : event.ph === 'X' ? event : undefined;
  if (!begun) return;
  const [start, end] = [millis(begun.ts), millis(event.ts) + millis(event.dur)];
  if (end - start >= SHORTEST_WORK_MS)
    thread.work.push({ name: text(begun.name) ?? 'task', start, end, data: fields(begun.args, 'data') });
}

/** A task and the events nested in it are one operation, named for the script or step that took most of it. */
function addTasks(work: Work[], sink: Sink): void {
  const tasks: Work[][] = [];
  for (const item of work.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const task = tasks.at(-1);
    if (task?.[0] && item.start < task[0].end) task.push(item);
    else tasks.push([item]);
  }
  for (const [outer, ...inner] of tasks) if (outer) sink.add(describeTask(outer, inner));
}

function describeTask(outer: Work, inner: Work[]): Operation {
  const length = ({ start, end }: Work) => end - start;
  const parts = [outer, ...inner].sort((a, b) => length(b) - length(a));
  const script = parts.find((part) => SCRIPT_EVENTS.has(part.name) && length(part) >= length(outer) / 3);
  const { name, data } = script ?? parts.find((part) => !WRAPPER.test(part.name)) ?? outer;
  const [file, functionName] = [text(data.url), text(data.functionName)];
  return {
    trace: 'page',
    name: functionName ?? name,
    kind: 'script',
    start: outer.start,
    end: outer.end,
    source: file ? { file, line: number(data.lineNumber), function: functionName } : undefined,
  };
}

/** Events are not in order of time, so any of a request's events may come first. */
function followRequest({ name, ts, args }: Fields, requests: Map<unknown, Request>): void {
  const data = fields(args, 'data');
  if (!/^Resource(?:SendRequest|ReceiveResponse|Finish)$/.test(String(name))) return;
  const request = requests.get(data.requestId) ?? { url: '(sent before the recording)' };
  requests.set(data.requestId, request);
  if (name === 'ResourceSendRequest')
    Object.assign(request, { method: text(data.requestMethod), url: text(data.url) ?? '', start: millis(ts) });
  else if (name === 'ResourceReceiveResponse') request.status = number(data.statusCode);
  else Object.assign(request, { end: millis(ts), failure: data.didFail ? '' : undefined });
  // `didFail` after a response means that the page did not read the body.
  if (request.status) request.failure = undefined;
}

function millis(microseconds: unknown): number {
  return (number(microseconds) ?? 0) / 1000;
}
