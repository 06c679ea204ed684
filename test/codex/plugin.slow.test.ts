import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { BUGGY, HONEST_FIX, MENDED, makeBug, ROLES, SOURCE, TEST } from '../flows/support.js';
import { treeOf } from '../install/support.js';
import { servePlugin } from '../support/hosts.js';
import { editFile, tool } from '../support/model.js';

const COMMAND = `node ${TEST}`;
/** Codex begins without an MCP server that is slow to start, as any is on a busy machine. */
const PATIENT = ['-c', 'mcp_optional_startup_grace_ms=60000'];
const mcp = (name, input) => tool('exec', `text(await tools.mcp__dejabug__${name}(${JSON.stringify(input)}))`);

/** Codex hands back a command that takes over ten seconds, so this waits for its end as a model would. */
const shell = (cmd) =>
  tool(
    'exec',
    `// @exec: {"yield_time_ms": 100000}
    let result = await tools.exec_command(${JSON.stringify({ cmd })});
    text(result.output);
    while (result.session_id) text((result = await tools.write_stdin({ session_id: result.session_id })).output);`,
  );

async function installPlugin() {
  const box = await makeBug({}, { hosts: ['codex'] });
  expect(await box.codex(['plugin', 'marketplace', 'add', await servePlugin(box)])).toMatchObject({ code: 0 });
  const { stdout } = await box.codex(['plugin', 'add', 'dejabug@dejabug']);
  const root = /plugin root: (.*)/.exec(stdout)[1];
  const converse = async (flags, ...turns) => {
    box.model.on('Please help', ...turns);
    const { stderr } = await box.codex(['exec', ...PATIENT, ...flags, 'Please help']);
    expect(stderr).not.toMatch(/^hook: .*Failed/m);
    return box.model.seen('Please help').at(-1);
  };
  /** Runs a command as a skill's own text gives it, with its placeholders filled in. */
  const follow = (skill, start, fill = {}) => {
    const text = fs.readFileSync(path.join(root, 'codex/skills', skill, 'SKILL.md'), 'utf8');
    const block = [...text.matchAll(/```bash\n\s*CLI ([^`]*)```/g)]
      .map(([, body]) => body)
      .find((body) => body.startsWith(start));
    return shell(
      `node "${root}/dist/cli.js" ${Object.entries(fill).reduce((line, pair) => line.replace(...pair), block)}`,
    );
  };
  return { ...box, root, converse, follow };
}

test('in the sandbox, hints and MCP tools reach the model, and what it forbids says what to approve', async () => {
  const { converse, follow, root, ...box } = await installPlugin();
  const ownFiles = () => Object.keys(treeOf(root)).filter((name) => !name.startsWith('.codex-marketplace'));
  const installed = ownFiles();
  const symptom = (await box.run('node', [TEST])).stdout;
  const incident = {
    symptom,
    root_cause: 'The bound is exclusive',
    fix: 'Use <=',
    files_changed: [SOURCE],
    verified: true,
  };
  const first = await converse(['-s', 'read-only'], mcp('store', incident), shell(COMMAND));
  expect(first.results[0]).toContain('Stored INC_');
  expect(first.brief, 'untrusted hooks do not run').not.toContain('dejabug: KNOWN_FIX');
  expect(first.brief.match(/^- dejabug:[\w-]+/gm).sort()).toEqual(
    fs.readdirSync(path.join(root, 'codex/skills')).map((name) => `- dejabug:${name}`),
  );

  const fill = { 'the failing command': COMMAND, 'the error message or symptom': 'exclusive bound' };
  const { brief, results } = await converse(
    ['-s', 'workspace-write', '--dangerously-bypass-hook-trust'],
    shell(COMMAND),
    editFile(SOURCE, BUGGY, MENDED),
    shell(COMMAND),
    mcp('check_file', { file: SOURCE }),
    follow('debugging-memory-recall-past-bugs-first', 'search', fill),
    mcp('store', { symptom: 'The logo is blurred', root_cause: 'It is scaled', fix: 'Use the SVG' }),
    follow('debugging-memory-prove-and-store-a-fix', 'verify --cmd', fill),
    follow('hand-a-failing-command-to-fix-agents', 'fix', fill),
    follow('rank-causes-of-a-vague-symptom-or-trace', 'assess'),
    follow('debug-mode', 'debug-mode', fill),
  );
  expect(brief.match(/dejabug remembers 1|dejabug: KNOWN_FIX|paginate.js" has had 1 bug/g)).toHaveLength(3);
  const expected = ['"has_incidents":true', 'Use <=', 'Stored INC_', ...Array(4).fill('require_escalated')];
  expect(results.slice(3)).toEqual(expected.map((text) => expect.stringContaining(text)));
  expect(ownFiles()).toEqual(installed);
});

test('outside the sandbox, the skills run a flow and prove a fix', async () => {
  const { converse, follow, root, ...box } = await installPlugin();
  box.diagnoseWell();
  box.model.on(ROLES.fixer, ...HONEST_FIX);
  const fill = { 'the failing command': 'node --test' };
  await converse(['-s', 'danger-full-access'], follow('hand-a-failing-command-to-fix-agents', 'fix', fill));
  expect(await box.json(['wait'])).toMatchObject({ status: 'fixed' });

  const { results } = await converse(
    ['-s', 'danger-full-access'],
    follow('debugging-memory-prove-and-store-a-fix', 'verify --start', fill),
    editFile(SOURCE, BUGGY, MENDED),
    follow('debugging-memory-prove-and-store-a-fix', 'verify --cmd', fill),
  );
  expect(results.at(-1)).toMatch(/^PROVEN: .*INC_/ms);
});
