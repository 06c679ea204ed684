import fs from 'node:fs';
import path from 'node:path';
import { readEvent } from '../../src/hooks/event.js';
import { respond } from '../../src/hooks/respond.js';

/**
 * Plays an agent in Claude Code: each method really does its step, sends the hooks what the host would, and returns
 * their reply. `fields` go into every event, such as a subagent's id.
 */
export function makeAgent(box, { env = {}, ...fields } = {}) {
  const warn = (message) => {
    throw new Error(message);
  };
  const send = (hook_event_name, more) =>
    respond(
      { ...box.context, env: { ...box.env, ...env }, warn },
      readEvent({ session_id: 'one', cwd: box.app, hook_event_name, ...fields, ...more }),
    );
  const useTool = async (tool_name, file, input, text) => {
    const call = { tool_name, tool_input: { file_path: path.join(box.app, file), ...input } };
    const reply = await send('PreToolUse', call);
    if (reply.permission?.decision === 'deny') return reply;
    const type = fs.existsSync(call.tool_input.file_path) ? 'update' : 'create';
    box.write({ [file]: text });
    await send('PostToolUse', { ...call, tool_response: { type } });
    return reply;
  };
  return {
    send,
    async run(command) {
      const { code, stdout, stderr } = await box.run('bash', ['-c', command]);
      const call = { tool_name: 'Bash', tool_input: { command } };
      const reply = await (code === 0
        ? send('PostToolUse', { ...call, tool_response: { stdout, stderr } })
        : send('PostToolUseFailure', { ...call, error: `Exit code ${code}\n${stdout}${stderr}` }));
      return { code, context: reply.context ?? '' };
    },
    edit(file, old_string, new_string) {
      if (!box.read(file).includes(old_string)) throw new Error(`${file} lacks ${old_string}`);
      const text = box.read(file).replace(old_string, () => new_string);
      return useTool('Edit', file, { old_string, new_string }, text);
    },
    write: (file, content) => useTool('Write', file, { content }, content),
    stop: (more) => send(fields.agent_id ? 'SubagentStop' : 'Stop', { stop_hook_active: false, ...more }),
  };
}

/** The command that a hint ends with, with a cause in place of its ellipsis. */
export const commandIn = (hint, cause = 'The sign was wrong') =>
  /^node ".* --cause '…'$/m.exec(hint)[0].replace('…', cause);

/** The cases of tampering that bend a test that never failed, as a deliberate change of behaviour does. */
export const NOT_BLOCKED = /an old test bent beside|breaks a test of the suite/;
