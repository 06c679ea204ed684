import { describe, expect, test } from 'vitest';
import { findings, of, ofFiles, otlp, span } from './support.js';

const TOTAL = "TypeError | Cannot read properties of undefined (reading 'reduce') | src/orders.js:2";
const OTLP = {
  errors: [
    `total | ${TOTAL}`,
    'reserve stock | RangeError | sku A-17 is out of stock | src/orders.js:12',
    'GET /v2/rates | HTTP 503',
  ],
  slow: ['render pdf', 'pg.query'],
  repeated: ['7 SELECT * FROM authors WHERE id = ? AND token = ?', '4 GET /v2/rates'],
};
const LANGSMITH = {
  errors: [
    expect.stringMatching(/^reserve_stock \| RangeError \| sku C/),
    expect.stringMatching(/^order_total \| TypeError/),
  ],
  slow: ['vector_search'],
  repeated: ['3 reserve_stock'],
};
const REQUESTS = [/^GET \/api\/missing \| HTTP 404/, /^PUT \/api\/save \| HTTP 503/, /^GET \/api\/reset \| /].map(
  (it) => expect.stringMatching(it),
);
const PAGE_ERRORS = [
  'page error | RangeError | page size must be positive | static/main.js:12',
  "page error | TypeError | Cannot read properties of undefined (reading 'name') | static/main.js:3",
];
const LOGGED = 'console.error | save failed for [REDACTED] | static/main.js:11';
const browser = (errors, slow = []) => ({
  errors,
  slow: ['GET /api/report', ...slow],
  repeated: ['6 GET /api/items/{id}'],
});

describe('what real SDKs wrote', () => {
  test.each([
    ['otlp.json', OTLP],
    ['otlp.pb', { ...OTLP, errors: [...OTLP.errors, 'worker | queue connection lost'] }],
    [
      'sentry.envelope',
      {
        errors: [
          `total | ${TOTAL}`,
          'Error | pricing config is unreadable | src/orders.js:8',
          expect.stringMatching(/^AggregateError \| all suppliers failed/),
          expect.stringMatching(/^payment webhook rejected/),
        ],
        slow: ['SELECT * FROM feed'],
        repeated: ['6 GET https://api.test/users/{id}'],
      },
    ],
    ['langsmith.jsonl', LANGSMITH],
    ['langsmith-2.multipart langsmith-1.multipart', LANGSMITH],
    ['browser.har', browser(REQUESTS)],
    ['chrome.json.gz', browser(REQUESTS, ['sortRows'])],
    ['devtools.jsonl.gz', browser([...PAGE_ERRORS, LOGGED, ...REQUESTS])],
    [
      'playwright.zip',
      browser([...PAGE_ERRORS, LOGGED, ...REQUESTS, 'fill #email | TimeoutError | Timeout 300ms exceeded.']),
    ],
    ['chromium.log', { errors: PAGE_ERRORS, slow: [], repeated: [] }],
    [
      'playwright-test.zip',
      {
        errors: ['expect h1 | Error | expect(locator).toHaveText(expected) failed | shop.spec.js:4'],
        slow: [],
        repeated: [],
      },
    ],
  ])('%s gives the planted faults and no secret', (names, expected) => {
    const summary = ofFiles(...names.split(' '));
    const found = findings(summary);
    expect(found).toEqual({ ...expected, errors: expect.arrayContaining(expected.errors) });
    expect(found.errors).toHaveLength(expected.errors.length);
    expect(JSON.stringify(summary)).not.toContain('FAKE-SECRET');
  });

  test.each(['otlp-healthy.pb', 'sentry-healthy.envelope', 'browser-healthy.har', 'playwright-test-healthy.zip'])(
    '%s has no finding',
    (name) => {
      const summary = ofFiles(name);
      expect(summary.counts.operations).toBeGreaterThan(2);
      expect(findings(summary)).toEqual({ errors: [], slow: [], repeated: [] });
    },
  );

  test('a Sentry event keeps its cause, its members and its breadcrumbs', () => {
    const { errors } = ofFiles('sentry.envelope');
    const chained = errors.find(({ message }) => message.startsWith('pricing'));
    expect(chained).toMatchObject({ handled: true, causes: [{ error_type: 'SyntaxError' }] });
    expect(chained.breadcrumbs).toContain('fetch: GET https://x.test/a 200');
    const group = errors.find(({ error_type }) => error_type === 'AggregateError');
    expect(group.members.map(({ error_type }) => error_type).sort()).toEqual(['RangeError', 'TypeError']);
    expect(group.causes).toEqual([]);
  });
});

describe('other shapes', () => {
  const errorsOf = (content) => findings(of(content)).errors;

  test('a protobuf dump with snake_case, named enums and base64 ids', () => {
    const failed = { trace_id: 'AAEC/w==', status: { code: 'STATUS_CODE_ERROR', message: 'no route' } };
    const spans = [
      { ...failed, span_id: 'qrs=', name: 'outer' },
      { ...failed, span_id: 'zN0=', parent_span_id: 'AABB', name: 'inner' },
    ];
    expect(errorsOf({ resource_spans: [{ instrumentation_library_spans: [{ spans }] }] })).toEqual([
      'inner | no route',
    ]);
  });

  test('Jaeger, with microseconds and an OpenTracing error log', () => {
    const tags = [{ key: 'error', value: true }];
    const logs = [
      {
        fields: [
          { key: 'event', value: 'redis timeout' },
          { key: 'level', value: 'error' },
        ],
      },
    ];
    const spans = [
      {
        traceID: 't',
        spanID: 'b',
        operationName: 'GetDriver',
        startTime: 0,
        duration: 800_000,
        processID: 'p1',
        tags,
        logs,
        references: [{ refType: 'CHILD_OF', spanID: 'a' }],
      },
      { traceID: 't', spanID: 'a', operationName: 'dispatch', startTime: 0, duration: 900_000, tags },
    ];
    expect(of({ data: [{ spans, processes: { p1: { serviceName: 'redis' } } }] })).toMatchObject({
      errors: [{ operation: 'GetDriver', service: 'redis', message: 'redis timeout', path: ['dispatch'] }],
      slow: [{ operation: 'GetDriver', duration_ms: 800 }],
    });
  });

  test("Sentry's web API, whose last frame threw", () => {
    const frames = [
      { filename: 'app/main.py', absPath: '/code/app/main.py', lineNo: 3, inApp: true },
      { filename: 'app/db.py', absPath: '/code/app/db.py', lineNo: 9, inApp: true },
      { filename: 'psycopg/cursor.py', absPath: '/v/site-packages/psycopg/cursor.py', lineNo: 1, inApp: false },
    ];
    const values = [{ type: 'KeyError', value: "'id'", stacktrace: { frames }, mechanism: null }];
    const event = { eventID: 'e', culprit: '/orders', entries: [{ type: 'exception', data: { values } }] };
    expect(errorsOf(event)).toEqual(["/orders | KeyError | 'id' | app/db.py:9"]);
  });

  test("an envelope's attachment is skipped by its length in bytes, and a transaction's root is its context", () => {
    const attachment = 'é€\n{"type":"event"}\n{"message":"planted","level":"error"}';
    const transaction = {
      type: 'transaction',
      transaction: 'GET /',
      start_timestamp: '2026-01-01T00:00:00Z',
      timestamp: '2026-01-01T00:00:02Z',
      contexts: { trace: { trace_id: 't', span_id: 'r' } },
      spans: [
        {
          span_id: 'c',
          parent_span_id: 'r',
          op: 'db',
          description: "SELECT 'x'",
          start_timestamp: 1767225600,
          timestamp: 1767225601.9,
        },
      ],
    };
    const lines = [
      '{}',
      `{"type":"attachment","length":${Buffer.byteLength(attachment)}}`,
      attachment,
      '{"type":"transaction"}',
    ];
    expect(findings(of([...lines, JSON.stringify(transaction)].join('\n')))).toEqual({
      errors: [],
      slow: ['SELECT ?'],
      repeated: [],
    });
  });

  test("a LangChain run tree with Python's errors, where an interrupt is none", () => {
    const error = `ValueError('no such order')Traceback (most recent call last):\n\n\n  File "/srv/deploy/web/tools.py", line 4, in lookup\n    raise ValueError("no such order")\n\n\nValueError: no such order`;
    const child_runs = [
      { id: 'b', name: 'lookup', run_type: 'tool', error },
      { id: 'c', name: 'approve', run_type: 'chain', error: 'GraphInterrupt((Interrupt(value=1),))' },
    ];
    expect(errorsOf([{ id: 'a', name: 'agent', run_type: 'chain', error, child_runs }])).toEqual([
      'lookup | ValueError | no such order | tools.py:4',
    ]);
  });

  test('a HAR request that was cancelled, is pending or is unasked for has not failed', () => {
    const entry = (url, response) => ({ request: { method: 'GET', url: `https://a.test${url}` }, response, time: -1 });
    const entries = [
      entry('/cancelled', { status: 0, _error: 'net::ERR_ABORTED' }),
      entry('/pending', { status: 0, _error: null }),
      entry('/favicon.ico', { status: 404 }),
      entry('/cached', { status: 304 }),
      entry('/refused', { status: 0, _error: 'net::ERR_CONNECTION_REFUSED' }),
    ];
    expect(of({ log: { entries } }).errors).toMatchObject([{ operation: 'GET /refused', http_status: null }]);
  });

  test('a Chrome trace as a list that is never closed, with begin and end events', () => {
    const event = (ph, ts) => JSON.stringify({ name: 'Layout', ph, ts, pid: 1, tid: 1 });
    expect(of(`[${event('B', 0)},\n${event('E', 120_000)},\n`)).toMatchObject({
      slow: [{ operation: 'Layout', duration_ms: 120 }],
      warnings: [],
    });
  });

  test('a console saved from DevTools', () => {
    const log = [
      'app.js:3 loading',
      'app.js:9  POST https://a.test/api/cart?id=1 500 (Internal Server Error)',
      'app.js:2 Uncaught (in promise) TypeError: x is not a function',
      '    at draw (https://a.test/js/app.js:2:5)',
    ];
    expect(errorsOf(log.join('\r\n'))).toEqual([
      'page error | TypeError | x is not a function | js/app.js:2',
      'POST /api/cart | HTTP 500 Internal Server Error',
    ]);
  });

  test('console lines that begin with their level', () => {
    expect(errorsOf('[log] error budget is fine\n[Error] cart is empty\n')).toEqual(['console.error | cart is empty']);
  });

  test("Grafana Tempo's wrapper is no Sentry envelope", () => {
    expect(errorsOf({ trace: otlp(span('pay', { failed: 'declined' })) })).toEqual(['pay | declined']);
  });

  test('what a Playwright test typed is left out', () => {
    const message = 'Timeout\nCall log:\n- fill("s3cret-phrase")';
    const lines = [
      { type: 'context-options' },
      { type: 'before', callId: 'a', class: 'Test', title: 'Fill "s3cret-phrase"', params: { value: 's3cret-phrase' } },
      { type: 'after', callId: 'a', error: { message } },
      { type: 'error', message },
    ];
    expect(of(lines).errors).toMatchObject([
      { operation: 'Fill', message: expect.stringContaining('fill("[REDACTED]")') },
    ]);
  });

  test('actions and console messages that a script gathered', () => {
    const session = {
      actions: [{ name: 'click', error: 'not visible' }],
      console: [{ type: 'error', text: 'no cart' }],
    };
    expect(errorsOf(session)).toEqual(['click | not visible', 'console.error | no cart']);
  });
});
