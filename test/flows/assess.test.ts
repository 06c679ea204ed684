import { describe, expect, test } from 'vitest';
import { parseFailure } from '../../src/failure/parse.js';
import { mergeCauses, orderSteps } from '../../src/flows/assess/merge.js';
import { DOMAINS, route, widen } from '../../src/flows/assess/route.js';
import { ofFiles } from '../evidence/traces/support.js';

const domainsFor = (symptom, trace) =>
  route({ symptom, failure: parseFailure(symptom, { root: '/app' }), trace }).map(({ domain }) => domain);

describe('routing', () => {
  test.each([
    ['the build is broken after the change', DOMAINS],
    ['index.js has a random statement at line 5000', DOMAINS],
    ['gray_product gives too few results on a generator', ['general']],
    ['GetIP refuses an unset flag', ['general']],
    ['loadOrders deadlocks', ['database']],
    ['Postgres deadlocks in two transactions', ['database']],
    ['N+1 queries make it slow, and the SQL is odd', ['database', 'performance']],
    ['POST /login gives a 401.', ['api']],
    ['the UI flickers', ['frontend']],
    ['TypeError: x is null\n    at async cache (/app/src/Cart.tsx:500:1)', ['frontend']],
    ['PrismaClientKnownRequestError: P2025\n    at run (/app/a.js:1:1)', ['database']],
  ])('%j goes to %j', (symptom, domains) => {
    expect(domainsFor(symptom)).toEqual(domains);
  });

  test.each([
    ['a deadlock', ['general']],
    ['gray_product is short', ['database', 'api', 'frontend', 'performance']],
    ['it is broken', []],
  ])('if nobody finds the cause of %j, %j follow', (symptom, domains) => {
    expect(widen(route({ symptom })).map(({ domain }) => domain)).toEqual(domains);
  });

  test("a trace routes by its operations' kinds", () => {
    expect(domainsFor('', ofFiles('chromium.log'))).toEqual(['frontend']);
    expect(domainsFor('', ofFiles('browser.har'))).toEqual(['api', 'performance']);
    expect(domainsFor('', ofFiles('otlp.json'))).toEqual(expect.arrayContaining(['database', 'api', 'performance']));
  });
});

describe('merging', () => {
  const cause = (name, confidence, line) => ({
    cause: name,
    confidence,
    evidence: line ? [{ file: 'a.js', line, shows: name }] : [],
    check: `check ${name}`,
    action: `mend ${name}`,
  });
  const from = (domain, ...causes) => ({ domain, causes, related_incidents: [] });

  test('a cause that two assessors cite rises, and one without a citation falls', () => {
    const merged = mergeCauses([
      from('performance', cause('queries in a serial loop', 0.5, 11), cause('hunch', 0.9)),
      from('api', cause('route', 0.65, 40)),
      from('database', cause('loop', 0.6, 10)),
    ]);
    expect(merged.map(({ cause, confidence, domains }) => [cause, confidence, domains])).toEqual([
      ['loop', 0.7, ['database', 'performance']],
      ['route', 0.65, ['api']],
      ['hunch', 0.45, ['performance']],
    ]);
    expect(orderSteps(merged).slice(0, 3)).toEqual([
      'Check h1: check loop',
      'If it holds: mend loop',
      expect.stringMatching(/^Then check h2: check route\. If it holds: \w/),
    ]);
  });

  test('causes are merged by what they claim, in any wording, and not by neighbouring lines', () => {
    const merged = mergeCauses([
      from(
        'database',
        cause('An early return leaks the connection', 0.8, 4),
        cause('One items query for each order', 0.6, 5),
      ),
      from('performance', cause('N+1: list() awaits the items of every order one by one', 0.7, 30)),
      from('api', cause('The handler never checks that the user may see the order', 0.5, 4)),
      from('general', cause('The connection is not released when list() returns early', 0.5, 2)),
    ]);
    expect(merged.map(({ domains }) => domains)).toEqual([
      ['database', 'general'],
      ['performance', 'database'],
      ['api'],
    ]);
  });

  test("one assessor's rivals at one line stay apart, and a tie goes to the lower layer", () => {
    const merged = mergeCauses([
      from('frontend', cause('a', 0.5, 1), cause('b', 0.5, 1)),
      from('database', cause('c', 0.5, 9)),
    ]);
    expect(merged.map(({ cause }) => cause)).toEqual(['c', 'a', 'b']);
  });
});
