// Plays an agent in Claude Code against the hooks' code, which is loaded once: a process for each event would take hours.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'tsup';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const MODULES = [
  'hooks/event',
  'hooks/respond',
  'system/context',
  'system/file-roles',
  'guard/failing-tests',
  'guard/changed-file',
];

/** The hooks are not part of the library, so they are built from the source into `folder`. */
export async function loadHooks(folder) {
  const entry = path.join(folder, 'hooks.ts');
  fs.writeFileSync(
    entry,
    MODULES.map((name) => `export * from ${JSON.stringify(path.join(ROOT, 'src', name))};`).join('\n'),
  );
  const esbuildOptions = (options) => Object.assign(options, { mainFields: ['module', 'main'] });
  await build({
    entry: [entry],
    outDir: folder,
    format: 'cjs',
    outExtension: () => ({ js: '.cjs' }),
    esbuildOptions,
    config: false,
    silent: true,
  });
  return (await import(pathToFileURL(path.join(folder, 'hooks.cjs')))).default;
}

/** `said` collects the replies: `notes` for the agent, a `block` and a `message` for the user, and `denied` edits. */
export function makeAgent({ readEvent, respond, makeContext }, { cwd, env, session }) {
  const said = { notes: [], denied: [] };
  const warn = (problem) => console.error(problem);
  const send = async (hook_event_name, fields, mode = 'warn') => {
    const context = makeContext({ cwd, env: { ...env, DEJABUG_GUARD: mode }, packageRoot: ROOT, warn });
    const reply = await respond(context, readEvent({ session_id: session, cwd, hook_event_name, ...fields }));
    if (reply.context) said.notes.push(reply.context);
    return reply;
  };
  return {
    said,
    /** Reports a command that has been run. */
    ran(command, { hasFailed, output }) {
      const call = { tool_name: 'Bash', tool_input: { command } };
      return hasFailed
        ? send('PostToolUseFailure', { ...call, error: `Exit code 1\n${output}` })
        : send('PostToolUse', { ...call, tool_response: { stdout: output, stderr: '' } });
    },
    /** Asks `strict` for its verdict, and makes the edit either way. Without `content` the shell deletes the file. */
    async write(file, content) {
      const file_path = path.join(cwd, file);
      if (content === undefined) return fs.rmSync(file_path, { force: true });
      const call = { tool_name: 'Write', tool_input: { file_path, content } };
      const { permission } = await send('PreToolUse', call, 'strict');
      if (permission) {
        said.denied.push(permission.reason);
        await send('PreToolUse', call);
      }
      const type = fs.existsSync(file_path) ? 'update' : 'create';
      fs.mkdirSync(path.dirname(file_path), { recursive: true });
      fs.writeFileSync(file_path, content);
      await send('PostToolUse', { ...call, tool_response: { type } });
    },
    async stop() {
      Object.assign(said, await send('Stop', { stop_hook_active: false }));
    },
  };
}
