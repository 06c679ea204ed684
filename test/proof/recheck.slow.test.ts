import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openMemory } from '../../src/memory/location.js';
import { loadOutcomes } from '../../src/memory/outcomes.js';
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
