import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { describeFailure } from '../../src/failure/parse.js';
import { search } from '../../src/recall/search.js';
import { renderHint } from '../../src/recall/views/render.js';
import { makeMemory } from '../support/incidents.js';
import { ROOT } from '../support/sandbox.js';

const FIXED = { root_cause: 'zork', fix: 'quux', verified: true };
const PAIRS = JSON.parse(fs.readFileSync(path.join(ROOT, 'bench/data/pairs.json'), 'utf8'));

/** The verdict of a search, which must be the hook's too. */
async function verdictOf(memory, text) {
  const { verdict } = await search(memory, text);
  expect((await search(memory, text, { stopsAtSame: true })).verdict).toBe(verdict);
  return verdict;
}

test.each(PAIRS)('$name: the bug is known again, and its look-alike is not', async ({ first, again, other }) => {
  const { memory } = await makeMemory([{ ...FIXED, symptom: first }]);
  expect(await verdictOf(memory, again)).toBe('KNOWN_FIX');
  expect(await verdictOf(memory, other)).not.toBe('KNOWN_FIX');
});

/** A failed test as mocha prints it. Its error is raised in `pick`, which `caller` called. */
const report = (place, name, caller, message = 'index out of range') =>
  [
    `  ${place}) ${name}:`,
    `     RangeError: ${message}`,
    '      at pick (src/list.js:2:9)',
    ...(caller ? [`      at ${caller} (src/list.js:6:9)`] : []),
    '      at Context.<anonymous> (test/list.test.js:4:3)',
    '',
  ].join('\n');
const run = (...reports) => `  0 passing (4ms)\n  ${reports.length} failing\n\n${reports.join('\n')}`;

const patch =
  'diff --git a/src/list.js b/src/list.js\n--- a/src/list.js\n+++ b/src/list.js\n@@ -1,3 +1,3 @@\n start();\n-pick(list, size);\n+pick(list, size - 1);\n end();\n';
const [MENDED, BROKEN] = ['size - 1', 'size'].map((index) => `start();\npick(list, ${index});\nend();\n`);

test.each([
  ['the same test and caller', 'takes the last', 'last', MENDED, 'KNOWN_FIX'],
  ['another test and caller', 'takes the middle', 'middle', MENDED, 'LIKELY_MATCH'],
  ['another test', 'takes the only one', 'last', MENDED, 'LIKELY_MATCH'],
  ['no caller', 'takes the last', '', MENDED, 'LIKELY_MATCH'],
  ['another test, with the fix reverted', 'takes the only one', 'last', BROKEN, 'KNOWN_FIX'],
])('an error in a shared helper, reached from %s', async (_, name, caller, code, verdict) => {
  const incident = { ...FIXED, symptom: run(report(1, 'takes the last', 'last')), patch };
  const { memory } = await makeMemory([incident], { 'src/list.js': code });
  expect(await verdictOf(memory, run(report(1, name, caller)))).toBe(verdict);
});

test('every failing test of a run is looked up, and the hint names each', async () => {
  const known = ['last', 'middle'].map((name) => report(2, `takes the ${name}`, name, `no ${name} item`));
  const { memory, ids } = await makeMemory(known.map((each) => ({ ...FIXED, symptom: run(each) })));
  const output = run(report(1, 'is new', 'first'), ...known);
  expect(await verdictOf(memory, output)).toBe('KNOWN_FIX');
  const hint = renderHint(await search(memory, output, { stopsAtSame: true }));
  for (const part of [...ids, '"takes the last"', '"takes the middle"']) expect(hint).toContain(part);
});

test('a later failure of a pasted run is only likely, since its fix may be for the first alone', async () => {
  const later = report(2, 'takes the middle', 'middle', 'no middle item');
  const { memory } = await makeMemory([{ ...FIXED, symptom: run(report(1, 'takes the last', 'last'), later) }]);
  expect(await verdictOf(memory, run(later))).toBe('LIKELY_MATCH');
});

const refused = (address) =>
  `Error: connect ECONNREFUSED ${address}\n    at TCPConnectWrap.afterConnect [as oncomplete] (node:net:1611:16)`;

test.each([
  ['127.0.0.1:5432', '::1:5432', 'KNOWN_FIX'],
  ['127.0.0.1:5432', '127.0.0.1:6379', 'LIKELY_MATCH'],
  ['127.0.0.1:42049', '127.0.0.1:33468', 'KNOWN_FIX'],
])('a refused connection to %s, and later to %s, is %s', async (first, later, verdict) => {
  const { memory } = await makeMemory([{ ...FIXED, symptom: refused(first) }]);
  expect(await verdictOf(memory, refused(later))).toBe(verdict);
});

test('a script that reproduces a crash stands for any caller, but not for another script', async () => {
  const crash = (...callers) =>
    ['RangeError: index out of range', 'pick (/app/src/list.js:2:9)', ...callers].join('\n    at ');
  const script = (name) =>
    crash(`Object.<anonymous> (/app/${name}.js:1:1)`, 'Module._compile (node:internal/modules/cjs/loader:1521:14)');
  const { memory } = await makeMemory([{ ...FIXED, symptom: script('repro') }]);
  expect(await verdictOf(memory, crash('handle (/app/src/server.js:4:1)'))).toBe('KNOWN_FIX');
  expect(await verdictOf(memory, script('import'))).toBe('LIKELY_MATCH');
});

test('output with no word of trouble is not known by its last lines alone', async () => {
  const backtrace = (...names) =>
    [...names, 'dispatch', 'main_loop'].map((name, at) => `#${at}  ${name} ()`).join('\n');
  const { memory } = await makeMemory([{ ...FIXED, symptom: backtrace('??') }]);
  expect(await verdictOf(memory, backtrace('??', 'draw_icon'))).not.toBe('KNOWN_FIX');
  expect(await verdictOf(memory, backtrace('??').replace('#1', '#7'))).toBe('LIKELY_MATCH');
});

test('a stock line is no identity, even word for word', async () => {
  const symptom = 'error Command failed with exit code 1.';
  const { memory } = await makeMemory([{ ...FIXED, symptom }]);
  expect(await verdictOf(memory, symptom)).not.toBe('KNOWN_FIX');
});

test('a record whose failure an older parser read without its test is read again, and not rewritten', async () => {
  const { first, again, other } = PAIRS.find(({ name }) => name === 'bun-assert');
  const { parser_version, ...parsed } = describeFailure(first, { root: '/home/dev/app' });
  const failure = { ...parsed, message: 'expect(received).toBe(expected)', frames: [], failing_tests: [] };
  const { memory, ids } = await makeMemory([{ ...FIXED, symptom: `A title\n${first}`, failure }]);
  const read = () => fs.readFileSync(path.join(memory.root, 'incidents', `${ids[0]}.json`), 'utf8');
  const before = read();
  expect(await verdictOf(memory, again)).toBe('KNOWN_FIX');
  expect(await verdictOf(memory, other)).not.toBe('KNOWN_FIX');
  expect(read()).toBe(before);
});
