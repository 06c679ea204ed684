import path from 'node:path';
import { readRecord } from '../../execution/worktree/record.js';
import { partsOf } from '../../execution/worktree/run.js';
import { type Memory, openMemory } from '../../memory/location.js';
import type { Run, Tools } from '../../runs/flow.js';
import { findRun, listRuns, type RunLog } from '../../runs/log.js';
import { makeTools } from '../../runs/perform.js';
import { readState } from '../../runs/state.js';
import { findWorktree } from '../../runs/workspaces.js';
import { DejabugError } from '../../system/errors.js';
import { readText, writeAtomic } from '../../system/files.js';
import { scratchFolder } from '../../system/scratch.js';
import { withFlow } from '../registry.js';
import { handFlow } from './hand/flow.js';
import { TRACKS } from './ids.js';

export function isByHand({ flow }: Run): boolean {
  return flow === handFlow;
}

/** The runs of debug-mode, by hand or not, newest first. */
export function listDebugModeRuns(memory: Memory): Run[] {
  return listRuns(memory).filter(isDebugModeRun).map(withFlow);
}

interface Choice {
  name?: string;
  isProjectNamed: boolean;
}

export async function currentRun(memory: Memory, choice: Choice): Promise<Run> {
  const run = await findCurrentRun(memory, choice);
  if (run) return run;
  throw noRun(memory, `There is no debug-mode run in ${memory.project.root}.`);
}

/**
 * The run that a command is about: the one named, or the one whose worktree it is given in, or the project's newest.
 * Outside any repository it is the one that `init` made last, since most commands take no project.
 */
export async function findCurrentRun(memory: Memory, { name, isProjectNamed }: Choice): Promise<Run | undefined> {
  const run = name
    ? withFlow(findRun(memory, name))
    : ((await runOfWorktree(memory)) ??
      listDebugModeRuns(memory)[0] ??
      (memory.project.git || isProjectNamed ? undefined : lastInitialized(memory)));
  if (run && !isDebugModeRun(run)) throw noRun(memory, `${run.id} is no debug-mode run.`);
  return run;
}

export function noteInitialized({ memory, id }: Run): void {
  writeAtomic(lastFile(memory), id);
}

/** For work on a run from outside its driver. Progress and warnings go to the caller instead of the log. */
export function toolsOf(run: Run, signal = new AbortController().signal): Tools {
  const tools = makeTools(run, readState(run), { signal });
  return { ...tools, context: { ...run.memory.context, cwd: tools.context.cwd } };
}

function noRun({ context: { cli } }: Memory, message: string): DejabugError {
  return new DejabugError(
    message,
    `Start one with: ${cli} debug-mode run "SYMPTOM", or by hand with: ${cli} debug-mode init .`,
  );
}

function isDebugModeRun({ id }: RunLog): boolean {
  return id.startsWith('debug-mode-');
}

async function runOfWorktree({ context, project }: Memory): Promise<Run | undefined> {
  const top = project.git?.top;
  const record = top && readRecord(partsOf(top).container);
  if (!record) return undefined;
  for (const run of listDebugModeRuns(openMemory({ ...context, cwd: path.join(record.origin, record.folder) })))
    for (const track of TRACKS) if ((await findWorktree(toolsOf(run), track))?.path === top) return run;
  return undefined;
}

function lastInitialized(memory: Memory): Run | undefined {
  const id = readText(lastFile(memory));
  const run = id ? withFlow(findRun(memory, id)) : undefined;
  if (run) memory.context.progress(`Using run ${run.id} in ${run.memory.project.root}.`);
  return run;
}

function lastFile({ context }: Memory): string {
  return path.join(scratchFolder(context), 'debug-mode-last');
}
