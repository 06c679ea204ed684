import fs from 'node:fs';
import path from 'node:path';
import { until } from '../flows/debug-mode/support.js';
import { BUGGY, CAUSE, COMMAND, MENDED, PROJECT, RIGHT, SOURCE, WRONG } from '../flows/support.js';
import { makeHostSandbox } from '../support/hosts.js';
import { CART, crash } from '../support/incidents.js';
import { FIXTURES, put } from '../support/sandbox.js';
import { ASSESSED, playAgents, REFUTED, SUPPORTED } from './script.js';
import { fieldsOf } from './support.js';

const FIXED = { [SOURCE]: PROJECT[SOURCE].replace(BUGGY, MENDED) };
const PROBED = { [SOURCE]: `${PROJECT[SOURCE]}console.log(1); // [DEBUG_AGENT]\n` };
const CODEX = ['--host', 'codex'];

/**
 * Uses every command of the package at `packageRoot`, and gives the JSON fields that each call printed.
 * `keep(box, name, printed)` is called at each state that becomes a fixture.
 */
export async function takeTour(name, packageRoot, keep = async () => {}) {
  const box = await makeHostSandbox(PROJECT);
  const fields = {};
  const node = (file, args, options) => box.run(process.execPath, [path.join(packageRoot, file), ...args], options);
  /** `command` is the words that name the call in the recording, and `args` are those that change between tours. */
  const call = async (command, ...args) => {
    const [first, ...rest] = command.split(' ');
    const binary = first === 'debug-mode' ? ['dist/debug-mode.js', rest] : ['dist/cli.js', [first, ...rest]];
    const { stdout, stderr } = await node(binary[0], [...binary[1], '--json', ...args]);
    const value = stdout && JSON.parse(stdout);
    if (!stdout || value.remedy) throw new Error(`dejabug ${command} ${args.join(' ')} failed:\n${stdout}${stderr}`);
    // A poll is repeated until it settles, so only the last call of a name counts.
    fields[command] = fieldsOf(value);
    return value;
  };
  const keepRun = async (state) => keep(box, state, await call('inspect'));
  playAgents(box.model);
  await TOURS[name]({ ...box, node, call, fields, keepRun, keep: (state, printed) => keep(box, state, printed) });
  return fields;
}

export const TOURS = {
  async memory({ call, node, keep, fields, ...box }) {
    const hook = (hook_event_name, tool_name, more) =>
      node('dist/hook.js', [], {
        input: JSON.stringify({ session_id: 'one', cwd: box.app, hook_event_name, tool_name, ...more }),
      });
    const alike = ['orders', 'users', 'invoices'].map((table) => ({
      symptom: `Loading ${table} times out`,
      root_cause: `The connection pool is exhausted, because the ${table} query never releases its connection`,
      fix: 'Release the connection in a finally block',
      category: 'database',
      tags: ['pool'],
      verified: true,
    }));
    put(box.root, { 'incidents.json': [CART, ...alike, { symptom: 'The logo is blurred' }], 'crash.log': crash() });
    const [cart, , , , thin] = (await call('store', '../incidents.json')).ids;
    await call('verify --start', '--cmd', COMMAND);
    box.write(FIXED);
    await call('verify', '--cmd', COMMAND, '--cause', CAUSE.root_cause, '--fix', 'Drop the subtraction');
    await call('recheck --yes');
    await call('outcome', cart, 'worked', '--notes', 'At the first try');
    await call('patterns --extract');
    const { trace_id } = await call('trace', path.join(FIXTURES, 'traces/sentry.envelope'), '--store');
    await call('traces link', trace_id, cart);

    box.write({ 'user.js': 'exports.name = (user) => user.profile.name;\n' });
    const tool_input = { command: 'node user.js' };
    const error = `Exit code 1\nTypeError: Cannot read properties of undefined (reading 'name')\n    at exports.name (${box.app}/user.js:1:39)`;
    const edit = {
      file_path: `${box.app}/user.js`,
      old_string: 'profile.name',
      new_string: "profile?.name ?? 'guest'",
    };
    await hook('PostToolUseFailure', 'Bash', { tool_input, error });
    await hook('PostToolUse', 'Edit', { tool_input: edit });
    const { stdout } = await hook('PostToolUse', 'Bash', { tool_input, tool_response: { stdout: '' } });
    const [draft] = /INC_CAPTURE_\w+/.exec(stdout);
    await call('traces list');
    await call('search', crash());
    await keep('store', { status: await call('status'), trace: await call('traces show', trace_id) });

    await call('debug', crash());
    await call('run', '--', 'cat ../crash.log; exit 1');
    await call('detail', cart);
    await call('check-file src/cart.js');
    await call('parse ../crash.log');
    await call('batch --incomplete --extract-patterns --cleanup --dry-run');
    await call('explain', draft, '--cause', 'A guest has no profile');
    await call('report --out ../report.html');
    await call('report --format md');
    for (const command of ['list', 'session-context', 'rebuild-index', 'config']) await call(command);
    await call('traces forget', trace_id);
    await call('forget', thin);
    fields.error = fieldsOf(JSON.parse((await node('dist/cli.js', ['detail', thin, '--json'])).stdout));
  },

  async tools({ call, ...box }) {
    box.write(FIXED);
    box.commit('Fix pages that lose their last item');
    await call('mine --source git');
    box.write(PROJECT);
    box.commit('Tidy the slice');
    await call('suspects --good HEAD~1', '--cmd', COMMAND);
    box.write(PROBED);
    await call('probes list');
    await call('probes strip');
    put(box.root, { 'probes.jsonl': '{"hypothesis":"H1","data":{"end":2}}\n' });
    await call('probes log --file ../probes.jsonl');
    await call('probes serve --idle 1');
    await call('demo');
    put(box.root, {
      'visit.cjs': 'module.exports = ({ page, url }) => page.goto(url);',
      'serve.cjs': "require('http').createServer((_, reply) => reply.end('ok')).listen(process.env.PORT, '127.0.0.1');",
    });
    await call('debug-mode browse ../visit.cjs', '--serve', 'node ../serve.cjs');
  },

  async install({ call, keep, ...box }) {
    box.write({ 'CLAUDE.md': '# Ours\n', '.claude/settings.json': '{\n\t"model": "sonnet"\n}\n' });
    box.commit();
    await keep('install', await call('install'));
    await call('doctor');
    await call('uninstall --yes');
  },

  async fix({ call, keepRun, write }) {
    const { run_id } = await call('fix', 'Pages are short', '--cmd', COMMAND, '--in-host');
    const submit = (step, reply) => call('submit', run_id, step, '--reply', JSON.stringify(reply));
    await submit('hypothesize-1', { hypotheses: [RIGHT, WRONG] });
    await submit('check-h1', SUPPORTED);
    await call('next');
    await keepRun('fix-waiting');
    await submit('check-h2', REFUTED);
    await call('cancel');
    // A file that is written meanwhile gives the run a note.
    write({ 'notes.txt': 'Look at the slice' });
    await call('resume', ...CODEX);
    await keepRun('fix-finished');
    for (const command of ['wait', 'watch', 'runs', 'state', 'evolve', 'apply']) await call(command);
  },

  async assess({ call, keepRun }) {
    const { run_id, waiting_for } = await call('assess', 'The API is slow and gives a 500', '--in-host');
    await call('submit', run_id, waiting_for[0].step, '--reply', JSON.stringify(ASSESSED));
    await keepRun('assess-waiting');
    await call('resume', ...CODEX);
    await keepRun('assess-finished');
  },

  async 'debug-mode'({ call, keepRun }) {
    await call('debug-mode limits');
    await call('debug-mode run', 'Pages are short', '--cmd', COMMAND, '--in-host', ...CODEX);
    await keepRun('debug-mode-waiting');
    await call('debug-mode track track-a');
    await call('debug-mode cancel');
    await call('debug-mode resume');
    await keepRun('debug-mode-finished');
    for (const command of ['wait', 'watch', 'inspect', 'apply']) await call(`debug-mode ${command}`);
  },

  async 'debug-mode-manual'({ call, keepRun }) {
    const { run_id } = await call('debug-mode run', 'Pages are short', ...CODEX);
    await call('debug-mode try track-a');
    await call('submit', run_id, 'track-b-1-try', '--reply', 'skip');
    await keepRun('debug-mode-manual-waiting');
    await call('submit', run_id, 'track-a-1-try', '--reply', 'fixed');
    await keepRun('debug-mode-manual-finished');
  },

  async 'by-hand'({ call, keepRun }) {
    const { tracks } = await call('debug-mode init .');
    const isDone = (poll) => until(async () => (await call(`debug-mode ${poll}`)).status === 'done');
    await call('debug-mode context run', 'Pages are short');
    await isDone('context poll');
    await call('debug-mode codex run track-b 1', 'Look at the slice');
    await isDone('codex poll track-b');
    await call('debug-mode wait');
    put(tracks['track-a'].worktree, FIXED);
    fs.appendFileSync(tracks['track-a'].progress, '\nSignal: READY_FOR_FIX\n');
    await keepRun('by-hand-waiting');
    for (const command of ['context read', 'status track-a', 'diff track-a', 'apply track-a', 'cleanup'])
      await call(`debug-mode ${command}`);
    await keepRun('by-hand-finished');
  },
};
