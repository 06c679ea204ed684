import { describe, expect, test } from 'vitest';
import { renderSummary, renderWaterfall } from '../../../src/evidence/traces/render.js';
import { estimateTokens } from '../../../src/system/text.js';
import { findings, of, ofFiles, otlp, span, thrown } from './support.js';

const found = (...spans) => findings(of(otlp(...spans)));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const DECLINED = thrown('RangeError', 'card declined');

describe('errors', () => {
  test('the deepest operation gets the exception that only its ancestor recorded', () => {
    const spans = [
      span('root', { thrown: DECLINED }),
      span('mid', { parent: 'root' }),
      span('leaf', { parent: 'mid', failed: true }),
    ];
    expect(found(...spans).errors).toEqual(['leaf | RangeError | card declined | src/pay.js:7']);
  });

  test("a caller's complaint about a 500 is the server's error again", () => {
    const spans = [
      span('checkout', { thrown: thrown('AxiosError', 'Request failed with status code 500') }),
      span('POST /pay', { parent: 'checkout', attributes: { 'http.status_code': '500' } }),
      span('charge', { parent: 'POST /pay', thrown: DECLINED }),
    ];
    expect(found(...spans).errors).toEqual(['charge | RangeError | card declined | src/pay.js:7']);
  });

  test('a parent that throws something else has its own error', () => {
    const spans = [
      span('root', { thrown: thrown('TypeError', 'x is null') }),
      span('leaf', { parent: 'root', thrown: DECLINED }),
    ];
    expect(found(...spans).errors).toHaveLength(2);
  });

  test('one bug with many ids is one error, and the same words from another file are another', () => {
    const spans = times(3, (id) =>
      span('get', { trace: `t${id}`, thrown: thrown('Error', `order ${id + 1001} is gone`) }),
    );
    const other = span('get', { thrown: thrown('Error', 'order 1007 is gone', '/srv/deploy/web/src/ship.js') });
    expect(of(otlp(...spans, other)).errors.map(({ occurrences }) => occurrences)).toEqual([3, 1]);
  });

  test('a circle of parents and a very long chain lose no error', () => {
    expect(found(span('a', { parent: 'b', failed: 'x' }), span('b', { parent: 'a' })).errors).toEqual(['a | x']);
    const chain = times(3000, (at) => span(`s${at}`, { parent: `s${at - 1}`, failed: 'x' }));
    expect(found(...chain).errors).toEqual(['s2999 | x']);
  });

  test('credentials are removed by shape, by place and by value', () => {
    const message = 'GET https://u:hunter22@a.test/x?k=q1w2e3 refused session 9f8e7d6c5b4a';
    const attributes = { 'http.request.header.cookie': 'theme=dark; sid=9f8e7d6c5b4a' };
    expect(of(otlp(span('call', { attributes, failed: message }))).errors[0].message).toBe(
      'GET https://u:[REDACTED]@a.test/x refused session [REDACTED]',
    );
  });
});

describe('time', () => {
  test('children that overlap cover their parent once, and its own time still counts', () => {
    const children = times(2, (at) => span(`fetch ${'ab'[at]}`, { parent: 'root', to: 400 }));
    expect(of(otlp(span('root', { to: 1000 }), ...children)).slow).toMatchObject([
      { operation: 'root', duration_ms: 1000, self_ms: 600 },
    ]);
    expect(found(span('root', { to: 800 }), ...children).slow).toEqual([]);
  });

  test('vague names get their path, and middleware is no repeat', () => {
    const call = { 'http.request.method': 'GET', 'server.address': 'a.test', 'url.full': 'https://a.test/rates?k=1' };
    const spans = [
      span('request handler', { to: 900, attributes: { 'http.route': '/orders' } }),
      span('GET a.test', { to: 800, attributes: call }),
      ...times(6, (at) => span('middleware', { id: `m${at}`, attributes: { 'express.type': 'middleware' } })),
    ];
    expect(found(...spans)).toEqual({ errors: [], slow: ['request handler /orders', 'GET /rates'], repeated: [] });
  });

  test('a query repeats within one request, not across requests', () => {
    const query = (id, trace) =>
      span('pg', { id: `q${id}`, trace, attributes: { 'db.statement': `SELECT a WHERE id = ${id}` } });
    expect(found(...times(5, (id) => query(id, 'one'))).repeated).toEqual(['5 SELECT a WHERE id = ?']);
    expect(found(...times(4, (id) => query(id, 'one'))).repeated).toEqual([]);
    expect(found(...times(9, (id) => query(id, `t${id}`))).repeated).toEqual([]);
  });
});

describe('rendering', () => {
  test.each(['otlp.pb', 'sentry.envelope', 'playwright.zip'])('the summary of %s takes about 300 tokens', (name) => {
    expect(estimateTokens(renderSummary(ofFiles(name)))).toBeLessThan(330);
  });

  test('the waterfall nests, joins repeats and marks failures', () => {
    const queries = times(2, (at) => span('query', { id: `q${at}`, parent: 'root', from: at * 25, to: at * 25 + 25 }));
    const { waterfall } = of(
      otlp(span('root', { to: 100 }), ...queries, span('pay', { parent: 'root', from: 50, to: 100, failed: true })),
    );
    expect(renderWaterfall(waterfall).split('\n')).toEqual([
      expect.stringMatching(/^root +█{30} +100 ms$/),
      expect.stringMatching(/^ 2× query +█{15} {17,}50 ms$/),
      expect.stringMatching(/^ pay {48}█{15} +50 ms ✗$/),
    ]);
  });
});
