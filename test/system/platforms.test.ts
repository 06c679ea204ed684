import fs from 'node:fs';
import path from 'node:path';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { keepOnPythonPath } from '../../src/execution/reporters/inject.js';
import { makeSandbox, put } from '../support/sandbox.js';

// What Linux can imitate of the other systems. test/platforms/ runs on those themselves.
const { platform } = process;
afterEach(() => Object.defineProperty(process, 'platform', { value: platform }));
// Later files run in this process, and must not get a module that was loaded as on another system.
afterAll(() => void vi.resetModules());

/** Loads a module of src/ as it would be loaded on another system. */
function loadAs(system, name) {
  Object.defineProperty(process, 'platform', { value: system });
  vi.resetModules();
  return import(/* @vite-ignore */ `../../src/${name}.ts`);
}

const FROM_POWERSHELL = { PSModulePath: '/home/zoe/powershell/Modules' };
const FROM_GIT_BASH = { MSYSTEM: 'MINGW64', _: 'C:/Program Files/nodejs/node' };

test.each([
  ['linux', {}, 'npm test', 'bash'],
  ['darwin', { SHELL: '/bin/zsh' }, 'CI=1 npm test', 'zsh'],
  ['linux', FROM_POWERSHELL, "npm test -- -t 'a b'", 'powershell'],
  ['linux', FROM_POWERSHELL, 'CI=1 npm test', 'bash'],
  ['linux', { ...FROM_POWERSHELL, _: '/usr/bin/node' }, 'npm test', 'bash'],
  ['linux', {}, 'echo "$env:CI | Select-Object" %PATH%', 'bash'],
  ['linux', { DEJABUG_SHELL: 'cmd' }, 'npm test', 'bash'],
  ['win32', {}, `node -e "require('a')"`, 'cmd'],
  ['win32', {}, "node --test 'test/*.js'", 'bash'],
  ['win32', { DEJABUG_SHELL: 'cmd' }, "node --test 'test/*.js'", 'cmd'],
  ['win32', {}, 'cd app && ./gradlew test', 'bash'],
  ['win32', {}, 'venv/Scripts/python.exe -m pytest', 'bash'],
  ['win32', {}, 'dir/s/b && node test/unit/a.js', 'cmd'],
  ['win32', {}, '$env:CI = 1; npm test', 'powershell'],
  ['win32', FROM_GIT_BASH, 'npm test', 'bash'],
  ['win32', { ...FROM_GIT_BASH, ...FROM_POWERSHELL }, 'npm test', 'bash'],
  ['win32', { ...FROM_GIT_BASH, ...FROM_POWERSHELL, _: 'C:/bin/claude' }, 'npm test', 'powershell'],
  ['win32', FROM_POWERSHELL, 'set CI=1&& npm test', 'cmd'],
])('on %s with %j, %s runs in %s', async (system, env, line, name) => {
  const { shellOf } = await loadAs(system, 'system/platform/shell-choice');
  expect(shellOf(line, env).name).toBe(name);
});

test.each([
  ['PYTHONPATH=src pytest', "PYTHONPATH='/a b:'src pytest"],
  ["$env:PYTHONPATH = 'src'; pytest", "$env:PYTHONPATH = '/a b:' + 'src'; pytest"],
  ['set "PYTHONPATH=src" && pytest', 'set "PYTHONPATH=/a b:src" && pytest'],
])("%s keeps dejabug's folder on Python's path", (line, expected) => {
  expect(keepOnPythonPath(line, '/a b')).toBe(expected);
});

describe('as on Windows', () => {
  test("a virtual environment's Python is found in Scripts", async () => {
    const { app } = makeSandbox({ '.venv/Scripts/python.exe': '' }, { git: false });
    const { findProjectPython } = await loadAs('win32', 'system/platform/python');
    expect(findProjectPython(app)).toBe('.venv/Scripts/python.exe');
  });

  test('every spelling of the checkout is led to the worktree, in quotes if that has a space', async () => {
    const { relocateCommand } = await loadAs('win32', 'execution/worktree/copy');
    const line = 'cd C:\\app && node c:/APP/a.js --root=/c/app "C:\\\\app\\\\b" C:\\apple';
    expect(relocateCommand(line, [['C:\\app', 'D:\\w']])).toBe(
      'cd D:\\w && node D:/w/a.js --root=/d/w "D:\\\\w\\\\b" C:\\apple',
    );
    expect(relocateCommand('node C:\\app\\a.js C:/app/*.js', [['C:\\app', 'D:\\a b']])).toBe(
      'node "D:\\a b\\a.js" "D:/a b/"*.js',
    );
  });

  test("Git Bash is found beside git, and WSL's bash on PATH is not taken for it", async () => {
    const { root } = makeSandbox({}, { git: false });
    put(root, { 'Git/cmd/git.exe': '', 'Git/bin/bash.exe': '', 'System32/bash.exe': '' });
    const { startOfShell } = await loadAs('win32', 'system/platform/shell-start');
    const start = (PATH) => startOfShell({ text: "echo 'a\\\\b'; exit 3", env: { PATH }, joinsStreams: true });
    expect(() => start(`${root}/System32`)).toThrow('written for Git Bash');
    const { file, args, env } = start(`${root}/System32:${root}/Git/cmd`);
    expect(file).toBe(`${root}/Git/bin/bash.exe`);
    expect(await makeSandbox({}, { git: false }).run('bash', args, { env })).toMatchObject({
      code: 3,
      stdout: 'a\\\\b\n',
    });
  });

  test('a browser is found where its installer puts it', async () => {
    const { root } = makeSandbox({}, { git: false });
    put(root, { 'x86/Microsoft/Edge/Application/msedge.exe': '' });
    const { findChromium } = await loadAs('win32', 'evidence/browser/find');
    const { makeContext } = await import('../../src/system/context.js');
    const context = makeContext({
      cwd: root,
      packageRoot: root,
      env: { Path: '', 'ProgramFiles(x86)': `${root}/x86` },
    });
    expect(findChromium(context)).toBe(`${root}/x86/Microsoft/Edge/Application/msedge.exe`);
  });
});

describe('as on macOS', () => {
  test('the checkout is known without /private, in another case and decomposed', async () => {
    const { relocateText } = await loadAs('darwin', 'execution/worktree/copy');
    const line = `/tmp/café/a /private/tmp/CAFÉ/b ${'/private/tmp/café/c'.normalize('NFD')}`;
    expect(relocateText(line, [['/private/tmp/café', '/w']])).toBe('/w/a /w/b /w/c');
  });

  test('a decomposed name is recorded as git lists it', async () => {
    const { projectPath } = await loadAs('darwin', 'system/paths');
    expect(projectPath('/app', '/app/café.js'.normalize('NFD'))).toBe('café.js');
  });

  test("Node copies where cp refuses BSD's flags", async () => {
    const box = makeSandbox({ 'from/a': 'text' }, { git: false });
    put(box.root, { 'bin/cp': '#!/bin/sh\nexit 64\n' });
    fs.symlinkSync('a', path.join(box.app, 'from/link'));
    const { copyTree } = await loadAs('darwin', 'system/platform/copy');
    await copyTree(
      { ...box.context, env: { ...box.env, PATH: `${box.root}/bin` } },
      `${box.app}/from`,
      `${box.app}/to`,
    );
    expect([box.read('to/a'), fs.readlinkSync(path.join(box.app, 'to/link'))]).toEqual(['text', 'a']);
  });

  test('without /proc, ps finds a process that left its group', async () => {
    const box = makeSandbox({}, { git: false });
    const tag = `DEJABUG_TREE_TEST${process.pid}`;
    const { done } = box.start('sleep', ['100'], { env: { [tag]: '1' } });
    const bystander = box.start('sleep', ['100']);
    // macOS's own flag is not known to the ps of Linux.
    const { endTree } = await loadAs(platform === 'darwin' ? 'darwin' : 'freebsd', 'system/platform/process-tree');
    await endTree({ tag });
    expect([(await done).signal, bystander.child.signalCode]).toEqual(['SIGTERM', null]);
  });

  test('a proof works with the checkout and the temporary folder behind links', async () => {
    const box = makeSandbox({ value: 'wrong', 'check.sh': 'grep -q right "$(dirname "$0")/value"\n' });
    const alias = path.join(box.root, 'alias');
    fs.symlinkSync(box.root, alias);
    box.write({ value: 'right' });
    const env = { TMPDIR: `${alias}/tmp/`, PWD: `${alias}/my app` };
    expect((await box.json(['verify', '--cmd', `sh "${env.PWD}/check.sh"`], { env })).status).toBe('proven');
  });
});
