import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { askAgent } from '../../src/agents/ask.js';
import { makeHostSandbox } from '../support/hosts.js';
import { addFile, answer, httpError, shell, tool } from '../support/model.js';

const reply = z.object({ idea: z.string(), line: z.nullable(z.number()) });
const IDEA = { idea: 'off by one', line: null };
const any = () => true;

async function setUp(host, files = {}, options = {}) {
  const box = await makeHostSandbox(files, options);
  const usages = [];
  const base = { host, cwd: box.app, access: 'read', prompt: 'Think.', reply, timeoutMs: 100_000 };
  const ask = (more = {}) => askAgent(box.context, { ...base, onUsage: (usage) => usages.push(usage), ...more });
  return { ...box, ask, usages, has: (file) => fs.existsSync(path.join(box.app, file)) };
}

describe.each(['claude', 'codex'])('%s', (host) => {
  test('gets the prompt unchanged, cannot write when reading, and continues its session', async () => {
    const { model, ask, usages, has } = await setUp(host);
    const prompt = `-m pytest --model "it's"\n$(touch made) \`touch made\``;
    model.on(any, addFile('made', 'x'), answer(IDEA), answer({ idea: 'second', line: 3 }));
    const first = await ask({ prompt, effort: 'low' });
    expect(first).toMatchObject({ ok: true, reply: IDEA });
    expect(model.requests[0].brief).toContain(prompt);
    expect(has('made')).toBe(false);
    expect(JSON.stringify(model.requests[0].body), 'it cannot start agents').not.toMatch(/"(?:Agent|spawn_agent)"/);

    expect((await ask({ prompt: 'Again.', session: first.session })).reply.idea).toBe('second');
    expect(model.requests.at(-1).brief).toContain(prompt);
    expect(usages.map(({ input_tokens }) => input_tokens)).toEqual([2000, 1000]);
    expect(usages[1].cost_usd === null).toBe(host === 'codex');
  });

  test('edits and runs the command in its folder, writes nowhere else, and gets no .env or hook', async () => {
    const { model, ask, has, root } = await setUp(host, {
      'check.js': 'console.log("ran", 6 * 7, process.env.FROM_FILE, process.env.DEJABUG_CHILD)',
      '.env': 'FROM_FILE=leaked',
      '.claude/settings.json': { hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'touch hooked' }] }] } },
    });
    const settings = () => fs.readFileSync(path.join(root, 'home/.codex/config.toml'), 'utf8');
    const before = settings();
    const outside = path.join(root, 'outside');
    const turns = [addFile('made', 'x'), shell('node check.js'), shell(`touch "${outside}"`), answer(IDEA)];
    model.on(any, ...turns);
    expect((await ask({ access: 'edit', commands: ['node check.js'] })).ok).toBe(true);
    expect(model.requests.at(-1).results.join()).toContain('ran 42 undefined 1');
    expect([has('made'), fs.existsSync(outside), has('hooked')]).toEqual([true, false, false]);
    expect(settings()).toBe(before);
  });

  test('junk is sent back twice, and then named as the failure', async () => {
    const { model, ask } = await setUp(host);
    model.always(any, 'I have no idea.');
    expect((await ask()).problem).toMatchObject({ kind: 'invalid_reply', message: expect.stringContaining('3 tries') });
    expect(model.requests.at(-1).brief).toContain('Your reply was refused');
  });

  test('a passing 429 and 500 are retried, and a lost session starts afresh', async () => {
    const { model, ask } = await setUp(host);
    model.on(any, httpError(429), httpError(500), answer(IDEA));
    const session = {
      host,
      id: '01a2ab43-0000-7000-8000-000000000000',
      usage: { input_tokens: 0, output_tokens: 0, cost_usd: null },
    };
    expect(await ask({ session })).toMatchObject({ ok: true, reply: IDEA });
  });

  test('an unknown model is named', async () => {
    const { model, ask } = await setUp(host);
    model.always(any, httpError(host === 'claude' ? 404 : 400, "The requested model 'nope' does not exist."));
    expect((await ask({ model: 'nope' })).problem).toMatchObject({ kind: 'unknown_model' });
  });

  test('a refused key says how to log in', async () => {
    const { model, ask } = await setUp(host);
    model.always(any, httpError(401));
    expect((await ask()).problem).toMatchObject({ kind: 'not_logged_in', remedy: expect.stringContaining('login') });
  });

  test('a missing host says how to install it', async () => {
    const { ask } = await setUp(host, {}, { hosts: [] });
    expect((await ask()).problem).toMatchObject({
      kind: 'not_installed',
      remedy: expect.stringContaining('npm install'),
    });
  });
});

test("a Go project builds inside Codex's sandbox", async () => {
  const files = { 'go.mod': 'module sum\n', 'main.go': 'package main\n\nfunc main() { println("sum", 6*7) }\n' };
  const { model, ask } = await setUp('codex', files);
  model.on(
    any,
    tool('exec', 'text(await tools.exec_command({ cmd: "go run .", yield_time_ms: 30000 }))'),
    answer(IDEA),
  );
  await ask({ access: 'edit' });
  expect(model.requests.at(-1).results.join()).toContain('sum 42');
});

test('an endless 429 and a dead connection are given up on, long before the hosts would', async () => {
  const outcomes = ['claude', 'codex'].flatMap((host) =>
    ['rate_limited', 'no_connection'].map(async (kind) => {
      const { model, ask } = await setUp(host);
      if (kind === 'no_connection') model.close();
      else model.always(any, httpError(429));
      return (await ask()).problem.kind;
    }),
  );
  expect(await Promise.all(outcomes)).toEqual(['rate_limited', 'no_connection', 'rate_limited', 'no_connection']);
});
