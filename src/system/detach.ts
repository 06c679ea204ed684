import { spawn } from 'node:child_process';
import path from 'node:path';
import type { Context } from './context.js';

/**
 * Starts a Node script that outlives this process, and returns its id. `log` is an open descriptor for its output.
 * Kept apart from process.ts because a hook cannot afford to load execa.
 */
function startDetached(context: Context, args: string[], options: { log?: number } = {}): number | undefined {
  const output = options.log ?? 'ignore';
  const child = spawn(process.execPath, args, {
    cwd: context.cwd,
    env: context.env,
    detached: true,
    windowsHide: true,
    stdio: ['ignore', output, output],
  });
  // A failed start shows as a missing id.
  child.on('error', () => {}).unref();
  return child.pid;
}

/** Work that is too slow to wait for. src/worker/main.ts does it. */
export type Job =
  { name: 'update-index'; shared: boolean } | { name: 'list-renames' } | { name: 'remove'; folder: string };

export function startJob(context: Context, job: Job): void {
  startDetached(context, [path.join(context.packageRoot, 'dist', 'worker.js'), JSON.stringify(job)]);
}

/** Starts one of our own CLI commands as a detached process. */
export function startCommand(context: Context, args: string[], options: { log?: number } = {}): number | undefined {
  return startDetached(context, [path.join(context.packageRoot, 'dist', 'cli.js'), ...args], options);
}
