import { type Fields, fields, number, records, text, time } from '../fields.js';
import type { Format, Operation, RawFrame, Sink } from '../model.js';
import { browserRequest, type Request } from './http.js';

const FAILED_LOAD = /^Failed to load resource: (?:the server responded with a status of (\d+) ?(?:\((.*)\))?|(.*))/;
/** WebDriver's log begins a message with the script and its line and column, or with a request's URL and a dash. */
const WEBDRIVER_PLACE = /^(https?:\S{1,2000}) (?:(\d+):\d+|-) /;
const THROWN = /^(?:Uncaught (?:\(in promise\) )?)?(?:([\w.$]{0,100}(?:Error|Exception)): )?(.*)/;

/** Events of the DevTools protocol, and console messages as Playwright, Puppeteer and WebDriver list them. */
export const browserConsole: Format = {
  name: 'console',
  recognises: (document) =>
    /^(?:Runtime|Log|Console|Network|Page)\.\w+$/.test(text(document.method) ?? '') ||
    (typeof document.text === 'string' && typeof (document.type ?? document.level) === 'string') ||
    (typeof document.message === 'string' && /^(?:SEVERE|WARNING)$/.test(text(document.level) ?? '')),
  read(documents, sink) {
    const requests = new Map<unknown, Request>();
    const messages: Operation[] = [];
    for (const document of documents) {
      const params = fields(document.params);
      sink.notice('headers', [params.headers, fields(params.request).headers, fields(params.response).headers]);
      if (text(document.method)?.startsWith('Network.')) followRequest(String(document.method), params, requests);
      else if (document.method === 'Runtime.exceptionThrown') sink.add(uncaught(fields(params.exceptionDetails)));
      else {
        const message = fields(params.entry ?? params.message ?? document.params ?? document);
        messages.push(consoleMessage(message));
      }
    }
    addWithoutEchoes([...requests.values()].map(browserRequest), messages, sink);
  },
};

/** A console message, which is an error only at that level. */
export function consoleMessage(message: Fields): Operation {
  const level = text(message.messageType, message.level, message.type) ?? '';
  if (!/^(?:error|assert|severe|pageerror)$/i.test(level)) return { kind: 'event' };
  const words = records(message.args).flatMap((part) => text(part.value, part.description, part.preview) ?? []);
  const whole = text(message.text, message.message) ?? words.join(' ');
  const [prefix = '', url, line] = WEBDRIVER_PLACE.exec(whole) ?? [];
  const content = whole.slice(prefix.length);
  const place = url ? { url, lineNumber: line } : fields(message.location ?? message);
  const [, status, statusText, failure] = FAILED_LOAD.exec(content) ?? [];
  if (status || failure)
    return browserRequest({ url: text(place.url) ?? '', status: number(status), statusText, failure });
  const frames = callFrames(fields(message.stackTrace).callFrames ?? place);
  if (level === 'pageerror' || content.startsWith('Uncaught ')) return pageError(content, frames);
  const start = time(message.time);
  const error = { message: content.split(/\n\s+at /, 1)[0], stack: content, frames };
  return { trace: 'page', name: 'console.error', kind: 'event', start, error };
}

/** An exception that no script caught, from the text that a console shows for it. */
export function pageError(description: string, frames: RawFrame[]): Operation {
  const [, type, message] = THROWN.exec(description) ?? [];
  const stack = description.replace(/^Uncaught (?:\(in promise\) )?/, '');
  return { trace: 'page', name: 'page error', kind: 'event', error: { type, message, stack, frames, handled: false } };
}

/** The console repeats every failed request, but without its method. */
export function addWithoutEchoes(requests: Operation[], messages: Operation[], sink: Sink): void {
  const paths = new Set(requests.map(({ name = '' }) => name.slice(name.indexOf(' ') + 1)));
  for (const request of requests) sink.add(request);
  for (const message of messages) if (message.kind !== 'request' || !paths.has(message.name ?? '')) sink.add(message);
}

/** The protocol counts lines from 0. */
export function callFrames(frames: unknown): RawFrame[] {
  return records(frames).flatMap(({ url, lineNumber, functionName }) => {
    const [file, line] = [text(url), number(lineNumber)];
    return file ? [{ file, line: line === undefined ? line : line + 1, function: text(functionName) }] : [];
  });
}

function uncaught(details: Fields): Operation {
  const { description, value } = fields(details.exception);
  const frames = callFrames(fields(details.stackTrace).callFrames ?? details);
  return pageError(text(description, value, details.text) ?? '', frames);
}

function followRequest(event: string, params: Fields, requests: Map<unknown, Request>): void {
  const at = time(params.timestamp, 1000);
  const { method, url } = fields(params.request);
  if (event === 'Network.requestWillBeSent')
    requests.set(params.requestId, { method: text(method), url: text(url) ?? '', start: at });
  const request = requests.get(params.requestId);
  if (!request) return;
  if (event === 'Network.responseReceived') request.status = number(fields(params.response).status);
  if (event === 'Network.loadingFailed') request.failure = text(params.errorText) ?? '';
  request.end = at ?? request.end;
}
