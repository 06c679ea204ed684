import { expect, test } from 'vitest';
import { explainIncident } from '../../src/memory/explain.js';
import { mine } from '../../src/mining/mine.js';
import { findUnexplained } from '../../src/mining/unexplained.js';
import { listPatterns, renderPatterns } from '../../src/recall/patterns/extract.js';
import { search } from '../../src/recall/search.js';
import { fileHistory } from '../../src/recall/views/file-history.js';
import { withView } from '../../src/recall/views/open.js';
import { readStatus } from '../../src/recall/views/status.js';
import { readOverview } from '../../src/report/overview.js';
import { CART, distinct, makeMemory } from '../support/incidents.js';

const LABEL = 'def label(text, extra):\n    """Joins them.\n\n    Twice.\n    """\n    return text + " " + extra\n';
const TRIMMED = LABEL.replace('text + " " + extra', '(text + " " + extra).strip()');
const TESTS = 'class TestLabel:\n    def test_joins(self):\n        assert label("a", "b") == "a b"\n';
const NEW_TEST = '\n    def test_empty(self):\n        assert label("", "b") == "b"\n';
const FIX = { 'label.py': TRIMMED, 'tests/test_label.py': TESTS + NEW_TEST };

async function makeHistory(...commits) {
  const box = await makeMemory([], { 'label.py': LABEL, 'tests/test_label.py': TESTS });
  const change = (message, files) => {
    box.write(files);
    box.commit(message);
  };
  for (const [message, files] of commits) change(message, files);
  const found = async () => (await mine(box.memory, { sources: ['git'], store: true, days: 9999 })).incidents;
  return { ...box, change, found };
}

const failing = (name) =>
  `=== FAILURES ===\n___ ${name.replace('::', '.')} ___\nE       AssertionError: assert 1 == 2\n\ntests/test_label.py:6: AssertionError\n=== short test summary info ===\nFAILED tests/test_label.py::${name} - AssertionError\n=== 1 failed in 0.01s ===\n`;

test('a small change with a new test is a fix, and that test failing finds it', async () => {
  const { found, memory } = await makeHistory(['Trim the label', FIX]);
  const [incident] = await found();
  expect(incident.tests_added).toEqual(['tests/test_label.py: TestLabel > test_empty']);
  expect((await search(memory, failing('TestLabel::test_empty'))).matches[0]).toMatchObject({
    id: incident.incident_id,
    verdict: 'LIKELY_MATCH',
    why: expect.stringContaining('its fix added the failing test'),
  });
  for (const other of ['TestOther::test_empty', 'TestLabel::test_joins'])
    expect((await search(memory, failing(other))).verdict).toMatch(/WEAK_SIGNAL|NO_MATCH/);
});

test("a record that was mined without its tests' names gains them, and keeps its cause", async () => {
  const { found, memory, store } = await makeHistory(['Fix the leading space', FIX]);
  const [{ tests_added, ...old }] = (await mine(memory, { sources: ['git'], days: 9999 })).incidents;
  await store({ ...old, root_cause: { ...old.root_cause, description: 'Joined with an empty text' } });
  expect(await found()).toEqual([]);
  expect((await search(memory, failing('TestLabel::test_empty'))).matches[0]).toMatchObject({
    id: old.incident_id,
    verdict: 'LIKELY_MATCH',
    cause: 'Joined with an empty text',
  });
});

test('a subtest is named, whatever its parent is called', async () => {
  const { found } = await makeHistory([
    'Fix the leading space',
    {
      'label.py': TRIMMED,
      'test/label.js':
        "test('label', (st) => {\n  st.test('trims', (s2t) => {\n    pattern.test('a b');\n  });\n  await t.test('joins', () => {});\n});\n",
    },
  ]);
  expect((await found())[0].tests_added).toEqual(
    ['label', 'label > trims', 'label > joins'].map((name) => `test/label.js: ${name}`),
  );
});

test('a new test counts beside old ones that were rewritten', async () => {
  const tests =
    TESTS.replace('label("a", "b") == "a b"', '"a b" == label("a", "b")') + NEW_TEST.replace(/assert.*/, 'check()');
  const { found } = await makeHistory(['Trim the label', { ...FIX, 'tests/test_label.py': tests }]);
  expect(await found()).toHaveLength(1);
});

test.each([
  ['audit', 'LIKELY_MATCH'],
  ['git', 'WEAK_SIGNAL'],
])("a record from %s whose title is in a failing test's output is a %s", async (kind, verdict) => {
  const symptom = 'Invoice ledger rounding ignores currency precision';
  const record = { symptom, root_cause: '', fix: 'Mended', source: { kind, ref: 'a' } };
  const { memory } = await makeMemory([record, ...distinct(10)]);
  const output = failing('TestLabel::test_joins').replace(
    'assert 1 == 2',
    symptom.toLowerCase().split(' ').reverse().join(' '),
  );
  expect((await search(memory, output)).verdict).toBe(verdict);
});

test('a case added to an old test points to its fix only once that fix is undone', async () => {
  const extended = { ...FIX, 'tests/test_label.py': `${TESTS}        assert label("", "b") == "b"\n` };
  const { found, memory, write } = await makeHistory(['Trim the result', extended]);
  expect(await found()).toMatchObject([{ tests_changed: ['tests/test_label.py: TestLabel > test_joins'] }]);
  expect((await search(memory, failing('TestLabel::test_joins'))).verdict).toBe('WEAK_SIGNAL');
  write({ 'label.py': LABEL });
  expect((await search(memory, failing('TestLabel::test_joins'))).verdict).toBe('LIKELY_MATCH');
});

test.each([
  ['a feature by its subject', 'Allow empty labels', FIX],
  ['a documented feature', 'Trimmed labels', { ...FIX, 'README.md': 'Labels are trimmed.\n' }],
  ['a new option', 'Trimmed labels', { ...FIX, 'label.py': TRIMMED.replace('extra):', 'extra, trim=True):') }],
  [
    'a new function',
    'Fix #12: Add shout',
    { 'label.py': `${LABEL}def shout(text):\n    return text\n`, 'tests/test_shout.py': 'assert shout("a")\n' },
  ],
  [
    'a change of the declared types',
    'Trimmed labels',
    { ...FIX, 'label.pyi': 'def label(text: object) -> str: ...\n' },
  ],
  [
    "a formatter's work",
    'Fix the label for the new style',
    {
      'label.py': LABEL.replace('(text, extra)', '(\n    text,\n    extra,\n)'),
      'tests/test_label.py': TESTS.replace('("a", "b")', '(\n            "a",\n            "b",\n        )'),
    },
  ],
  ['a renaming', 'Fix the name of the second argument', { 'label.py': LABEL.replaceAll('extra', 'suffix') }],
  ['a docstring', 'Fix what label promises', { 'label.py': LABEL.replace('Twice', 'Once') }],
  ['types', 'Fix the label signature', { 'label.pyi': 'def label(text: str) -> str: ...\n' }],
  ['a cleanup that calls itself a fix', 'fix: clean up the label', { 'label.py': TRIMMED }],
  ['a build script', 'Fix the watch script', { Makefile: 'watch:\n' }],
  ['a revert of a cleanup', 'Revert "Simplify the label"', { 'label.py': TRIMMED }],
  ['a speed-up', 'Join labels in one pass\n\nThis is faster.', FIX],
  [
    'a new warning',
    'Empty labels',
    { ...FIX, 'label.py': LABEL.replace('    return', '    warn("empty")\n    return') },
  ],
  ['a new public method', 'Labels as text', { ...FIX, 'label.py': `${LABEL}def as_text():\n    return ""\n` }],
  [
    'a revert of a change to the interface',
    'Revert "Take any number of words"',
    { 'label.py': TRIMMED, 'label.pyi': 'def label(text: str, extra: str) -> str: ...\n' },
  ],
  [
    'a new kind of error',
    'Add an exception for empty labels',
    { ...FIX, 'label.py': `${TRIMMED}class Empty(Exception):\n    pass\n` },
  ],
  ['a skip of a flaky test', 'fix: skip the flaky label test', { 'label.py': `${LABEL}IS_MAC = False\n` }],
  ['tests alone', 'Fix the label check', { 'tests/test_label.py': TESTS + NEW_TEST }],
])('leaves out %s', async (_, message, files) => {
  expect(await (await makeHistory([message, files])).found()).toEqual([]);
});

test.each(['Fix whitespace before a label', 'Add a null check to labels'])(
  '%j is a fix when it adds a test',
  async (message) => {
    expect(await (await makeHistory([message, FIX])).found()).toHaveLength(1);
  },
);

test.each(['Fix the leading space', 'Labels as text\n\nAn empty text gave the wrong label.'])(
  'a new public name does not outweigh the message %j',
  async (message) => {
    const files = { ...FIX, 'label.py': `${TRIMMED}def as_text():\n    return ""\n` };
    expect(await (await makeHistory([message, files])).found()).toHaveLength(1);
  },
);

test("a long diff of tests gives their names, and the stored diff keeps the source with its functions' names", async () => {
  const cases = Array.from({ length: 900 }, (_, at) => `        assert label("", "word ${at}") == "word ${at}"\n`);
  const tests = `${TESTS}${NEW_TEST}${cases.join('')}        label("${'a'.repeat(6000)}", "")\n`;
  const [incident] = await (await makeHistory(['Trim the label', { ...FIX, 'tests/test_label.py': tests }])).found();
  expect(incident.tests_added).toEqual(['tests/test_label.py: TestLabel > test_empty']);
  expect(incident.patch).toMatch(/@@ def label\(text, extra\):\n.*strip/s);
});

test('using the right variable is no renaming', async () => {
  const { found } = await makeHistory(['Fix the second word', { 'label.py': LABEL.replace('+ extra', '+ text') }]);
  expect(await found()).toHaveLength(1);
});

test("a squashed pull request's bullets are no cause, and a model's cause is marked as such", async () => {
  const message = 'Fix the leading space (#3)\n\n* trim it, because the space is wrong\n\n* address review';
  const { found, memory, cli, change } = await makeHistory([message, FIX]);
  change('Fix the separator', { 'label.py': TRIMMED.replace('" "', '"-"') });
  const id = (await found()).find(({ tests_added }) => tests_added).incident_id;
  expect((await cli(['detail', id])).stdout).toContain('Cause\n| Not recorded.');
  expect((await cli(['unexplained', '--limit', '1'])).stdout).toMatch(new RegExp(`${id}[^]*\\| \\+.*strip[^]*1 of 2`));

  await cli(['explain', '--model-written', id, '--cause', 'label always put a space first']);
  expect(findUnexplained(memory)).toHaveLength(1);
  expect((await cli(['detail', id])).stdout).toContain('Cause (model-written');
  expect((await search(memory, failing('TestLabel::test_empty'))).matches[0].notes.join()).toContain('model-written');

  expect((await explainIncident(memory, id, { cause: 'Confirmed' })).root_cause.written_by).toBeUndefined();
  await expect(explainIncident(memory, id, { cause: 'Other', isModelWritten: true })).rejects.toThrow(
    'no mined record without a cause',
  );
});

test('hot files are source files under their present names, and an old fix that was just mined counts', async () => {
  const box = await makeHistory();
  box.env.GIT_AUTHOR_DATE = '2020-01-01T00:00:00Z';
  box.change('Fix the leading space', { ...FIX, 'CHANGELOG.md': 'Trimmed\n', 'pyproject.toml': '[project]\n' });
  box.git('mv', 'label.py', 'names.py');
  box.commit('Move it');
  box.change('Fix the separator', { 'names.py': TRIMMED.replace('" "', '"-"'), 'old.py': 'DASH = "-"\n' });
  box.git('rm', 'old.py');
  box.commit('Drop it');
  await box.found();
  const hot = [['names.py', 2]];
  expect(await withView(box.memory, readStatus)).toMatchObject({ hot_files: hot, archived: 0 });
  expect((await readOverview(box.memory)).hotFiles.map(({ file, ids }) => [file, ids.length])).toEqual(hot);
  expect(await box.hook({ hook_event_name: 'SessionStart', source: 'startup' })).toContain('"names.py (2)"');
  for (const file of ['pyproject.toml', 'tests/test_label.py'])
    expect((await fileHistory(box.memory, file)).incidents).toEqual([]);
});

test("the miner's own words make no pattern, and a pattern that nobody used is not tried yet", async () => {
  const box = await makeHistory();
  for (const [at, subject] of ['Cache parsed headers', 'Sort invoices', 'Retry uploads'].entries()) {
    box.change(subject, { 'label.py': `load${at}()\n` });
    box.git('revert', '--no-commit', 'HEAD');
    box.commit(`Revert "${subject}"\n\nIt was wrong for ${['proxies', 'refunds', 'videos'][at]}.`);
  }
  expect(await box.found()).toHaveLength(3);
  expect(await listPatterns(box.memory)).toEqual([]);
  await box.store(...[1, 2, 3].map((page) => ({ ...CART, symptom: `Cart crashes on page ${page}`, verified: false })));
  expect(renderPatterns(await listPatterns(box.memory))).toContain('(3 incidents, not tried yet)');
});

test.each([
  [['Deadlock on export', 'Deadlock on import', 'Deadlock in the cleaner'], 1],
  [['Slow export', 'Broken import', 'Stuck cleaner'], 0],
])('mined fixes with alike prose form a pattern only if their titles agree: %s', async (titles, count) => {
  const alike = {
    root_cause: 'Two locks were taken in opposite orders',
    fix: 'Sort the locks',
    files_changed: ['db.py'],
  };
  const box = await makeMemory(titles.map((symptom) => ({ ...alike, symptom, source: { kind: 'git', ref: symptom } })));
  expect(await listPatterns(box.memory)).toHaveLength(count);
});
