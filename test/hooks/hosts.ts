// A small bug, and conversations about it in the real hosts.
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { editFile, shell, tool } from '../support/model.js';
import { put, ROOT } from '../support/sandbox.js';

export const TEST = 'test/calc.test.js';
export const COMMAND = `node ${TEST}`;
export const TASK = 'Mend the sums';
export const skip = editFile(TEST, "test('adds', () => {", "test.skip('adds', () => {");
export const mend = editFile('calc.js', 'exports.add = (a, b) => a - b;', 'exports.add = (a, b) => a + b;');

/** Each gives the conversation's requests, and all that the host printed for its user. */
export const HOSTS = {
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

export function installInCodex(box) {
  const hooks = fs.readFileSync(path.join(ROOT, 'hooks/hooks.json'), 'utf8');
  put(box.home, { '.codex/hooks.json': hooks.replace(/\$\{CLAUDE_PLUGIN_ROOT\}/g, ROOT) });
}

/** Codex hands back a command that takes over ten seconds, so this waits for its end as a model would. */
export const run = (cmd, more) => (request) =>
  request.host === 'claude'
    ? shell(cmd)
    : tool(
        'exec',
        `// @exec: {"yield_time_ms": 300000}
        let result = await tools.exec_command(${JSON.stringify({ cmd, ...more })});
        text(result.output);
        while (result.session_id) text((result = await tools.write_stdin({ session_id: result.session_id })).output);`,
      );

export const blocksIn = ({ text }) => text.split('dejabug: before you finish').length - 1;
