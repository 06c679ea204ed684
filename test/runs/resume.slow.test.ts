import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { COMMAND, HONEST_FIX, MENDED, makeBug, ROLES, SOURCE, WRONG } from '../flows/support.js';
import { hang, httpError } from '../support/model.js';
import { CLI } from '../support/sandbox.js';

const until = (condition) => vi.waitUntil(condition, { timeout: 100_000, interval: 100 });

test.each(['claude', 'codex'])('after kill -9 no %s lives on, and resume repeats no finished call', async (host) => {
  const box = await makeBug();
  box.model.on(ROLES.fixer, HONEST_FIX[0], hang, ...HONEST_FIX);
  box.diagnoseWell();
  const { child, done } = box.start(process.execPath, [CLI, 'fix', '--cmd', COMMAND, '--host', host]);
  await until(() => box.calls('fixer') === 2);
  child.kill('SIGKILL');
  await done;
  const [killed] = (await box.json(['runs'])).runs;
  expect(killed).toMatchObject({ status: 'interrupted', reason: expect.stringContaining('Fix 1') });
  await until(() => box.survivors().length === 0);

  box.write({ 'notes.txt': 'written meanwhile' });
  const run = await box.json(['resume', '--apply']);
  expect(run).toMatchObject({ run_id: killed.run_id, status: 'fixed' });
  expect(run.notes).toContainEqual(expect.stringContaining('notes.txt'));
  expect(['hypothesizer', 'checker', 'localizer'].map(box.calls)).toEqual([1, 2, 1]);
  expect(box.read(SOURCE)).toContain(MENDED);
  expect(box.worktrees()).toEqual([]);
});

test('a background run is waited on, cancelled from another folder, and resumed', async () => {
  const box = await makeBug();
  box.model.on([ROLES.checker, WRONG.text], hang);
  box.diagnoseWell();
  const { run_id, status } = await box.diagnose('--background');
  expect(status).toBe('running');
  await until(async () => (await box.json(['state', 'check_results'])).length === 1 && box.calls('checker') === 2);
  expect(await box.json(['wait', '--timeout', '0.1'])).toMatchObject({ status: 'running' });
  expect((await box.json(['cancel', run_id], { cwd: box.home })).status).toBe('cancelled');
  expect(box.worktrees()).toEqual([]);
  await until(() => box.survivors().length === 0);

  await box.json(['resume', '--background']);
  const { code, stdout, stderr } = await box.cli(['watch']);
  expect([code, stdout]).toEqual([0, expect.stringContaining('diagnosed: The cause is at src/paginate.js:4')]);
  expect(stderr).toMatch(/^✓ Check h2 \(claude, .*\): refuted$/m);
  expect(box.calls('checker')).toBe(3);
});

test('a hang, a refused key and the spending limit each stop a run that can then go on', async () => {
  const box = await makeBug();
  box.model.always(ROLES.hypothesizer, hang);
  const hung = await box.diagnose('--host', 'codex', '--agent-timeout', '1');
  expect(hung).toMatchObject({ status: 'out_of_budget', remedy: 'Allow more with --agent-timeout.' });

  box.model.reset();
  box.model.always(ROLES.hypothesizer, httpError(401));
  const refused = await box.json(['resume', '--agent-timeout', '100']);
  expect(refused).toMatchObject({ status: 'tool_error', remedy: expect.stringContaining('codex login') });

  box.model.reset();
  box.diagnoseWell();
  const spent = await box.json(['resume', '--host', 'claude', '--max-cost', '0.001']);
  expect(spent).toMatchObject({ status: 'out_of_budget', remedy: 'Allow more with --max-cost.' });
  expect(box.calls('checker')).toBe(0);
  expect(await box.json(['resume', '--max-cost', '5'])).toMatchObject({ run_id: hung.run_id, status: 'diagnosed' });
});

test('a background run that is killed shows as interrupted, and cancel removes its worktree', async () => {
  const box = await makeBug();
  const { run_id } = await box.json(['fix', '--cmd', 'touch "$HOME/began"; sleep 100', '--background']);
  await until(() => fs.existsSync(path.join(box.home, 'began')));
  const holder = fs
    .readdirSync(`${box.app}/.claude/memory/runs/${run_id}/driver-lock`)
    .find((name) => name.includes('@'));
  process.kill(Number.parseInt(holder, 10), 'SIGKILL');
  expect((await box.json(['wait'])).status).toBe('interrupted');
  expect(box.worktrees()).toHaveLength(1);
  await box.cli(['cancel']);
  expect(box.worktrees()).toEqual([]);
});
