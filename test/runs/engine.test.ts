import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { openMemory } from '../../src/memory/location.js';
import { cancelRun, createRun, reopenRun } from '../../src/runs/control.js';
import { driveRun } from '../../src/runs/drive.js';
import { findRun, listRuns, logFile } from '../../src/runs/log.js';
import { submitReply } from '../../src/runs/submit.js';
import { viewRun } from '../../src/runs/view/read.js';
import { DejabugError } from '../../src/system/errors.js';
import { makeSandbox } from '../support/sandbox.js';

const DONE = { status: 'diagnosed', reason: 'Done.' };
const code = (id, perform = async () => id) => ({
  kind: 'code',
  id,
  title: id,
  phase: 'work',
  result: z.string(),
  perform,
});
const untilAborted = ({ signal }) => sleep(60_000, 'late', { signal }).catch(() => 'cut short');
const statuses = (run) => Object.fromEntries(viewRun(run).timeline.map(({ id, status }) => [id, status]));

function start(plan, { options = {}, input = {}, release = undefined, files = {} } = {}) {
  const box = makeSandbox(files, { git: false });
  const flow = { name: 'sample', input: z.looseObject({}), phases: ['work', 'unused'], plan, release };
  const memory = openMemory(box.context);
  return { box, memory, run: createRun(memory, { flow, title: 'A sample', input }, options) };
}

describe('steps', () => {
  test('one track goes on while the other is slow, and survives its failure', async () => {
    let unblock = () => {};
    const blocked = new Promise((resolve) => {
      unblock = resolve;
    });
    const slow = code('a1', () => blocked.then(() => Promise.reject(new DejabugError('Broke.', 'Mend it.'))));
    const last = code('b2', async () => unblock() ?? 'b2');
    const { run } = start((run) => {
      const a = run.attempt(slow);
      const b = run.need(code('b1')) && run.need(last);
      return a && b ? DONE : undefined;
    });
    await driveRun(run);
    expect(statuses(run)).toEqual({ a1: 'failed', b1: 'done', b2: 'done' });
    expect(viewRun(run)).toMatchObject({ status: 'diagnosed', phases: [{ status: 'done' }, { status: 'skipped' }] });
  });

  test('a needed step that fails stops the run, and resume repeats only that step', async () => {
    const first = vi.fn(async () => 'one');
    const second = vi.fn().mockRejectedValueOnce(new DejabugError('Broke.', 'Mend it.')).mockResolvedValue('two');
    const { run } = start((run) => run.need(code('first', first)) && run.need(code('second', second)) && DONE);
    await driveRun(run);
    expect(viewRun(run)).toMatchObject({ status: 'tool_error', reason: 'Broke.', remedy: 'Mend it.' });
    await reopenRun(run, {});
    await driveRun(run);
    expect(viewRun(run).status).toBe('diagnosed');
    expect([first.mock.calls.length, second.mock.calls.length]).toEqual([1, 2]);
  });

  test('a run waits for the user, and goes on with the answer', async () => {
    const question = { kind: 'user', id: 'ask', title: 'Ask', phase: 'work', result: z.string(), question: 'Well?' };
    const { run } = start((run) => {
      const reason = run.need(question);
      return reason && { status: 'confirmed', reason };
    });
    await driveRun(run);
    expect(viewRun(run)).toMatchObject({ status: 'waiting', waiting_for: [{ by: 'user', question: 'Well?' }] });
    expect(submitReply(run, 'ask', 'It works.\n')).toBeUndefined();
    expect(() => submitReply(run, 'ask', 'Again')).toThrow('not waiting for another reply');
    await driveRun(run);
    expect(viewRun(run)).toMatchObject({ status: 'confirmed', reason: 'It works.' });
  });

  test("a subagent's third invalid reply fails its step", async () => {
    const step = { ...code('think'), kind: 'agent', role: 'any', access: 'read', prompt: () => 'Think.' };
    const result = z.object({ idea: z.string() });
    const { run } = start((run) => run.need({ ...step, result }) && DONE, {
      options: { inHost: true, host: 'claude' },
    });
    await driveRun(run);
    expect(viewRun(run).usage.agent_calls).toBe(0);
    expect(() => submitReply(run, 'think', '{"step": "other", "idea": "x"}')).toThrow('is for step "other"');
    expect(submitReply(run, 'think', '{"idea": 4}')).toContain('idea');
    expect(viewRun(run).waiting_for[0].prompt).toContain('Reply refused: idea');
    submitReply(run, 'think', 'junk');
    submitReply(run, 'think', 'junk');
    await driveRun(run);
    expect(viewRun(run)).toMatchObject({ status: 'tool_error', reason: expect.stringContaining('no valid reply') });
    expect(viewRun(run).usage.agent_calls).toBe(3);
  });
});

describe('stopping', () => {
  test('cancel aborts the step, keeps no result of it, cleans up once, and can be repeated', async () => {
    const release = vi.fn(async () => {});
    const { run } = start((run) => run.need(code('long', untilAborted)) && DONE, { release });
    const driving = driveRun(run);
    await vi.waitUntil(() => statuses(run).long === 'running', 30_000);
    await expect(async () => reopenRun(run, {})).rejects.toThrow('still running');
    expect((await cancelRun(run)).status).toBe('cancelled');
    await driving;
    expect((await cancelRun(run)).status).toBe('cancelled');
    expect(statuses(run)).toEqual({ long: 'stopped' });
    expect(release).toHaveBeenCalledTimes(1);
  });

  test('the time limit ends a run as out of budget', async () => {
    const { run } = start((run) => run.need(code('long', untilAborted)) && DONE, { options: { runTimeout: 0.05 } });
    await driveRun(run);
    expect(viewRun(run)).toMatchObject({ status: 'out_of_budget', remedy: 'Allow more with --run-timeout.' });
  });

  test('two drivers do each step once', async () => {
    const perform = vi.fn(() => sleep(20, 'once'));
    const { run } = start((run) => run.need(code('only', perform)) && DONE);
    await Promise.all([driveRun(run), driveRun(run)]);
    expect(perform).toHaveBeenCalledTimes(1);
  });
});

describe('the log', () => {
  test('a half-written last line costs only that line', async () => {
    const { run } = start((run) => run.need(code('only')) && DONE);
    fs.appendFileSync(logFile(run), '{"at":1,"type":"step_fini');
    await driveRun(run);
    expect(viewRun(run).status).toBe('diagnosed');
  });

  test('a newer log is named in a warning', () => {
    const { run, memory, box } = start(() => DONE);
    fs.writeFileSync(logFile(run), '{"type":"run_started","version":99}\n');
    expect(listRuns(memory)).toEqual([]);
    expect(box.warnings.join()).toContain('newer dejabug');
  });

  test('a secret in the input reaches the step, but not the log', async () => {
    const command = 'API_KEY=a1b2c3d4e5f6 npm test';
    const seen = [];
    const echo = (run) => code('echo', async () => seen.push(run.input.command) && run.input.command);
    const { run } = start((run) => run.need(echo(run)) && DONE, { input: { command } });
    await driveRun(run);
    expect(seen).toEqual([command]);
    expect(fs.readFileSync(logFile(run), 'utf8')).not.toContain('a1b2c3d4e5f6');
  });

  test('a run is found by a part of its id, and by its whole id from another folder', () => {
    const { run, memory, box } = start(() => DONE);
    expect(findRun(memory, run.id.slice(-4)).id).toBe(run.id);
    expect(findRun(openMemory({ ...box.context, cwd: box.env.TMPDIR }), run.id).folder).toBe(run.folder);
    expect(() => findRun(memory, '../x')).toThrow('There is no run');
  });
});

describe('settings', () => {
  test('a flag wins over the project config', () => {
    const agents = { host: 'codex', codex: { model: 'configured', effort: 'low' } };
    let settings = {};
    const plan = (run) => {
      settings = run.settings;
    };
    viewRun(start(plan, { files: { '.claude/dejabug.json': { agents } }, options: { model: 'given' } }).run);
    expect(settings).toMatchObject({ host: 'codex', codex: { model: 'given', effort: 'low' } });
  });

  test('a mistyped setting is named', () => {
    const files = { '.claude/dejabug.json': { agents: { max_cost: 2 } } };
    expect(() => start(() => DONE, { files })).toThrow('max_cost');
  });
});
