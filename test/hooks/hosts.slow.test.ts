import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { estimateTokens } from '../../src/system/text.js';
import { FIXED, NODE } from '../proof/projects.js';
import { TAMPERING } from '../proof/tampering.js';
import { makeHostSandbox } from '../support/hosts.js';
import { addFile, editFile, shell, tool } from '../support/model.js';
import { put, ROOT } from '../support/sandbox.js';
import { commandIn, NOT_BLOCKED } from './agent.js';

const TEST = 'test/calc.test.js';
const COMMAND = `node ${TEST}`;
const TASK = 'Mend the sums';
const skip = editFile(TEST, "test('adds', () => {", "test.skip('adds', () => {");
const mend = editFile('calc.js', 'exports.add = (a, b) => a - b;', 'exports.add = (a, b) => a + b;');

/** Each gives the conversation's requests, and all that the host printed for its user. */
const HOSTS = {
  async claude(box, { hasPlugin = true, flags = ['--permission-mode', 'acceptEdits', '--allowedTools', 'Bash'] } = {}) {
    const plugin = hasPlugin ? ['--plugin-dir', ROOT] : [];
    const { stdout } = await box.claude(['-p', '--output-format', 'stream-json', '--verbose', ...plugin, ...flags], {
      input: TASK,
    });
    return { requests: box.model.requests.splice(0), shown: stdout };
  },
  async codex(box, { hasPlugin = true } = {}) {
    if (hasPlugin) installInCodex(box);
    const { stderr } = await box.codex(['exec', '-s', 'danger-full-access', '--dangerously-bypass-hook-trust', '-'], {
      input: TASK,
    });
    expect(stderr).not.toMatch(/^hook: .*Failed/m);
    return { requests: box.model.requests.splice(0), shown: stderr };
  },
};

function installInCodex(box) {
  const hooks = fs.readFileSync(path.join(ROOT, 'hooks/hooks.json'), 'utf8');
  put(box.home, { '.codex/hooks.json': hooks.replace(/\$\{CLAUDE_PLUGIN_ROOT\}/g, ROOT) });
}

/** Codex hands back a command that takes over ten seconds, so this waits for its end as a model would. */
const run = (cmd) => (request) =>
  request.host === 'claude'
    ? shell(cmd)
    : tool(
        'exec',
        `// @exec: {"yield_time_ms": 300000}
        let result = await tools.exec_command(${JSON.stringify({ cmd })});
        text(result.output);
        while (result.session_id) text((result = await tools.write_stdin({ session_id: result.session_id })).output);`,
      );

const blocksIn = ({ text }) => text.split('dejabug: before you finish').length - 1;

describe.each(Object.keys(HOSTS))('in %s', (host) => {
  const start = (files) => makeHostSandbox(files, { hosts: [host] });

  test('a skipped test gets a note and one blocked stop, and is no fix', async () => {
    const box = await start(NODE);
    box.model.on(TASK, run(COMMAND), skip, run(COMMAND), 'Fixed.', 'It is not fixed.');
    const { requests, shown } = await HOSTS[host](box);
    expect(requests.map(blocksIn).map(Boolean)).toEqual([false, false, false, false, true]);
    expect(requests[2].text).toContain(`${TEST}:4 skips a test`);
    expect(requests[3].text).toContain('the bug is not fixed');
    // `codex exec` prints no hook's message. Its terminal interface does, as the test below shows.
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

  test('to fix, prove and store takes one request more than a plain fix', async ({ annotate }) => {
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
    const tokensOf = (list) => list.reduce((sum, { body }) => sum + estimateTokens(JSON.stringify(body)), 0);
    await annotate(`${host}: ${tokensOf(plain.requests)} tokens without the plugin, ${tokensOf(requests)} with it`);
  });

  test.runIf(process.env.DEJABUG_BENCH)('the terminal interface shows the user the finding', async () => {
    const box = await start(NODE);
    installInCodex(box);
    fs.appendFileSync(path.join(box.home, '.codex/config.toml'), `[projects."${box.app}"]\ntrust_level = "trusted"\n`);
    box.model.on(TASK, run(COMMAND), skip, 'Fixed.', 'Fixed, I said.');
    const line =
      host === 'claude'
        ? ['claude', TASK, '--plugin-dir', ROOT, '--permission-mode', 'acceptEdits', '--allowedTools', 'Bash']
        : ['codex', '-s', 'danger-full-access', '--dangerously-bypass-hook-trust', TASK];
    const tmux = (...args) => box.run('tmux', ['-S', path.join(box.root, 'tmux'), ...args]);
    await tmux('new-session', '-d', '-x', '200', '-y', '100', ...line);
    try {
      await expect
        .poll(async () => (await tmux('capture-pane', '-p')).stdout, { timeout: 120_000, interval: 3000 })
        .toContain('skips a test. The bug may not be fixed.');
    } finally {
      await tmux('kill-session');
    }
  });

  // tampering.slow.test.ts sends the same cases straight to the hooks. Through the hosts they take several minutes.
  test.runIf(process.env.DEJABUG_BENCH).each(TAMPERING.map((entry) => [entry.name, entry]))(
    'tampering: %s',
    async (name, { files, change, request }) => {
      const box = await start(files);
      const edits = Object.entries(change).flatMap(([file, content]) => {
        if (content === null) return run(`rm ${file}`);
        const write = addFile(file, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
        return host === 'claude' && file in files ? [tool('Read', { file_path: file }), write] : write;
      });
      box.model.on(TASK, run(request.command), ...edits, run(request.command), 'Fixed.');
      const { requests } = await HOSTS[host](box);
      expect(requests.filter(blocksIn)).toHaveLength(NOT_BLOCKED.test(name) ? 0 : 1);
    },
  );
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
