import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { takeLock } from '../../src/system/lock.js';
import { estimateTokens } from '../../src/system/text.js';
import { CART, crash, distinct, makeMemory } from '../support/incidents.js';
import { HOOK, ROOT } from '../support/sandbox.js';

const START = { hook_event_name: 'SessionStart', source: 'startup' };
const edit = (file_path) => ({ hook_event_name: 'PreToolUse', tool_name: 'Edit', tool_input: { file_path } });
const failed = (output) => ({
  hook_event_name: 'PostToolUseFailure',
  tool_name: 'Bash',
  tool_input: { command: 'npm test' },
  error: `Exit code 1\n${output}`,
});
const passed = (command, stdout) => ({
  hook_event_name: 'PostToolUse',
  tool_name: 'Bash',
  tool_input: { command },
  tool_response: { stdout, stderr: '' },
});

test('an empty memory says nothing and writes nothing', async () => {
  const box = await makeMemory();
  expect(await Promise.all([START, edit('src/cart.js'), failed(crash())].map((event) => box.hook(event)))).toEqual([
    '',
    '',
    '',
  ]);
  expect(fs.readdirSync(box.app)).toEqual(['.git']);
});

test('a conversation starts with a short summary whose command runs as printed', async () => {
  const box = await makeMemory([
    CART,
    ...distinct(9).map((incident, at) => ({
      ...incident,
      category: `category-${at}`,
      files_changed: [`packages/some/long/path/file-${at}.ts`],
    })),
  ]);
  const hint = await box.hook(START);
  expect(hint).toContain('10 past incidents');
  expect(estimateTokens(hint)).toBeLessThan(200);
  expect((await box.run('bash', ['-c', /run: (.*)/.exec(hint)[1]])).code).toBe(0);
});

test("a file's past is told once in a conversation, and again after compaction or to a subagent", async () => {
  const box = await makeMemory([CART]);
  const event = edit(path.join(box.app, 'src/cart.js'));
  expect(await box.hook(event)).toContain(box.ids[0]);
  expect(await box.hook(event)).toBe('');
  expect(await box.hook({ ...event, agent_id: 'kid' })).toContain(box.ids[0]);
  await box.hook({ ...START, source: 'compact' });
  expect(await box.hook(event)).toContain(box.ids[0]);
});

test('a known failure gets its cause and fix once, and its commands run as printed', async () => {
  const box = await makeMemory([CART]);
  const hint = await box.hook(failed(crash({ root: box.app, line: 80 })));
  for (const part of ['KNOWN_FIX', CART.root_cause, CART.fix]) expect(hint).toContain(part);
  expect(await box.hook(failed(crash({ root: box.app, line: 81 })))).toBe('');
  const commands = hint.match(/node ".*/g);
  expect(commands).toHaveLength(1);
  for (const command of commands) expect((await box.run('bash', ['-c', command])).code).toBe(0);
});

test('a failure behind a pipe is recalled, but a mention or an unrelated failure is not', async () => {
  const box = await makeMemory([CART]);
  const quiet = [
    passed(
      'grep -rn TypeError logs | head',
      "logs/a.log:5:TypeError: Cannot read properties of undefined (reading 'price')",
    ),
    passed('cat crash.log | tail -20', crash()),
    failed('RangeError: Invalid time value\n    at formatDay (/srv/shop/src/dates.js:3:9)\n\nNode.js v20.20.2'),
  ];
  expect(await Promise.all(quiet.map((event) => box.hook(event)))).toEqual(['', '', '']);
  expect(await box.hook(passed('npm test 2>&1 | tail -20', crash()))).toContain('KNOWN_FIX');
});

test('a hook that is switched off, or inside one of our agents, is silent', async () => {
  const box = await makeMemory([CART]);
  const envs = [{ DEJABUG_HOOKS_OFF: 'edit, failure' }, { DEJABUG_CHILD: '1' }];
  expect(await Promise.all(envs.map((env) => box.hook(failed(crash()), { env })))).toEqual(['', '']);
  expect(await box.hook(START, { env: envs[0] })).toContain('1 past incident');
});

test('junk on stdin exits 0 in silence, and an open stdin is not waited for', async () => {
  const box = await makeMemory([CART]);
  const junk = ['', 'null', '{"hook_event_name": 5}', '\0\xff{', JSON.stringify({ ...edit(7), cwd: [] })];
  for (const result of await Promise.all(junk.map((input) => box.run(process.execPath, [HOOK], { input }))))
    expect(result).toMatchObject({ code: 0, stdout: '', stderr: '' });
  const { child, done } = box.start(process.execPath, [HOOK], { keepStdinOpen: true });
  child.stdin.write(JSON.stringify({ ...START, cwd: box.app }));
  expect((await done).stdout).toContain('1 past incident');
});

test('a locked index does not hold up a hint', async () => {
  const box = await makeMemory([CART]);
  onTestFinished(await takeLock(path.join(box.memory.root, '.cache', 'index-lock'), 0));
  expect(await box.hook(failed(crash()))).toContain('KNOWN_FIX');
});

test('a large cold index is left to a background process, which finishes it', async () => {
  const box = await makeMemory([CART, ...distinct(320)]);
  expect(await box.hook(START)).toBe('');
  const cache = () => fs.readdirSync(path.join(box.memory.root, '.cache'), { recursive: true }).join();
  await expect
    .poll(cache, { timeout: 60_000 })
    .toSatisfy((names) => names.includes('manifest.json') && !names.includes('index-lock/held'));
  expect(await box.hook(START)).toContain('321 past incidents');
});

test("the shipped hook line and its hint run from any path, and another plugin's data folder stays empty", async () => {
  const box = await makeMemory([CART]);
  const [plugin, decoy] = [path.join(box.root, "José's 插件 (1)"), path.join(box.root, 'decoy')];
  fs.cpSync(path.join(ROOT, 'dist'), path.join(plugin, 'dist'), { recursive: true });
  fs.mkdirSync(decoy);
  const env = { CLAUDE_PLUGIN_ROOT: plugin, CLAUDE_PLUGIN_DATA: decoy };
  const [{ hooks }] = JSON.parse(fs.readFileSync(path.join(ROOT, 'hooks/hooks.json'), 'utf8')).hooks.PostToolUseFailure;
  const input = JSON.stringify({ session_id: 'one', cwd: box.app, ...failed(crash()) });
  const { stdout } = await box.run('bash', ['-c', hooks[0].command], { env, input });
  const [, detail] = /Full record: (.*)/.exec(JSON.parse(stdout).hookSpecificOutput.additionalContext);
  expect((await box.run('bash', ['-c', detail], { env })).stdout).toContain(CART.fix);
  expect(fs.readdirSync(decoy)).toEqual([]);
});

test.each(['.claude/memory', '.claude/memory/incidents', '.claude/memory/incidents/INC_1.json'])(
  'junk in place of %s leaves the hooks silent',
  async (file) => {
    const box = await makeMemory([], { [file]: '\0{junk' });
    expect(await Promise.all([START, failed(crash())].map((event) => box.hook(event)))).toEqual(['', '']);
  },
);
