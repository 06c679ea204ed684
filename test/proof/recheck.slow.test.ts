import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openMemory } from '../../src/memory/location.js';
import { loadOutcomes } from '../../src/memory/outcomes.js';
import { storeIncidents } from '../../src/memory/store.js';
import { makeSandbox } from '../support/sandbox.js';

const [BROKEN, MENDED] = ['exports.sum = (a, b) => a - b;\n', 'exports.sum = (a, b) => a + b;\n'];

test('shows the commands, runs them only when told to, and tells a bug that is back from another failure', async () => {
  const box = makeSandbox({
    'sum.js': BROKEN,
    'check.js': `require('node:fs').writeFileSync(process.env.HOME + '/ran', '');
require('node:assert').strictEqual(require('./sum').sum(2, 3), 5);\n`,
  });
  box.write({ 'sum.js': MENDED });
  const { incident } = await box.json(['verify', '--cmd', 'node check.js', '--cause', 'The sign was wrong']);
  const marker = path.join(box.home, 'ran');
  fs.rmSync(marker);

  const unasked = await box.cli(['recheck']);
  expect(unasked).toMatchObject({ code: 2, stderr: expect.stringMatching(/"node check.js"[\s\S]*--yes/) });
  expect(fs.existsSync(marker)).toBe(false);
  expect(await box.cli(['recheck', '--yes'])).toMatchObject({ code: 0, stdout: '0 bugs are back, 1 fix holds.\n' });

  box.write({ 'sum.js': 'exports.total = 1;\n' });
  expect((await box.json(['recheck', '--yes'])).results).toMatchObject([{ status: 'other_failure' }]);
  box.write({ 'sum.js': BROKEN });
  expect(await box.cli(['recheck', '--yes'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`BACK ${incident.id}`),
  });
  await box.cli(['recheck', incident.id, '--yes']);
  expect(loadOutcomes(openMemory(box.context))).toMatchObject([{ outcome: 'recurred' }]);
  expect((await box.cli(['detail', incident.id])).stdout).toContain('This fix was reverted');
});

test('refuses an incident that was only reported', async () => {
  const box = makeSandbox();
  const { ids } = await box.json(['store', '--symptom', 'Slow', '--cause', 'x', '--verified']);
  expect(await box.cli(['recheck', ...ids, '--yes'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no proof'),
  });
});

test('shows and runs the setup command that the fix was proven with', async () => {
  const box = makeSandbox({
    '.gitignore': 'build/\n',
    'sum.js': BROKEN,
    'check.js': "require('node:assert').equal(require('./build/sum.js').sum(2, 3), 5);\n",
  });
  box.write({ 'sum.js': MENDED });
  const setup = 'mkdir -p build && cp sum.js build/';
  await box.cli(['verify', '--cmd', 'node check.js', '--setup', setup, '--cause', 'The sign was wrong']);
  expect((await box.cli(['recheck', '--dry-run'])).stdout).toContain(setup);
  expect(await box.json(['recheck', '--yes'])).toMatchObject({ commands: [{ setup }], results: [{ status: 'holds' }] });
});

test('does not take a test with the same title in another file for the bug', async () => {
  const testOf = (call: string) => `require('node:test')('works', () => require('node:assert').equal(${call}, 5));\n`;
  const box = makeSandbox({
    'sum.js': BROKEN,
    'size.js': 'exports.size = (text) => text.length;\n',
    'test/sum.test.js': testOf("require('../sum').sum(2, 3)"),
    'test/size.test.js': testOf("require('../size').size('hello')"),
  });
  box.write({ 'sum.js': MENDED });
  await box.cli(['verify', '--cmd', 'node --test', '--cause', 'The sign was wrong']);
  box.write({ 'size.js': 'exports.size = (text) => text.words.length;\n' });
  expect((await box.json(['recheck', '--yes'])).results).toMatchObject([{ status: 'other_failure' }]);
});

test('tells the same failure, even as a later one, from another error in its test, and says where the fix is', async () => {
  const box = makeSandbox({
    'sum.js': BROKEN,
    'two.js': 'exports.two = () => 2;\n',
    'ready.js': '',
    'a.test.js': `const test = require('node:test');
test('is ready', () => void require('./ready'));
test('sums', () => require('node:assert').equal(require('./sum').sum(require('./two').two(), 3), 5));\n`,
  });
  box.write({ 'sum.js': MENDED });
  await box.cli(['verify', '--cmd', 'node a.test.js', '--cause', 'The sign was wrong']);
  const recheck = async (files) => {
    box.write(files);
    return (await box.json(['recheck', '--yes'])).results;
  };
  expect(await recheck({ 'two.js': 'exports.two = () => too;\n' })).toMatchObject([
    { status: 'other_failure', fix: 'in_place' },
  ]);
  expect(loadOutcomes(openMemory(box.context))).toEqual([]);
  expect(
    await recheck({ 'two.js': 'exports.two = () => 2;\n', 'sum.js': BROKEN, 'ready.js': 'throw Error("no");' }),
  ).toMatchObject([{ status: 'back', fix: 'reverted', reason: expect.stringContaining('sums') }]);
});

test('does not let a copied build stand in for a reverted fix', async () => {
  const box = makeSandbox({ '.gitignore': 'dist\n', 'sum.sh': 'sum=1\n', 'check.sh': '. dist/sum.sh; [ $sum = 5 ]\n' });
  box.write({ 'sum.sh': 'sum=5\n' });
  await box.cli(['verify', '--cmd', 'sh check.sh', '--setup', 'mkdir dist; cp sum.sh dist', '--cause', 'A wrong sum']);
  box.write({
    'sum.sh': 'sum=1\n',
    'dist/sum.sh': 'sum=5\n',
    '.claude/dejabug.json': { worktree: { copy: ['dist'] } },
  });
  expect(await box.cli(['recheck', '--yes', '--setup', 'true'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/NOT CHECKED[\s\S]*may run dist.*The fix was reverted/),
  });
});

test('shards share out the commands, each to one of them', async () => {
  const box = makeSandbox();
  const memory = openMemory(box.context);
  const count = { runs: 1, failures: 0 };
  const commands = [...'abcdefgh'].map((name) => `node ${name}.js`);
  for (const command of commands) {
    const proof = {
      command,
      commit: null,
      before: count,
      after: count,
      test_changes_accepted: false,
      patch: '',
      proven_at: 1,
    };
    await storeIncidents(memory, [{ symptom: command, root_cause: 'x' }], { proof });
  }
  const parts = await Promise.all(['1/2', '2/2'].map((shard) => box.json(['recheck', '--dry-run', '--shard', shard])));
  expect(parts.flatMap((part) => part.commands.map(({ command }) => command)).sort()).toEqual(commands);
  expect(parts.map((part) => part.commands.length)).not.toContain(0);
});
