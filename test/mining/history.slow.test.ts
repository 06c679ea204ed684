import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openMemory } from '../../src/memory/location.js';
import { storeIncidents } from '../../src/memory/store.js';
import { mine } from '../../src/mining/mine.js';
import { makeSandbox } from '../support/sandbox.js';

function makeHistory() {
  const box = makeSandbox({
    'src/cart.js': 'const total = price;\n',
    'package.json': { dependencies: { a: '1.0.0' } },
  });
  const memory = openMemory(box.context);
  const change = (message, files) => {
    box.write(files);
    box.commit(message);
  };
  const found = async (options = {}) => (await mine(memory, { sources: ['git'], ...options })).incidents;
  return { box, memory, change, found };
}

test('records a fix with its message, files, diff and added tests', async () => {
  const { box, change, found } = makeHistory();
  change(
    'fix(cart): total ignores the discount\n\nThe discount was never subtracted. Use the net price.\n\nSigned-off-by: Test <test@example.com>',
    { 'src/cart.js': 'const total = price - discount;\n', 'test/my cart.test.js': "it('applies a discount', run);\n" },
  );
  const [incident] = await found({ store: true });
  expect(incident).toMatchObject({
    root_cause: { description: 'The discount was never subtracted.' },
    fix: { approach: 'Use the net price.' },
    files_changed: ['src/cart.js', 'test/my cart.test.js'],
    tests_added: ['test/my cart.test.js: applies a discount'],
    source: { kind: 'git', ref: box.git('rev-parse', 'HEAD') },
    verification: { status: 'unverified' },
  });
  expect(JSON.stringify(incident)).not.toContain('example.com');
  expect(await found()).toEqual([]);
  expect((await box.run('git', ['apply', '--reverse', '--check'], { input: incident.patch })).code).toBe(0);
});

test('leaves out a fix that changes only prose, spacing, comments or versions', async () => {
  const { change, found } = makeHistory();
  change('Fix the wrong port', { 'README.md': 'Port 80\n' });
  change('Fix the cart module', { 'src/cart.js': '// The sum.\nconst total =\n  price;\n' });
  change('Fix the audit finding', { 'package.json': { dependencies: { a: '^1.0.1' } } });
  expect(await found()).toEqual([]);
});

test('records a revert, and says of the fix that it was undone', async () => {
  const { box, change, found } = makeHistory();
  change('Fix rounding of the total', { 'src/cart.js': 'const total = round(price);\n' });
  box.git('revert', '--no-edit', 'HEAD');
  expect((await found()).map(({ fix }) => fix.approach).sort()).toEqual([
    expect.stringMatching(/^Later reverted in \w{10}: Fix rounding/),
    'Reverted "Fix rounding of the total".',
  ]);
});

test('looks past a backdated commit, and no further back than asked', async () => {
  const { box, change, found } = makeHistory();
  change('Fix rounding of the total', { 'src/cart.js': 'const total = round(price);\n' });
  box.env.GIT_COMMITTER_DATE = '2020-01-01T00:00:00Z';
  change('Fix overflow of the total', { 'src/cart.js': 'const total = big(price);\n' });
  expect((await found()).map(({ symptom }) => symptom)).toEqual(['Fix rounding of the total']);
  expect(await found({ days: 99_999 })).toHaveLength(2);
});

test('makes no twin of a fix that memory holds as a diff or in other words', async () => {
  const { box, memory, change, found } = makeHistory();
  box.write({ 'src/cart.js': 'const total = round(price);\n' });
  const told = {
    symptom: 'Tax is charged twice on a refund',
    root_cause: 'x',
    fix: 'y',
    files_changed: ['src/tax.js'],
  };
  await storeIncidents(memory, [{ symptom: 'Cents are off', patch: box.git('diff') }, told]);
  change('Fix rounding of the total', {});
  change('Fix refunds charging tax twice', { 'src/tax.js': 'once();\n' });
  change('Fix the rate for books', { 'src/tax.js': 'once(BOOKS);\n' });
  expect((await found()).map(({ symptom }) => symptom)).toEqual(['Fix the rate for books']);
});

test('mines only its own folder for a project inside a larger repository', async () => {
  const { box, change } = makeHistory();
  change('Fix the rate for books', { 'shop/tax.js': 'once();\n' });
  change('Fix rounding of the total', { 'src/cart.js': 'const total = round(price);\n' });
  fs.mkdirSync(path.join(box.app, 'shop/.claude/memory'), { recursive: true });
  const { incidents } = await mine(openMemory({ ...box.context, cwd: path.join(box.app, 'shop') }));
  expect(incidents.map(({ files_changed }) => files_changed)).toEqual([['tax.js']]);
});

test('the command previews, names how to store, and refuses an unknown source', async () => {
  const { box, change } = makeHistory();
  change('Fix rounding of the total', { 'src/cart.js': 'const total = round(price);\n' });
  const { stdout, stderr } = await box.cli(['mine', '--source', 'git']);
  expect(stdout).toMatch(/Fix rounding of the total[\s\S]*mine --days 30 --source git --store/);
  expect(stderr).toBe('Reading 1 possible fix commit\n');
  expect(box.git('status', '--porcelain')).toBe('');
  expect((await box.cli(['mine', '--source', 'svn'])).code).toBe(2);
});

test('says what to fetch in a shallow clone', async () => {
  const { box, change } = makeHistory();
  change('Fix rounding of the total', { 'src/cart.js': 'const total = round(price);\n' });
  const cwd = path.join(box.root, 'shallow');
  box.git('clone', '-q', '--depth=1', `file://${box.app}`, cwd);
  await mine(openMemory({ ...box.context, cwd }), { sources: ['git'] });
  expect(box.warnings.join()).toContain('git fetch --unshallow');
});

test('finds nothing, without a warning, before the first commit', async () => {
  const box = makeSandbox({}, { git: false });
  box.git('init', '-q');
  expect((await mine(openMemory(box.context))).incidents).toEqual([]);
  expect(box.warnings).toEqual([]);
});
