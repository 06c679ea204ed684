import fs from 'node:fs';
import path from 'node:path';
import { readEvent } from '../../src/hooks/event.js';
import { respond } from '../../src/hooks/respond.js';
import { loadAllIncidents } from '../../src/memory/load.js';
import { openMemory } from '../../src/memory/location.js';
import { makeSandbox } from '../support/sandbox.js';

export const BROKEN = 'exports.name = (user) => user.profile.name;';
export const MENDED = "exports.name = (user) => user.profile?.name ?? 'guest';";
export const CAUSE = 'A guest has no profile';
export const FILES = { 'user.js': `${BROKEN}\n`, 'check.js': "require('./user').name({});\n" };

/** A project with a bug, and a way to send its hooks what Claude Code would. */
export function makeConversations() {
  const box = makeSandbox(FILES);
  const memory = openMemory(box.context);
  const crash = `TypeError: Cannot read properties of undefined (reading 'name')\n    at exports.name (${box.app}/user.js:1:39)\n`;
  const converse = (session_id, env = {}) => {
    const send = (hook_event_name, tool_name, fields) =>
      respond(
        { ...box.context, env: { ...box.env, ...env } },
        readEvent({ session_id, cwd: box.app, hook_event_name, tool_name, ...fields }),
      ).then(({ context = '' }) => context);
    const tool_input = { command: 'node check.js' };
    const fail = (output = crash) =>
      send('PostToolUseFailure', 'Bash', { tool_input, error: `Exit code 1\n${output}` });
    const pass = (tool_response = { stdout: '' }) => send('PostToolUse', 'Bash', { tool_input, tool_response });
    const edit = (file = 'user.js', old_string = BROKEN, new_string = MENDED) =>
      send('PostToolUse', 'Edit', { tool_input: { file_path: path.join(box.app, file), old_string, new_string } });
    const fix = async () => {
      await fail();
      await edit();
      return pass();
    };
    return { fail, pass, edit, fix };
  };
  const everythingWritten = () =>
    [box.env.TMPDIR, memory.root]
      .flatMap((folder) => fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)))
      .flatMap((file) => (fs.statSync(file).isFile() ? fs.readFileSync(file, 'utf8') : []))
      .join('\n');
  return { box, memory, crash, converse, everythingWritten, incidents: () => loadAllIncidents(memory) };
}
