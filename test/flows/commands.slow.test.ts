import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { createFixRun } from '../../src/flows/fix/start.js';
import { openMemory } from '../../src/memory/location.js';
import { driveInBackground } from '../../src/runs/background.js';
import { viewRun } from '../../src/runs/view/read.js';
import { makeHostSandbox } from '../support/hosts.js';
import { makeSandbox, put } from '../support/sandbox.js';

describe('fix', () => {
  test('a command that passes is not reproduced, and needs no host', async () => {
    const box = await makeHostSandbox({}, { hosts: [] });
    const { code, stdout } = await box.cli(['fix', 'it', 'breaks', '--cmd', 'true']);
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(/^not reproduced:[\s\S]*Ran true before any change: it passed/),
    ]);
    expect((await box.cli(['state', 'diagnosis.location'])).stdout).toBe('null\n');
    expect(await box.cli(['state', 'nonsense'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('check_results'),
    });
    expect(box.git('status', '--porcelain')).toBe('');
  });

  test.each([
    ['a missing runner', 'no-such-runner', '"no-such-runner" is missing'],
    ['a missing host', 'exit 3', 'Claude Code could not be started'],
  ])('%s is a tool error', async (_, command, reason) => {
    const box = await makeHostSandbox({}, { hosts: [] });
    expect(await box.json(['fix', '--cmd', command])).toMatchObject({
      status: 'tool_error',
      reason: expect.stringContaining(reason),
    });
  });

  test.each([
    [['a symptom'], {}, 'without a command'],
    [['--cmd', 'false', '--repo', 'nowhere'], {}, 'is not a folder'],
    [['--cmd', 'false'], { DEJABUG_CHILD: '1' }, 'may not start or drive a run'],
  ])('%j with %j is wrong usage', async (args, env, message) => {
    const result = await makeSandbox({}, { git: false }).cli(['fix', ...args], { env });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });

  test('a background process that dies at its start ends the run with what it said', async () => {
    const box = makeSandbox();
    put(box.root, { 'broken/dist/cli.js': 'throw new Error("damaged bundle")' });
    const memory = openMemory({ ...box.context, packageRoot: path.join(box.root, 'broken') });
    const run = createFixRun(memory, { command: 'false' }, {});
    await driveInBackground(run);
    expect(viewRun(run)).toMatchObject({ status: 'tool_error', reason: expect.stringContaining('damaged bundle') });
  });
});

describe('doctor', () => {
  const byName = (checks, name) => checks.filter((check) => check.name === name);

  test('warns of a key without showing it, and one host is enough', async () => {
    const box = await makeHostSandbox({}, { hosts: ['claude'] });
    const { code, stdout } = await box.cli(['doctor']);
    expect(stdout).toMatch(/✓ claude .*logged in\n! claude .*ANTHROPIC_API_KEY is set/);
    expect(stdout).toMatch(/! codex .*not on PATH.\n +Run: npm install/);
    expect([code, stdout.includes('dummy')]).toEqual([0, false]);
  });

  test('names each login, bad setting and damaged record, with its remedy', async () => {
    const files = { '.claude/dejabug.json': { agents: { host: 'other' } }, '.claude/memory/incidents/INC_1.json': '{' };
    const box = await makeHostSandbox(files);
    put(box.home, { '.codex/config.toml': '' });
    const { ok, checks } = await box.json(['doctor'], { env: { ANTHROPIC_API_KEY: undefined } });
    expect(ok).toBe(false);
    expect(byName(checks, 'claude')).toMatchObject([{ status: 'failed', remedy: 'Run: claude auth login' }]);
    expect(byName(checks, 'codex')).toMatchObject([{ status: 'failed', remedy: 'Run: codex login' }]);
    expect(byName(checks, 'settings')).toMatchObject([{ status: 'failed', detail: expect.stringContaining('host') }]);
    expect(byName(checks, 'store')[1].detail).toContain('INC_1.json');
  });
});
