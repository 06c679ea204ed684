import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startCommand } from '../system/detach.js';
import { readText } from '../system/files.js';
import { isAlive } from '../system/platform/alive.js';
import { hasWork } from './drive.js';
import type { Run } from './flow.js';
import { isDriven } from './liveness.js';
import { appendEvent, checkIsOwnRun } from './log.js';
import { readState } from './state.js';

/** How long a driver may take to start. A loaded machine can need many seconds. */
const START_MS = 60_000;

/** Has a detached process drive the run, and returns once it does. If it dies first, the run ends with its output. */
export async function driveInBackground(run: Run): Promise<void> {
  const before = readState(run);
  if (isDriven(run) || !hasWork(run, before)) return;
  await checkIsOwnRun(run);
  const { context, project } = run.memory;
  const outputFile = path.join(run.folder, 'driver.log');
  const log = fs.openSync(outputFile, 'w');
  const args = ['resume', run.id, '--worker'];
  const pid = startCommand({ ...context, cwd: project.root }, args, { log });
  fs.closeSync(log);

  for (const deadline = Date.now() + START_MS; Date.now() < deadline; await sleep(30)) {
    const isGone = pid === undefined || !isAlive(pid);
    const state = readState(run);
    if (isDriven(run) || !hasWork(run, state)) return;
    if (isGone) break;
  }
  const said = readText(outputFile)?.trim().slice(-1500) || 'it said nothing';
  const reason = `The background process did not start: ${said}`;
  const ending = { status: 'tool_error', reason, remedy: 'Try it in the foreground.' } as const;
  appendEvent(run, { type: 'run_ended', ending });
}
