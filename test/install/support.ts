import fs from 'node:fs';
import path from 'node:path';
import { install } from '../../src/install/install.js';
import { uninstall } from '../../src/install/uninstall.js';
import { openMemory } from '../../src/memory/location.js';
import { makeSandbox, put } from '../support/sandbox.js';

export const PLUGIN_ROOT = `\${CLAUDE_PLUGIN_ROOT}`;
export const SETTINGS = '.claude/settings.json';
const hook = { type: 'command', command: `node "${PLUGIN_ROOT}/dist/hook.js"`, timeout: 5 };

const SMALL_PACKAGE = {
  LICENSE: 'MIT\n',
  'dist/hook.js': '// hook\n',
  'dist/cli/chunk-1.js': '// chunk\n',
  'hooks/hooks.json': {
    hooks: { SessionStart: [{ hooks: [hook] }], PreToolUse: [{ matcher: 'Edit', hooks: [hook] }] },
  },
  'hooks/ask.json': { hooks: {} },
  'commands/debugger.md': `---\nname: debugger\n---\nRun node "${PLUGIN_ROOT}/dist/cli.js", ask dejabug:scout, see /dejabug:assess.\n`,
  'agents/scout.md': `---\nname: scout\n---\nRun node "${PLUGIN_ROOT}/dist/cli.js".\n`,
  'skills/recall/SKILL.md': '---\nname: recall\n---\nRecall.\n',
  'skills/recall/notes.txt': 'Notes.\n',
};

/** A project, and a package small enough to be installed hundreds of times. */
export function makeInstallSandbox(files = {}, options = { git: false }) {
  const box = makeSandbox(files, options);
  const packageRoot = path.join(box.root, 'package');
  put(packageRoot, SMALL_PACKAGE);
  const memory = (env) => openMemory({ ...box.context, packageRoot, env: { ...box.env, ...env } });
  return {
    ...box,
    packageRoot,
    memory,
    at: (name) => path.join(box.app, name),
    tree: () => treeOf(box.app),
    install: (more) => install(memory(), more),
    uninstall: (more, env) => uninstall(memory(env), more),
  };
}

/** Every file, folder and link under a folder, with modes and bytes. */
export function treeOf(folder, prefix = '') {
  const entries = fs.readdirSync(folder).flatMap((name) => {
    const file = path.join(folder, name);
    const stats = fs.lstatSync(file);
    if (name === '.git') return [];
    if (stats.isSymbolicLink()) return [[prefix + name, `-> ${fs.readlinkSync(file)}`]];
    if (stats.isFile()) return [[prefix + name, `${stats.mode.toString(8)} ${fs.readFileSync(file, 'latin1')}`]];
    return [[prefix + name, stats.mode.toString(8)], ...Object.entries(treeOf(file, `${prefix}${name}/`))];
  });
  return Object.fromEntries(entries);
}
