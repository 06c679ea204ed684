import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { loadAllIncidents } from '../../src/memory/load.js';
import { ADDS, BUGGY, DOUBLES, FIXED, HEADER, leftWorktrees, NODE, PY_BUGGY, PY_FIXED } from '../proof/projects.js';
import { makeMemory } from '../support/incidents.js';
import { CLI } from '../support/sandbox.js';

const TEST = 'test/calc.test.js';
const CMD = ['--cmd', 'node --test {tests}'];

async function makeHistory() {
  const box = await makeMemory([], { ...NODE, [TEST]: HEADER + DOUBLES });
  const change = (message, files) => {
    box.write(files);
    box.commit(message);
  };
  change('Fix the sign in add', { 'calc.js': FIXED, [TEST]: HEADER + DOUBLES + ADDS, 'CHANGELOG.md': 'Adds\n' });
  const record = (words) => loadAllIncidents(box.memory).find(({ symptom }) => symptom.includes(words));
  return { ...box, change, record };
}

test('a mined fix is proven with the runner of the project, keeps its cause, and is a known fix when it returns', async () => {
  const box = await makeHistory();
  const [{ incident_id: id }] = (await box.json(['mine', '--store'])).incidents;
  await box.cli(['explain', '--model-written', id, '--cause', 'add subtracted']);
  expect(await box.json(['mine', '--prove'])).toMatchObject({ replays: [{ id, status: 'proven', code: 'commit' }] });
  expect(loadAllIncidents(box.memory)).toMatchObject([
    {
      root_cause: { description: 'add subtracted', written_by: 'model' },
      failure: { failing_tests: ['adds'] },
      proof: { command: `node --test ${TEST}`, patch: expect.not.stringContaining('CHANGELOG') },
    },
  ]);
  expect(box.git('status', '--porcelain')).toBe('?? .claude/');

  box.write({ 'calc.js': BUGGY });
  const { stdout } = await box.run('node', ['--test']);
  const event = { hook_event_name: 'PostToolUseFailure', tool_name: 'Bash', tool_input: { command: 'node --test' } };
  expect(await box.hook({ ...event, error: `Exit code 1\n${stdout}` })).toContain(`KNOWN_FIX ${id} [proven]`);
});

test("a commit that no longer runs is proven by taking it out of today's code, across a rename", async () => {
  const box = await makeHistory();
  box.git('mv', 'calc.js', 'sums.js');
  box.change('Move it', { 'ready.sh': 'true\n', [TEST]: box.read(TEST).replace('calc.js', 'sums.js') });
  const { replays } = await box.json(['mine', '--prove', '--cmd', 'sh ready.sh && node --test {tests}']);
  expect(replays).toMatchObject([{ status: 'proven', code: 'today' }]);
  expect(box.record('sign').proof.patch).toContain('+++ b/sums.js');
});

test('it goes newest first, stops at its budget, goes on, and keeps the reason for each fix that it cannot prove', async () => {
  const box = await makeHistory();
  box.change('Fix the missing half', {
    'calc.js': `${FIXED}exports.half = (a) => a / 2;\n`,
    'test/half.test.js': `${HEADER}test('halves', () => calc.half(2));\n`,
  });
  box.change('Fix doubling of strings', {
    'calc.js': box.read('calc.js').replace('a * 2', '2 * a'),
    'test/double.test.js': HEADER + DOUBLES,
  });
  box.change('Fix halving of zero', { 'calc.js': box.read('calc.js').replace('a / 2', 'a && a / 2') });
  expect(await box.json(['mine', '--prove', ...CMD, '--budget', '0.001'])).toMatchObject({
    replays: [{ status: 'no_test' }, { status: 'not_shown', reason: 'The tests pass without the fix.' }],
    remaining: 2,
    stopped: 'budget',
  });
  expect((await box.cli(['mine', '--prove', ...CMD])).stdout).toContain('Proved 1 of 2 fixes');
  expect(box.record('missing half').not_proven.reason).toContain('"half", which the change adds');
  expect(box.record('missing half').verification.status).toBe('unverified');
  expect((await box.cli(['mine', '--prove', ...CMD])).stdout).toContain('No fix from git waits');
  expect((await box.json(['mine', '--prove', ...CMD, '--retry', '--budget', '0.001'])).remaining).toBe(1);
});

test("a Python fix is proven by its own test, though another in its file fails and the project's target cannot run", async () => {
  const old = 'import calc\n\ndef test_network():\n    assert False\n';
  const box = await makeMemory([], { Makefile: 'test:\n\tno-such-tool\n', 'calc.py': PY_BUGGY, 'test_calc.py': old });
  box.write({ 'calc.py': PY_FIXED, 'test_calc.py': `${old}\ndef test_adds():\n    assert calc.add(2, 1) == 3\n` });
  box.commit('Fix the sign in add');
  const { incidents } = await box.json(['mine', '--prove'], { env: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1' } });
  expect(incidents).toMatchObject([{ proof: { command: 'python3 -m pytest test_calc.py -k "test_adds"' } }]);
  expect(incidents[0].symptom).toContain('rootdir: .\n');
  expect((await box.cli(['unexplained'])).stdout).toMatch(
    /Without the fix: .*== 3[\s\S]*Test: test_calc.py: test_adds/,
  );
});

test('a Python package in src is tested, and not its installed release', async () => {
  const box = await makeMemory([], { 'pytest.ini': '', 'src/calc/__init__.py': PY_BUGGY });
  box.write({
    'src/calc/__init__.py': PY_FIXED,
    'tests/test_calc.py': 'import calc\n\ndef test_adds():\n    assert calc.add(2, 1) == 3\n',
  });
  box.commit('Fix the sign in add');
  fs.mkdirSync(path.join(box.root, 'installed'));
  fs.writeFileSync(path.join(box.root, 'installed', 'calc.py'), PY_BUGGY);
  const env = { PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1', PYTHONPATH: path.join(box.root, 'installed') };
  expect((await box.json(['mine', '--prove'], { env })).replays).toMatchObject([{ status: 'proven' }]);
});

test("a file with a helper's name is run only if it declares tests", async () => {
  const box = await makeMemory([], NODE);
  box.write({ 'calc.js': FIXED, 'test/utils.js': HEADER + ADDS, 'test/common.js': 'exports.two = 2;\n' });
  box.commit('Fix the sign in add');
  const { incidents } = await box.json(['mine', '--prove', ...CMD]);
  expect(incidents).toMatchObject([{ proof: { command: 'node --test test/utils.js' } }]);
});

test('Ctrl-C leaves no worktree, and the fix waits for the next run', async () => {
  const box = await makeHistory();
  const started = path.join(box.root, 'started');
  const { child, done } = box.start('node', [
    CLI,
    'mine',
    '--prove',
    '--cmd',
    `touch ${started}; sleep 300; : {tests}`,
  ]);
  await vi.waitUntil(() => fs.existsSync(started), { timeout: 120_000 });
  child.kill('SIGINT');
  expect(await done).toMatchObject({ code: 1, stdout: expect.stringContaining('1 fix is left') });
  expect(leftWorktrees(box)).toEqual([]);
  expect(box.record('sign').not_proven).toBeUndefined();
});

test('shards share no record and miss none', async () => {
  const box = await makeHistory();
  for (const word of ['rounding', 'overflow', 'underflow', 'parsing', 'padding'])
    box.change(`Fix ${word} of sums`, { 'calc.js': `${FIXED}${word}();\n` });
  const idsOf = async (...flags) => (await box.json(['mine', ...flags])).incidents.map((it) => it.incident_id);
  expect([...(await idsOf('--shard', '1/2')), ...(await idsOf('--shard', '2/2'))].sort()).toEqual(
    (await idsOf()).sort(),
  );
});

test("a record that names a commit outside this branch's history runs nothing", async () => {
  const box = await makeHistory();
  const ref = box.git('rev-parse', 'HEAD');
  box.git('reset', '-q', '--hard', 'HEAD^');
  await box.store({ symptom: 'Sums are off', source: { kind: 'git', ref } });
  expect((await box.json(['mine', '--prove', ...CMD])).replays).toEqual([]);
});

test.each([[CMD], [['--prove', '--shard', '3/2']], [['--prove', '--source', 'audit']], [['--prove', '--unproven']]])(
  'mine %j is wrong usage',
  async (flags) => {
    expect((await (await makeMemory()).cli(['mine', ...flags])).code).toBe(2);
  },
);
