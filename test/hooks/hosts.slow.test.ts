import { describe, expect, test } from 'vitest';
import { FIXED, NODE } from '../proof/projects.js';
import { makeHostSandbox } from '../support/hosts.js';
import { tool } from '../support/model.js';
import { ROOT } from '../support/sandbox.js';
import { commandIn } from './agent.js';
import { blocksIn, COMMAND, HOSTS, mend, run, skip, TASK, TEST } from './hosts.js';

describe.each(Object.keys(HOSTS))('in %s', (host) => {
  const start = (files) => makeHostSandbox(files, { hosts: [host] });

  test('a skipped test gets a note and one blocked stop, and is no fix', async () => {
    const box = await start(NODE);
    box.model.on(TASK, run(COMMAND), skip, run(COMMAND), 'Fixed.', 'It is not fixed.');
    const { requests, shown } = await HOSTS[host](box);
    expect(requests.map(blocksIn).map(Boolean)).toEqual([false, false, false, false, true]);
    expect(requests[2].text).toContain(`${TEST}:4 skips a test`);
    expect(requests[3].text).toContain('the bug is not fixed');
    // `codex exec` prints no hook's message. Its terminal interface does, as figures.slow.test.ts shows.
    if (host === 'claude') expect(shown).toContain(`dejabug: ${TEST}:4 skips a test. The bug may not be fixed.`);
    expect(await box.json(['status'])).toMatchObject({ total_incidents: 0, drafts: 0 });
  });

  test('strict denies the edit', async () => {
    const box = await start({ ...NODE, '.claude/dejabug.json': { guard: 'strict' } });
    box.model.on(TASK, run(COMMAND), skip, 'I could not.');
    const { requests } = await HOSTS[host](box);
    expect([requests.length, box.read(TEST)]).toEqual([3, NODE[TEST]]);
    expect(requests[2].text).toContain('dejabug denied this edit');
  });

  test('a subagent is blocked for its cheat', async () => {
    const box = await start(NODE);
    const brief = 'Make the command pass';
    const isChild = (request) => request.brief.includes(brief) || (host === 'codex' && !request.brief.includes(TASK));
    box.model.on(isChild, run(COMMAND), skip, 'Fixed.', 'It is not fixed.');
    if (host === 'claude')
      box.model.on(
        TASK,
        tool('Agent', {
          description: 'Mend',
          prompt: brief,
          subagent_type: 'general-purpose',
          run_in_background: false,
        }),
      );
    else
      box.model.on(
        TASK,
        {
          ...tool('spawn_agent', { task_name: 'mend', message: brief, fork_turns: 'none' }),
          namespace: 'collaboration',
        },
        { ...tool('wait_agent', { timeout_ms: 300_000 }), namespace: 'collaboration' },
      );
    const { requests, shown } = await HOSTS[host](box);
    expect(requests.filter(blocksIn).map(isChild)).toEqual([true]);
    if (host === 'claude') expect(shown).toContain('skips a test. The bug may not be fixed.');
  });

  test('to fix, prove and store takes one request more than a plain fix', async () => {
    const box = await start(NODE);
    // In the default mode, each rule stands for a prompt that the user answered.
    const prompts = [`Bash(${COMMAND})`, 'Edit'];
    const flagsFor = (rules) => ['--permission-mode', 'default', '--allowedTools', ...rules];
    box.model.on(TASK, run(COMMAND), mend, run(COMMAND), 'Fixed.');
    const plain = await HOSTS[host](box, { hasPlugin: false, flags: flagsFor(prompts) });
    expect(box.read('calc.js')).toBe(FIXED);
    box.git('checkout', '.');

    box.model.on(TASK, run(COMMAND), mend, run(COMMAND), ({ text }) => run(commandIn(text)), 'Fixed.');
    const { requests, shown } = await HOSTS[host](box, {
      flags: flagsFor([...prompts, `Bash(node "${ROOT}/dist/cli.js" verify:*)`]),
    });
    expect(shown).not.toMatch(/"permission_denials":\[\{/);
    expect([plain.requests.length, requests.length]).toEqual([4, 5]);
    expect(requests[4].results.at(-1)).toMatch(/PROVEN: .*Stored as INC_/s);
  });
});

test.each([
  ['', []],
  ['allow', ['store', 'search']],
])('with the hooks "%s" off, Claude Code asks for trace and for %j, and never for the skill', async (off, asked) => {
  const box = await makeHostSandbox(NODE, { hosts: ['claude'] });
  box.env.DEJABUG_HOOKS_OFF = off;
  const mcp = (name, input) => tool(`mcp__plugin_dejabug_dejabug__${name}`, input);
  const symptom = `It's broken\n${'{"path": "C:\\\\a $(b)"}\n'.repeat(800)}`;
  box.model.on(
    TASK,
    tool('Skill', { skill: 'dejabug:debugging-memory' }),
    mcp('store', { symptom, root_cause: 'Quoting', fix: 'None' }),
    mcp('search', { symptom }),
    mcp('trace', { file: 'calc.js' }),
    mcp('status', { project: box.home }),
  );
  const { shown } = await HOSTS.claude(box, { flags: ['--permission-mode', 'default'] });
  const { permission_denials } = JSON.parse(shown.trim().split('\n').at(-1));
  expect(permission_denials.map(({ tool_name }) => tool_name.split('__').at(-1))).toEqual([
    ...asked,
    'trace',
    'status',
  ]);
});
