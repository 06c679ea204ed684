import { expect, test } from 'vitest';
import { describeFailure } from '../../src/failure/parse.js';
import { search } from '../../src/recall/search.js';
import { CART, crash, distinct, makeMemory } from '../support/incidents.js';

const vitestRun = (name, test, message) =>
  [
    ' RUN  v4.1.0 /srv/shop',
    '',
    ` ❯ test/${name}.test.js (3 tests | 1 failed) 9ms`,
    '⎯⎯⎯⎯⎯⎯⎯ Failed Tests 1 ⎯⎯⎯⎯⎯⎯⎯',
    ` FAIL  test/${name}.test.js > ${test}`,
    `AssertionError: ${message} // Object.is equality`,
    ` ❯ test/${name}.test.js:14:41`,
    '',
    ' Test Files  1 failed (1)',
    '      Tests  1 failed | 2 passed (3)',
    '   Duration  412ms (transform 31ms, setup 0ms, import 44ms, tests 9ms, environment 0ms)',
  ].join('\n');

const keyError = (file, key) =>
  `Traceback (most recent call last):\n  File "/srv/shop/${file}.py", line 8, in handle\n    data["${key}"]\nKeyError: '${key}'`;

const STORED = [
  CART,
  { symptom: vitestRun('rounding', 'rounds half up', 'expected 2 to be 3') },
  { symptom: "KeyError: 'user_id' in the webhook handler" },
  { symptom: 'Server fails to start with EADDRINUSE on port 3000' },
  { symptom: 'Too many open files while making thumbnails' },
].map((incident) => ({ fix: 'Mended', verified: true, ...incident }));
const BELOW_LIKELY = /^(?:WEAK_SIGNAL|NO_MATCH)$/;

const OTHER_FAILURES = [
  vitestRun('slug', 'drops spaces', "expected 'a b' to be 'a-b'"),
  vitestRun('rounding', 'keeps the sign', 'expected -1 to be 1'),
  crash({ key: 'zip', fn: 'label' }).replaceAll('cart.js', 'address.js'),
  keyError('themes', 'colour'),
];
const DESCRIBED = [
  keyError('webhooks', 'user_id'),
  'Error: listen EADDRINUSE: address already in use :::3000\n    at main (/srv/shop/src/server.js:41:7)',
];
const SLIGHT = ['too many', 'too many redirects', 'server returns the wrong currency', 'thumbnails are upside down'];

/** As pasted, and as the hook asks. */
const verdictsOf = async (memory, output) => [
  (await search(memory, output)).verdict,
  (await search(memory, describeFailure(output, { root: '/srv/shop' }))).verdict,
];

test.each([0, 60])('among %i others, a trace is likely for the line that describes it, and no more', async (others) => {
  const { memory } = await makeMemory([...STORED, ...distinct(others)]);
  for (const output of DESCRIBED)
    expect.soft(await verdictsOf(memory, output), output).toEqual(['LIKELY_MATCH', 'LIKELY_MATCH']);
  for (const output of OTHER_FAILURES)
    for (const verdict of await verdictsOf(memory, output)) expect.soft(verdict, output).toMatch(BELOW_LIKELY);
  for (const query of SLIGHT) expect.soft((await search(memory, query)).verdict, query).toMatch(BELOW_LIKELY);
});

test("a runner's boilerplate is no likeness in a store of one", async () => {
  const { memory } = await makeMemory([STORED[1]]);
  for (const output of OTHER_FAILURES)
    for (const verdict of await verdictsOf(memory, output)) expect.soft(verdict, output).toMatch(BELOW_LIKELY);
});

test('the same trace is a known fix under another title, but only likely under another story', async () => {
  const { memory } = await makeMemory([CART]);
  expect((await search(memory, `Why does this blow up?\n\n${crash({ line: 80 })}`)).verdict).toBe('KNOWN_FIX');
  const story = `Wholesale importer aborts overnight

The supplier feed delivers pallets whose currency differs from our warehouse region, and the nightly importer then
aborts halfway, leaving stock levels frozen until somebody restarts the scheduler by hand each morning.`;
  expect((await search(memory, `${story}\n${crash()}`)).verdict).toBe('LIKELY_MATCH');
});

test('one chance word is no match in a small store', async () => {
  const { memory } = await makeMemory(STORED);
  for (const query of [
    'invoice printer jams when the server room is cold',
    'thumbnails of avatars lose transparency after upload',
  ])
    expect.soft(await search(memory, query), query).toMatchObject({ verdict: 'NO_MATCH', matches: [] });
  expect((await search(memory, 'thumbnails')).verdict).toBe('WEAK_SIGNAL');
});
