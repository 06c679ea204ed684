import { number } from '../fields.js';
import type { RawFrame, Sink } from '../model.js';
import { consoleMessage, pageError } from './console.js';
import { browserRequest } from './http.js';

const LOG_PREFIX = /^\[[\d:/.]{1,60}:[A-Z]{1,10}\d?:(CONSOLE)?[^\]\n]{0,200}\] /gm;
const LOGGED_SOURCE = /", source: (\S{0,2000}) \((\d+)\)\s*$/;
/** DevTools' "Save as" begins a message with an optional time and the place that logged it. */
const SAVED_PREFIX = /^(?:\d\d:\d\d:\d\d\.\d+ )?(?:(\S{1,500}):(\d+) +)? */;
const SAVED_REQUEST = /^([A-Z]{3,7}) (https?:\S+) (?:net::ERR_ABORTED )?(?:([45]\d\d)\b(?: \((.*)\))?|(net::\w+))/;
/** Safari, and scripts that print a page's console, put the level first. */
const WITH_LEVEL = /^\[(log|info|debug|warn(?:ing)?|error|pageerror)\] (.*)/i;
const SAVED_FRAME = /^\s+at |^.{0,200} @ \S+:\d+$/;
/** Firefox writes a frame as the function and its place, indented. */
const FIREFOX_FRAME = /^ +(\S{1,200}) (\w{1,20}:\/\/\S{1,2000}?):(\d+)(?::\d+)?$/;

export function isConsoleText(text: string): boolean {
  const lines = text.split('\n').map((line) => line.replace(SAVED_PREFIX, ''));
  return (
    text.search(LOG_PREFIX) !== -1 ||
    lines.some((line) => [/^Uncaught |^Navigated to http/, SAVED_REQUEST, WITH_LEVEL].some((sign) => sign.test(line)))
  );
}

/** Chromium's own log, or a console saved from DevTools. Where no level is recorded, `console.error` cannot be told. */
export function readConsoleText(text: string, sink: Sink): void {
  const entries = [...text.matchAll(LOG_PREFIX)];
  if (entries.length === 0) {
    readSaved(text.split(/\r?\n/), sink);
    return;
  }
  for (const [index, entry] of entries.entries()) {
    // The browser's own lines are noise, also those at the level ERROR.
    if (!entry[1]) continue;
    const body = text.slice(entry.index + entry[0].length + 1, entries[index + 1]?.index);
    const source = LOGGED_SOURCE.exec(body);
    const message = body.slice(0, source?.index);
    sink.add(message.startsWith('Uncaught ') ? pageError(message, frameAt(source)) : { kind: 'event' });
  }
}

function readSaved(lines: string[], sink: Sink): void {
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const message = [line.replace(SAVED_PREFIX, '')];
    const [, method, url, status, statusText, failure] = SAVED_REQUEST.exec(message[0] ?? '') ?? [];
    if (url) sink.add(browserRequest({ method, url, status: number(status), statusText, failure }));
    const [, level, content = ''] = WITH_LEVEL.exec(line) ?? [];
    if (!level && !message[0]?.startsWith('Uncaught ')) continue;
    while (SAVED_FRAME.test(lines[index + 1] ?? '')) message.push(lines[++index] ?? '');
    const frames = frameAt(SAVED_PREFIX.exec(line));
    for (; FIREFOX_FRAME.test(lines[index + 1] ?? ''); index++) {
      const [, name, file = '', row] = FIREFOX_FRAME.exec(lines[index + 1] ?? '') ?? [];
      frames.push({ file, line: number(row), function: name });
    }
    if (level) sink.add(consoleMessage({ level, text: message.with(0, content).join('\n') }));
    else sink.add(pageError(message.join('\n'), frames));
  }
}

function frameAt(match: RegExpExecArray | null): RawFrame[] {
  return match?.[1] ? [{ file: match[1], line: number(match[2]) }] : [];
}
