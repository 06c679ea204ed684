import { expect, test } from 'vitest';
import { renderSummary } from '../../../src/evidence/traces/render.js';
import { parseFailure } from '../../../src/failure/parse.js';
import { findings, of, ofFiles, otlp, span } from './support.js';

const PRICE = "Cannot read properties of undefined (reading 'price')";
const errorsOf = (content) => findings(of(content)).errors;

test("reads what the real Zipkin and console exporters for Node wrote, among the program's own lines", () => {
  expect(findings(ofFiles('zipkin.json')).errors).toEqual([`price cart | ${PRICE}`]);
  const printed = ofFiles('otel-console-node.txt');
  expect(findings(printed).errors).toEqual([`price cart | TypeError | ${PRICE} | src/cart.js:7`]);
  expect(printed.errors[0]).toMatchObject({ service: 'shop', path: ['GET /cart'] });
});

test("reads Zipkin's list of traces, in which a server shares its client's span", () => {
  const half = { traceId: 'a', id: 'b', timestamp: 1e15, duration: 900_000 };
  const annotations = [{ value: '"exception":{"exception.type":"KeyError","exception.message":"sku"}' }];
  const client = { ...half, name: 'get', kind: 'CLIENT', tags: { error: '500' } };
  const server = { ...half, name: 'get /stock', kind: 'SERVER', shared: true, tags: { error: '' }, annotations };
  expect(findings(of([[client, server]]))).toMatchObject({
    errors: ['get /stock | KeyError | sku'],
    slow: ['get /stock'],
  });
});

const STACK =
  'Traceback (most recent call last):\n  File "/srv/deploy/web/cart.py", line 4, in total\nKeyError: \'sku\'';
const python = {
  name: 'total',
  context: { trace_id: '0xa1', span_id: '0xb2', trace_state: '[]' },
  parent_id: null,
  start_time: '2026-01-01T10:00:00.000000Z',
  end_time: '2026-01-01T10:00:01.000000Z',
  status: { status_code: 'ERROR' },
  attributes: {},
  events: [{ name: 'exception', attributes: { 'exception.type': 'KeyError', 'exception.stacktrace': STACK } }],
};
const go = {
  Name: 'total',
  SpanContext: { TraceID: 'a1', SpanID: 'b2' },
  Parent: { SpanID: '0000000000000000' },
  StartTime: '2026-01-01T10:00:00.123456789+01:00',
  EndTime: '2026-01-01T10:00:01.123456789+01:00',
  Attributes: null,
  Events: [
    { Name: 'exception', Attributes: [{ Key: 'exception.message', Value: { Type: 'STRING', Value: 'no sku' } }] },
  ],
  Status: { Code: 'Error', Description: '' },
};
const dotnet = `info: listening
Activity.TraceId:            a1
Activity.SpanId:             b2
Activity.DisplayName:        total
Activity.StartTime:          2026-01-01T10:00:00.0737407Z
Activity.Duration:           00:00:01.0139422
StatusCode: Error
Activity.Events:
    exception [01/01/2026 10:00:01 +00:00]
        exception.type: System.FormatException
        exception.stacktrace: System.FormatException: no sku
   at Shop.Cart.Total() in /srv/deploy/web/Cart.cs:line 9
        exception.message: no sku
Resource associated with Activity:
    service.name: shop
`;

test.each([
  ['Python', `Serving\n${JSON.stringify(python, null, 4)}\nDone\n`, "total | KeyError | 'sku' | cart.py:4"],
  ['Go, indented', JSON.stringify(go, null, '\t'), 'total | no sku'],
  ['Go, among log lines', `2026/01/01 up\n${JSON.stringify(go)}\n`, 'total | no sku'],
  ['.NET', dotnet, 'total | System.FormatException | no sku | Cart.cs:9'],
])('reads the console exporter for %s', (_, text, error) => {
  expect(findings(of(text))).toMatchObject({ errors: [error], slow: ['total'] });
});

test("reads Java's two logging exporters", () => {
  const prefix = '[otel.javaagent] INFO io.opentelemetry.exporter.logging';
  const line = `${prefix}.LoggingSpanExporter - 'GET /cart' : ${'a'.repeat(32)} ${'b'.repeat(16)} SERVER [tracer: jetty:2] AttributesMap{data={http.response.status_code=503, http.route=/cart/{id}}, capacity=128, totalAddedValues=2}`;
  expect(errorsOf(line)).toEqual(['GET /cart | HTTP 503']);
  const [group] = otlp(span('pay', { failed: 'declined' })).resourceSpans;
  expect(errorsOf(`${prefix}.otlp.OtlpJsonLoggingSpanExporter - ${JSON.stringify(group)}`)).toEqual(['pay | declined']);
});

test("reads Sentry's webhooks", () => {
  const frames = [{ filename: 'src/cart.js', lineno: 3 }];
  const event = {
    event_id: 'e1',
    culprit: 'total',
    exception: { values: [{ type: 'TypeError', value: 'no sku', stacktrace: { frames } }] },
  };
  for (const hook of [{ action: 'created', data: { error: event } }, { data: { event } }, { id: '7', event }])
    expect(errorsOf(hook)).toEqual(['total | TypeError | no sku | src/cart.js:3']);
  const issue = { title: 'TypeError: no sku', culprit: 'total', metadata: { type: 'TypeError', value: 'no sku' } };
  expect(errorsOf({ action: 'created', data: { issue } })).toEqual(['total | TypeError | no sku']);
});

test('keeps a status that was sent as a double', () => {
  const attributes = [{ key: 'http.status_code', value: { doubleValue: 502 } }];
  expect(errorsOf(otlp({ ...span('GET /cart'), attributes }))).toEqual(['GET /cart | HTTP 502']);
});

test('says "no traces" of an empty export', () => {
  expect(renderSummary(of({ resourceSpans: [] }))).toContain('no traces');
  for (const text of ['{}', '[]', '[[]]', '{"data":[],"total":0,"errors":null}', '{"batches":[]}'])
    expect(() => of(text), text).toThrow('input holds no traces.');
});

test('each failed test of a report is an error, with the fingerprint that parse gives it', () => {
  const failed = (name) =>
    `<testcase name="${name}" classname="shop"><failure>AssertionError: expected 5</failure></testcase>`;
  const report = `<?xml version="1.0"?><testsuite>${failed('adds')}<testcase name="ok"/>${failed('rounds')}</testsuite>`;
  const { errors, counts } = of(report);
  expect([errors.map(({ operation }) => operation), counts.operations]).toEqual([['shop.adds', 'shop.rounds'], 3]);
  expect(errors[0].fingerprint).toBe(parseFailure(report, { root: '' }).fingerprint);
});
