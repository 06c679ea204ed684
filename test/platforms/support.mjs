import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = path.join(ROOT, 'dist', 'cli.js');
export const IS_WINDOWS = process.platform === 'win32';
export const IS_WINE = Boolean(process.env.WINEPREFIX) && IS_WINDOWS;

export const BUGGY = 'exports.add = function add(a, b) {\n  return a - b;\n};\n';
export const FIXED = BUGGY.replace('a - b', 'a + b');
export const TEST = `const assert = require('node:assert');
const { test } = require('node:test');
const { add } = require('../src/calc.js');
test('adds', () => {
  assert.equal(add(2, 1), 3);
});
test('adds nothing', () => {
  assert.equal(add(2, 0), 2);
});
`;
const PROJECT = {
  '.gitignore': 'node_modules\n',
  'package.json': JSON.stringify({ name: 'calc', scripts: { test: 'node --test' } }),
  'src/calc.js': BUGGY,
  'test/calc.test.js': TEST,
};
/** What programs need to start at all. Nothing else of the real environment gets in. */
const INHERITED = /^(?:PATH|PATHEXT|COMSPEC|SYSTEMROOT|SYSTEMDRIVE|WINDIR|PROGRAMFILES.*|WINE\w*)$/i;

/** A committed project with one bug. Its home and temporary folders have a space in their path, and it has none. */
export function makeProject(t, files = {}) {
  const root = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'dejabug-')));
  t.after(() => fs.promises.rm(root, { recursive: true, force: true, maxRetries: 10 }));
  const [app, home, temporary] = ['app', 'Zoë Doe', 'Zoë Doe/Temp'].map((name) => path.join(root, name));
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
  const env = {
    // Windows itself spells it this way.
    ...Object.fromEntries(inherited.map(([name, value]) => [IS_WINDOWS && name === 'PATH' ? 'Path' : name, value])),
    ...{ HOME: home, USERPROFILE: home, TEMP: temporary, TMP: temporary, ...(!IS_WINDOWS && { TMPDIR: temporary }) },
    // Wine's cmd.exe cannot run npm.cmd with a space in TEMP. dejabug prefers TMPDIR, so its folders keep theirs.
    ...(IS_WINE && { TEMP: root, TMP: root, TMPDIR: temporary }),
    ...{ GIT_CONFIG_NOSYSTEM: '1', npm_config_update_notifier: 'false', npm_config_offline: 'true' },
  };
  const write = (more, folder = app) => {
    for (const [name, text] of Object.entries(more)) {
      fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      fs.writeFileSync(path.join(folder, name), text);
    }
  };
  fs.mkdirSync(temporary, { recursive: true });
  const settings = `[user]\nname=Test\nemail=test@example.com\n[core]\nautocrlf=${IS_WINDOWS}\n[safe]\ndirectory=*\n`;
  write({ '.gitconfig': settings }, home);
  write({ ...PROJECT, ...files });
  const git = (...args) => execFileSync('git', args, { cwd: app, env, encoding: 'utf8', stdio: 'pipe' }).trim();
  git('init', '-q');
  git('add', '-A');
  git('commit', '-qm', 'Start');

  const node = (args, { input = '', ...options } = {}) =>
    spawnSync(process.execPath, args, { cwd: app, input, encoding: 'utf8', env: { ...env, ...options.env } });
  const cli = (args, options) => node([CLI, ...args], options);
  const json = (args, options) => {
    const { stdout, stderr } = cli([args[0], '--json', ...args.slice(1)], options);
    if (!stdout) throw new Error(`dejabug ${args.join(' ')} printed no JSON:\n${stderr}`);
    return JSON.parse(stdout);
  };
  const hook = (event) => {
    const input = JSON.stringify({ session_id: 'session', cwd: app, ...event });
    const { stdout, stderr } = node([path.join(ROOT, 'dist', 'hook.js')], { input, env: { DEJABUG_DEBUG: '1' } });
    return stdout + stderr;
  };
  const read = (name) => fs.readFileSync(path.join(app, name), 'utf8');
  return { root, app, home, temporary, env, write, read, git, node, cli, json, hook };
}
