// A throwaway project with an environment built from nothing, for the scripts that start whole processes.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
export const HOOK = fileURLToPath(new URL('../dist/hook.js', import.meta.url));

/** In `folder` if one is given, which may hold the project of an earlier run. */
export function makeScratch(folder) {
  if (folder) fs.mkdirSync(folder, { recursive: true });
  const root = fs.realpathSync(folder || fs.mkdtempSync(path.join(os.tmpdir(), 'dejabug-bench-')));
  const [cwd, HOME, TMPDIR] = ['app', 'home', 'tmp'].map((name) => path.join(root, name));
  for (const place of [cwd, HOME, TMPDIR]) fs.mkdirSync(place, { recursive: true });
  const env = { PATH: process.env.PATH, HOME, TMPDIR };
  execFileSync('git', ['init', '-q'], { cwd, env });
  return {
    root,
    cwd,
    env,
    store: path.join(cwd, '.claude', 'memory'),
    remove: () => fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 }),
  };
}

/** Flags for Node that make it end its stderr with what the process cost. */
export const WITH_USAGE = [
  '--import',
  'data:text/javascript,process.on("exit",()=>console.error("usage",JSON.stringify({...process.resourceUsage(),wall:process.uptime()})))',
];

export function usageOf(stderr) {
  const { userCPUTime, systemCPUTime, maxRSS, wall } = JSON.parse(stderr.trimEnd().split('usage ').at(-1));
  const [cpu, seconds] = [(userCPUTime + systemCPUTime) / 1e6, wall].map((time) => Number(time.toFixed(2)));
  return { 'CPU s': cpu, 'wall s': seconds, MB: Math.round(maxRSS / 1024) };
}
