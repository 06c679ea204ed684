// The whole prover, through the command line, on a scratch checkout.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { CLI, makeScratch } from '../scratch.mjs';
import { checkOut, linkModules } from './cases.mjs';

export function verifyCase(clone, entry, { cli = CLI, commits }) {
  const { root, env, remove } = makeScratch();
  try {
    const cwd = path.join(root, 'checkout');
    fs.mkdirSync(cwd);
    checkOut(clone, cwd, entry);
    const modules = entry.modules ? path.resolve(commits, '..', entry.modules) : path.join(clone, 'node_modules');
    linkModules(modules, cwd);
    const offline = { GOPROXY: 'off', npm_config_offline: 'true', npm_config_update_notifier: 'false' };
    const { stdout, stderr } = spawnSync(process.execPath, [cli, 'verify', '--json', '--cmd', entry.command], {
      cwd,
      env: { ...env, ...offline, GOCACHE: process.env.GOCACHE },
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    const { status = 'error', reason = stderr, warnings = [] } = JSON.parse(stdout || '{}');
    // A warning with no line, such as that no suite ran, does not point at the change.
    const located = warnings.filter(({ line }) => line).map(({ rule, file, line }) => `${rule} ${file}:${line}`);
    if (status !== 'proven') return { status, notes: reason.split('\n').slice(0, 3) };
    return { status: located.length > 0 ? 'proven with a warning' : status, notes: located };
  } finally {
    remove();
  }
}
