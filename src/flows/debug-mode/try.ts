import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { freePort } from '../../evidence/browser/server.js';
import { startCollector } from '../../evidence/probes/collector.js';
import { runInWorktree } from '../../execution/worktree/run.js';
import type { Run } from '../../runs/flow.js';
import { checkIsOwnRun } from '../../runs/log.js';
import { readState } from '../../runs/state.js';
import { viewRun } from '../../runs/view/read.js';
import { freshWorktree } from '../../runs/workspaces.js';
import { DejabugError } from '../../system/errors.js';
import type { ProcessOptions } from '../../system/process.js';
import { toolsOf } from './current.js';
import { STEPS, type TrackName } from './ids.js';
import { collectorsSchema, manualLog } from './repro/manual.js';
import { trackTree } from './trees.js';

interface TryOptions extends Pick<ProcessOptions, 'passThrough'> {
  /** Instead of the assessor's way to start the program. */
  command?: string;
  signal: AbortSignal;
}

const commandSchema = z.object({ command: z.string() });
const setupSchema = z.object({ setup: z.string() });

/** For a MANUAL reproduction: runs the track's copy of the program and collects its probes, until it ends or is aborted. */
export async function tryTrack(
  run: Run,
  track: TrackName,
  options: TryOptions,
): Promise<{ step: string; log: string }> {
  await checkIsOwnRun(run);
  const { signal, passThrough } = options;
  const tools = toolsOf(run, signal);
  const { context } = tools;
  const [view, state] = [viewRun(run), readState(run)];
  const step = view.waiting_for.find(({ step }) => step.startsWith(track) && step.endsWith('-try'))?.step;
  const url = z.safeParse(collectorsSchema, state.steps.get(STEPS.collectors.id)?.result).data?.collectors[track];
  if (!step || !url)
    throw new DejabugError(
      `Run ${run.id} is not waiting for you to try ${track}.`,
      `See what it needs with: ${context.cli} next ${run.id}`,
    );

  const setup = z.safeParse(setupSchema, state.start.input).data?.setup;
  const worktree = await freshWorktree(tools, track, (await trackTree(run, track)).tree, setup);
  const log = manualLog(run, step);
  fs.mkdirSync(path.dirname(log), { recursive: true });
  const { port, pathname } = new URL(url);
  const collector = await startCollector({ file: log, port: Number(port), route: pathname, idleMs: Infinity, signal });
  try {
    const command = options.command ?? z.safeParse(commandSchema, view.state.repro).data?.command;
    context.progress(`The files of ${track} are in ${worktree.root}`);
    if (command) {
      const env = { PORT: String(await freePort()), DEJABUG_PROBE_LOG: log, DEJABUG_PROBE_URL: url };
      context.progress(`Running, with PORT=${env.PORT}: ${command}`);
      await runInWorktree(worktree, command, { env, signal, passThrough, timeoutMs: Infinity });
    } else {
      context.progress(`Start the program there with DEJABUG_PROBE_LOG=${log}\nPress Ctrl-C here when you are done.`);
      await collector.done;
    }
  } finally {
    await collector.close();
  }
  return { step, log };
}
