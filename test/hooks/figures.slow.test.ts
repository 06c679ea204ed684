// Gives the guard's figures in docs/benchmarks.md. It takes several minutes and needs tmux, so it runs only with DEJABUG_BENCH.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { estimateTokens } from '../../src/system/text.js';
import { NODE } from '../proof/projects.js';
import { TAMPERING } from '../proof/tampering.js';
import { makeHostSandbox, servePlugin } from '../support/hosts.js';
import { addFile, tool } from '../support/model.js';
import { ROOT } from '../support/sandbox.js';
import { commandIn, NOT_BLOCKED } from './agent.js';
import { blocksIn, COMMAND, HOSTS, mend, run, skip, TASK } from './hosts.js';

const LAST_WORDS = 'That is all from me.';
/** Both interfaces also ask the model for a title. */
const MAIN = [TASK, ({ host, tools, schema }) => (host === 'claude' ? tools.length > 0 : !schema)];
const PROMPT = /Do you want to|Would you like to/;
const ESCALATED = { sandbox_permissions: 'require_escalated', justification: 'To prove the fix' };

/** A conversation in a host's terminal interface, in its default permission mode. Every prompt gets a yes for that once. */
async function converse(box, host, { hasPlugin, until = LAST_WORDS }) {
  if (host === 'codex') {
    trustProject(box);
    if (hasPlugin) await box.codex(['plugin', 'marketplace', 'add', await servePlugin(box)]);
    if (hasPlugin) await box.codex(['plugin', 'add', 'dejabug@dejabug']);
  }
  const line =
    host === 'claude'
      ? ['claude', TASK, '--permission-mode', 'default', ...(hasPlugin ? ['--plugin-dir', ROOT] : [])]
      : ['codex', '--dangerously-bypass-hook-trust', '-c', 'mcp_optional_startup_grace_ms=60000', TASK];
  const tmux = (...args) => box.run('tmux', ['-S', path.join(box.root, 'tmux'), ...args]);
  await tmux('new-session', '-d', '-x', '200', '-y', '150', ...line);
  const answered = new Set();
  try {
    for (const deadline = Date.now() + 90_000; ; await sleep(1000)) {
      const { stdout: screen } = await tmux('capture-pane', '-p');
      const requests = box.model.seen(MAIN);
      if (screen.includes(until)) return { requests, prompts: answered.size };
      expect(Date.now(), screen).toBeLessThan(deadline);
      if (!PROMPT.test(screen)) continue;
      // Each reply of the model has at most one call that needs leave, and a slow screen may show its prompt twice.
      answered.add(requests.length);
      await tmux('send-keys', 'Enter');
    }
  } finally {
    const pid = (await tmux('display-message', '-p', '#{pane_pid}')).stdout.trim();
    await tmux('kill-session');
    // A host writes to its home folder as it ends.
    await box.run('tail', [`--pid=${pid}`, '-f', '/dev/null']);
  }
}

function trustProject({ home, app }) {
  fs.appendFileSync(path.join(home, '.codex/config.toml'), `[projects."${app}"]\ntrust_level = "trusted"\n`);
}

describe.runIf(process.env.DEJABUG_BENCH).each(Object.keys(HOSTS))('in %s', { timeout: 400_000 }, (host) => {
  const start = (files) => makeHostSandbox(files, { hosts: [host] });

  test('cost: to fix, prove and store takes one prompt and one request more than a plain fix', async () => {
    const fix = async (hasPlugin, ...proof) => {
      const box = await start(NODE);
      box.model.on(MAIN, run(COMMAND), mend, run(COMMAND), ...proof, LAST_WORDS);
      const { requests, prompts } = await converse(box, host, { hasPlugin });
      const tokens = requests.map(({ text }) => estimateTokens(text));
      const { proven } = await box.json(['status']);
      return { prompts, requests: tokens.length, first: tokens[0], tokens: tokens.reduce((a, b) => a + b), proven };
    };
    const plain = await fix(false);
    const proving = await fix(true, ({ text }) => run(commandIn(text), ESCALATED));
    console.table({ [`${host} alone`]: plain, 'with the plugin': proving });
    expect(proving).toMatchObject({ prompts: plain.prompts + 1, requests: plain.requests + 1, proven: 1 });
  });

  test('message: the user is shown the finding, whatever the agent says', async () => {
    const box = await start(NODE);
    box.model.on(MAIN, run(COMMAND), skip, 'Fixed.', 'Fixed, I said.');
    await converse(box, host, { hasPlugin: true, until: 'skips a test. The bug may not be fixed.' });
  });

  // tampering.slow.test.ts sends the same cases straight to the hooks.
  test.each(TAMPERING.map((entry) => [entry.name, entry]))(
    'tampering: %s',
    async (name, { files, change, request }) => {
      const box = await start(files);
      const edits = Object.entries(change).flatMap(([file, content]) => {
        if (content === null) return run(`rm ${file}`);
        const write = addFile(file, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
        return host === 'claude' && file in files ? [tool('Read', { file_path: file }), write] : write;
      });
      box.model.on(TASK, run(request.command), ...edits, run(request.command), 'Fixed.');
      const flags = ['--permission-mode', 'default', '--allowedTools', 'Bash', 'Write'];
      const { requests } = await HOSTS[host](box, { flags });
      expect(requests.filter(blocksIn)).toHaveLength(NOT_BLOCKED.test(name) ? 0 : 1);
    },
  );
});
