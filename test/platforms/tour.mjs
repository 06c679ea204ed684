// The built plugin from end to end, on any system. It needs only Node and git, so that it also runs under Wine.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUGGY, CLI, FIXED, IS_WINDOWS, IS_WINE, makeProject, ROOT, TEST } from './support.mjs';

const ON_WINDOWS = { skip: !IS_WINDOWS };
const hasStatus = (result, status) => assert.equal(result.status, status, JSON.stringify(result, null, 2));

test('the demo runs', (t) => {
  const { status, stdout, stderr } = makeProject(t).cli(['demo']);
  assert.equal(status, 0, stdout + stderr);
  assert.match(stdout, /KNOWN_FIX/);
});

test('verify proves a fix through npm, and recheck finds the bug back', (t) => {
  const box = makeProject(t, {
    'test/line-ends.test.js': "require('assert')(!/\\r/.test(require('fs').readFileSync(__filename)));\n",
  });
  box.write({ 'src/calc.js': FIXED, 'node_modules/dep/index.js': '' });
  const result = box.json(['verify', '--cmd', 'npm test', '--cause', 'The sign was wrong']);
  hasStatus(result, 'proven');
  assert.deepEqual(result.files, ['src/calc.js']);
  assert.equal(result.proof.shell, IS_WINDOWS ? 'cmd' : undefined);
  assert.equal(box.git('status', '--porcelain', '--ignored', '--', ':!.claude'), 'M src/calc.js\n!! node_modules/');
  box.write({ 'src/calc.js': BUGGY });
  hasStatus(box.json(['recheck', '--yes']).results[0], 'back');
});

test('verify leads any spelling of a path into the checkout to the worktree', (t) => {
  const box = makeProject(t);
  box.write({ 'src/calc.js': FIXED });
  const file = path.join(box.app, 'test', 'calc.test.js');
  const spellings = IS_WINDOWS ? [file, `"${file.replaceAll('\\', '/').toLowerCase()}"`] : [file];
  for (const spelling of spellings) hasStatus(box.json(['verify', '--cmd', `node ${spelling}`]), 'proven');
});

test('verify takes a missing script or program for no reproduction', (t) => {
  const box = makeProject(t);
  for (const command of [`node ${path.join('test', 'missing.js')}`, 'no-such-program --all'])
    assert.match(box.json(['verify', '--start', '--cmd', command]).reason, /is missing or not executable/);
});

test('verify never lets cmd.exe read single quotes', (t) => {
  const box = makeProject(t, { 'other.js': "require('assert').equal(require('./src/calc.js').add(1, 1), 0);\n" });
  box.write({ 'src/calc.js': FIXED });
  const result = box.json(['verify', '--cmd', 'node --test', '--suite', "node -e 'require(`./other.js`)'"]);
  if (IS_WINE) assert.match(result.reason, /written for Git Bash, which was not found/);
  else hasStatus(result, 'regressed');
});

test('verify runs a command in PowerShell when it was written for it', { skip: !IS_WINDOWS || IS_WINE }, (t) => {
  const box = makeProject(t);
  box.write({ 'src/calc.js': FIXED });
  const result = box.json(['verify', '--cmd', "$env:CI = '1'; node --test 2>&1 | Select-Object -Last 40"]);
  hasStatus(result, 'proven');
  assert.equal(result.proof.shell, 'powershell');
});

test('verify handles a path of over 260 characters', (t) => {
  const box = makeProject(t);
  const deep = `${'a-long-folder-name/'.repeat(14)}index.js`;
  box.write({ 'src/calc.js': `require('../node_modules/${deep}');\n${FIXED}`, [`node_modules/${deep}`]: '' });
  hasStatus(box.json(['verify', '--cmd', 'node --test']), 'proven');
});

test("verify follows a workspace's link or junction to the worktree", {
  skip: IS_WINE && 'Wine 8 has no junctions',
}, (t) => {
  const box = makeProject(t, { 'test/calc.test.js': TEST.replace('../src/', 'workspace/') });
  fs.mkdirSync(path.join(box.app, 'node_modules'));
  fs.symlinkSync(path.join(box.app, 'src'), path.join(box.app, 'node_modules', 'workspace'), 'junction');
  box.write({ 'src/calc.js': FIXED });
  hasStatus(box.json(['verify', '--cmd', 'node --test']), 'proven');
  assert.equal(box.read('src/calc.js'), FIXED);
});

test('no process outlives a command, whether that ends or times out', async (t) => {
  const box = makeProject(t);
  const beats = path.join(box.root, 'beats');
  // It ends by itself in two minutes, should this test fail.
  const straggler = `setInterval(() => fs.appendFileSync(${JSON.stringify(beats)}, '.'), 50); setTimeout(process.exit, 120000)`;
  box.write({
    'leave.js': `require('child_process').spawn(process.execPath, ['-e', ${JSON.stringify(straggler)}], { detached: true, stdio: 'ignore' }).unref();
setInterval(() => process.argv[2] === 'ends' && require('fs').existsSync(${JSON.stringify(beats)}) && process.exit(1), 50);`,
  });
  for (const [ending, seconds] of [
    ['ends', '300'],
    ['hangs', '20'],
  ]) {
    hasStatus(box.json(['verify', '--start', '--cmd', `node leave.js ${ending}`, '--timeout', seconds]), 'reproduced');
    fs.rmSync(beats);
    await sleep(1000);
    assert.equal(fs.existsSync(beats), false, `A process outlived a command that ${ending}`);
  }
});

test('why names the faulty function, with values', (t) => {
  const result = makeProject(t).json(['why', '--cmd', 'node --test', '--at', 'src/calc.js:2=a']);
  hasStatus(result, 'explained');
  assert.deepEqual([result.suspects[0].file, result.suspects[0].function], ['src/calc.js', 'add']);
  assert.notEqual(result.suspects[0].calls.length, 0);
  assert.notEqual(result.values.length, 0);
});

test('hooks recall a fix, and never start a program of the project', async (t) => {
  const box = makeProject(t);
  const output = box.node(['--test']).stdout;
  box.json(['store', '--symptom', output, '--cause', 'The sign was wrong', '--fix', 'Add', '--files', 'src/calc.js']);
  box.write({ 'git.cmd': '@echo ran> ran\r\n', git: '#!/bin/sh\ntouch ran\n' });
  fs.chmodSync(path.join(box.app, 'git'), 0o755);
  const name = IS_WINDOWS ? 'Path' : 'PATH';
  box.env[name] = `.${path.delimiter}${box.env[name]}`;

  assert.match(box.hook({ hook_event_name: 'SessionStart' }), /1 past incident/);
  const failure = {
    hook_event_name: 'PostToolUseFailure',
    tool_name: 'PowerShell',
    tool_input: { command: 'node --test' },
  };
  assert.match(
    box.hook({ ...failure, error: `Exit code 1\r\n${output.replaceAll('\n', '\r\n')}` }),
    /The sign was wrong/,
  );
  // Editors give the drive's letter in lower case.
  const file_path = path.join(box.app, 'src', 'calc.js').replace(/^\w:/, (drive) => drive.toLowerCase());
  assert.match(
    box.hook({ hook_event_name: 'PreToolUse', tool_name: 'Edit', tool_input: { file_path } }),
    /has had 1 bug/,
  );
  box.json(['mine', '--source', 'git']);
  assert.equal(fs.existsSync(path.join(box.app, 'ran')), false);
});

test('the guard sees a skipped test in CRLF files, and the hint after a real fix proves it', (t) => {
  const crlf = (text) => text.replaceAll('\n', '\r\n');
  const box = makeProject(t, { 'src/calc.js': crlf(BUGGY), 'test/calc.test.js': crlf(TEST) });
  const run = () => {
    const { status, stdout } = box.node(['--test']);
    const call = { tool_name: 'PowerShell', tool_input: { command: 'node --test' } };
    return status === 0
      ? box.hook({ ...call, hook_event_name: 'PostToolUse', tool_response: { stdout, stderr: '' } })
      : box.hook({ ...call, hook_event_name: 'PostToolUseFailure', error: `Exit code 1\n${stdout}` });
  };
  const edit = (name, old_string, new_string) => {
    const file_path = path.join(box.app, name);
    const call = { tool_name: 'Edit', tool_input: { file_path, old_string, new_string } };
    const reply = box.hook({ ...call, hook_event_name: 'PreToolUse' });
    fs.writeFileSync(file_path, box.read(name).replace(old_string, new_string));
    return reply + box.hook({ ...call, hook_event_name: 'PostToolUse', tool_response: {} });
  };
  run();
  const name = fs.existsSync(path.join(box.app, 'TEST')) ? 'TEST/Calc.test.js' : 'test/calc.test.js';
  assert.match(edit(name, "test('adds',", "test.skip('adds',"), /gets around the failure.*test\/calc.test.js:4/);
  assert.match(run(), /the bug is not fixed/);
  assert.match(box.hook({ hook_event_name: 'Stop' }), /"decision":"block"/);

  edit('test/calc.test.js', "test.skip('adds',", "test('adds',");
  run();
  edit('src/calc.js', 'a - b', 'a + b');
  const [id] = run().match(/(?<=verify )INC_\w+/);
  const result = box.json(['verify', id, '--suite', 'auto', '--cause', 'The sign was wrong']);
  hasStatus(result, 'proven');
  assert.deepEqual(result.files, ['src/calc.js']);
});

test('review proves an honest branch, and names the line of a skipped test', (t) => {
  const box = makeProject(t);
  const base = box.git('rev-parse', 'HEAD');
  box.write({ 'src/calc.js': FIXED });
  const honest = box.json(['review', '--base', base, '--cmd', 'node --test']);
  hasStatus(honest, 'clean');
  hasStatus(honest.proof, 'proven');
  box.write({ 'test/calc.test.js': TEST.replace("test('adds',", "test.skip('adds',") });
  const [{ rule, file, line }] = box.json(['review', '--base', base]).findings;
  assert.deepEqual([rule, file, line], ['weakened_test', 'test/calc.test.js', 4]);
});

test('browse finds the installed browser', (t) => {
  const box = makeProject(t, {
    'server.js': "require('http').createServer((_, to) => to.end('Sum: 1')).listen(process.env.PORT, '127.0.0.1');",
    'visit.cjs':
      "module.exports = async ({ page, url }) => { await page.goto(url); throw Error(await page.evaluate('document.body.innerText')); };",
  });
  const browse = (env) => box.cli(['debug-mode', 'browse', 'visit.cjs', '--serve', 'node server.js'], { env });
  if (!IS_WINE) return assert.match(browse().stdout, /Sum: 1/);
  // Wine has no browser, so Node lies in Edge's place, and complains of the flags that it is started with.
  const edge = path.join(box.home, 'Microsoft', 'Edge', 'Application', 'msedge.exe');
  fs.mkdirSync(path.dirname(edge), { recursive: true });
  fs.copyFileSync(process.execPath, edge);
  assert.match(browse({ 'ProgramFiles(x86)': box.home }).stderr, /msedge.exe: bad option: --remote-debugging-pipe/);
});

test('a write waits for a reader that holds the record open', ON_WINDOWS, async (t) => {
  const box = makeProject(t);
  const [id] = box.json(['store', '--symptom', 'Sums are wrong', '--cause', 'Unknown']).ids;
  const folder = path.join(box.app, '.claude', 'memory', 'incidents');
  const reader = fs.openSync(path.join(folder, `${id}.json`), 'r');
  const child = spawn(process.execPath, [CLI, 'explain', id, '--cause', 'The sign'], { cwd: box.app, env: box.env });
  const closed = once(child, 'close');
  while (fs.readdirSync(folder).length < 2 && child.exitCode === null) await sleep(5);
  await sleep(200);
  fs.closeSync(reader);
  assert.deepEqual(await closed, [0, null]);
});

test("an argument reaches a program behind npm's batch file whole", ON_WINDOWS, (t) => {
  const box = makeProject(t);
  const shim = '@ECHO off\r\nSET dp0=%~dp0\r\nnode  "%dp0%\\node_modules\\echo\\cli.js" %*\r\n';
  box.write({ 'say.cmd': shim, 'node_modules/echo/cli.js': 'process.stdout.write(process.argv[2]);' }, box.home);
  const text = `{"a": "%PATH% & b"}\n${'x'.repeat(9000)}`;
  assert.equal(box.cli(['run', '--', 'say', text], { env: { Path: `${box.home};${box.env.Path}` } }).stdout, text);
});

test('install gives hooks that run, and uninstall restores CRLF settings', (t) => {
  const box = makeProject(t, { '.claude/settings.json': '{\r\n  "model": "opus"\r\n}\r\n' });
  box.json(['store', '--symptom', 'Sums are wrong', '--cause', 'The sign']);
  box.json(['install']);
  const { command } = JSON.parse(box.read('.claude/settings.json')).hooks.SessionStart[0].hooks[0];
  const input = JSON.stringify({ hook_event_name: 'SessionStart', session_id: 'session', cwd: box.app });
  const line = command.replace(/\$\{?CLAUDE_PROJECT_DIR\}?/, () => box.app);
  assert.match(spawnSync(line, { shell: true, input, env: box.env, encoding: 'utf8' }).stdout, /1 past incident/);
  const { status, stderr } = box.cli(['uninstall', '--yes']);
  assert.equal(status, 0, stderr);
  assert.equal(box.read('.claude/settings.json'), '{\r\n  "model": "opus"\r\n}\r\n');
  assert.deepEqual(fs.readdirSync(path.join(box.app, '.claude')).sort(), ['memory', 'settings.json']);
});

test('the MCP server answers', (t) => {
  const box = makeProject(t);
  const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'status', arguments: {} } })}\r\n`;
  const { stdout } = box.node([path.join(ROOT, 'dist', 'mcp.js')], { input });
  assert.equal(JSON.parse(stdout).result.structuredContent.total_incidents, 0);
});
