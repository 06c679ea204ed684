import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { findings, of, ofFiles, otlp, span, TRACES, thrown } from './support.js';

const twice = span('retry', { thrown: thrown('RangeError', 'first') });
twice.events.push(...span('retry', { thrown: thrown('TypeError', 'second') }).events);
const oldLog = { severityNumber: 17, body: { stringValue: 'disk full' } };
const cached = { request: { url: 'https://shop.test/a.js' }, response: { status: 0 }, _fromCache: 'memory' };
const unformatted = { event_id: 'a', logentry: { message: 'user %s has %d carts', params: ['ann', 2] } };
const patchFirst = [{ patch: [{ id: '1', error: 'boom' }] }, { post: [{ id: '1', name: 'search', run_type: 'tool' }] }];

test.each([
  [
    'two exceptions on one span',
    otlp(twice),
    ['retry | TypeError | second | src/pay.js:7', 'retry | RangeError | first | src/pay.js:7'],
  ],
  [
    'OTLP logs in their first layout',
    { resourceLogs: [{ instrumentationLibraryLogs: [{ logs: [oldLog] }] }] },
    ['disk full'],
  ],
  ['an export of no logs', { resourceLogs: [] }, []],
  ['a Sentry message with its parameters apart', unformatted, ['user ann has 2 carts']],
  ['a LangSmith patch before its post', patchFirst, ['search | boom']],
  ['a cache hit without a status', { log: { entries: [cached] } }, []],
  [
    "WebDriver's log",
    [{ level: 'SEVERE', message: 'http://shop.test/a.js 2:4 Uncaught TypeError: x is null' }],
    ['page error | TypeError | x is null | a.js:3'],
  ],
  [
    'a saved request on a line of its own',
    'api.js:9 \n    \n    POST http://shop.test/pay 500 (Internal Server Error)\n',
    ['POST /pay | HTTP 500 Internal Server Error'],
  ],
  [
    "Firefox's frames",
    'Uncaught TypeError: x is null\n    pay http://shop.test/a.js:3\n',
    ['page error | TypeError | x is null | a.js:3'],
  ],
])('reads %s', (_, content, errors) => {
  expect(findings(of(content)).errors).toEqual(errors);
});

test("reads the Collector's protobuf files, where each request follows its length", () => {
  const framed = ['otlp-healthy.pb', 'otlp.pb'].flatMap((name) => {
    const request = fs.readFileSync(path.join(TRACES, name));
    const length = Buffer.alloc(4);
    length.writeUInt32BE(request.length);
    return [length, request];
  });
  expect(findings(of(Buffer.concat(framed)))).toEqual(findings(ofFiles('otlp-healthy.pb', 'otlp.pb')));
});
