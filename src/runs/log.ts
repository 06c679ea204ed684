import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { tryGit } from '../git/command.js';
import { localFolder, type Memory, openMemory } from '../memory/location.js';
import { DejabugError } from '../system/errors.js';
import {
  appendJsonLine,
  listFolder,
  parseJson,
  randomSuffix,
  readJsonLines,
  readText,
  statIfPresent,
  writeAtomic,
} from '../system/files.js';
import { redactDeep } from '../system/redact.js';
import { scratchFolder } from '../system/scratch.js';
import { type EventOf, eventSchema, LOG_VERSION, type NewEvent, type RunEvent } from './events.js';

/** Where a run is stored. Everything that is known about the run is in its event log. */
export interface RunLog {
  id: string;
  folder: string;
  memory: Memory;
}

type Start = EventOf<'run_started'>;

export function createLog(
  memory: Memory,
  start: Pick<Start, 'flow' | 'title' | 'input' | 'options' | 'settings'>,
): RunLog {
  const { context, project } = memory;
  const time = new Date().toISOString().replace(/\D/g, '');
  const id = `${start.flow}-${time.slice(0, 8)}-${time.slice(8, 14)}-${randomSuffix(4)}`;
  const run = { id, folder: path.join(localFolder(memory, 'runs'), id), memory };
  keepInput(run, start.input);
  const cwd = path.relative(project.root, fs.realpathSync.native(context.cwd));
  appendEvent(run, { type: 'run_started', version: LOG_VERSION, root: project.root, cwd, ...start });
  return run;
}

export function appendEvent(run: RunLog, event: NewEvent): void {
  appendJsonLine(logFile(run), { at: Date.now(), ...redactDeep(event) });
}

/** Skips any line that is cut off or not understood. */
export function readEvents(run: RunLog): [Start, ...RunEvent[]] {
  const lines = readJsonLines(logFile(run));
  const version = z.safeParse(z.object({ version: z.number() }), lines[0]).data?.version ?? LOG_VERSION;
  if (version > LOG_VERSION)
    throw new DejabugError(`Run ${run.id} was written by a newer dejabug (log version ${version}).`, 'Update dejabug.');
  const [start, ...rest] = lines.flatMap((line) => z.safeParse(eventSchema, line).data ?? []);
  if (start?.type === 'run_started') return [start, ...rest];
  throw new DejabugError(`The first line of ${logFile(run)} is damaged.`, "Delete that run's folder.");
}

export function logFile(run: Pick<RunLog, 'folder'>): string {
  return path.join(run.folder, 'events.jsonl');
}

/** Exists if the user was asked to confirm that the reply to a step is their own. */
export function consentFile(run: Pick<RunLog, 'folder'>, step: string): string {
  return path.join(run.folder, 'consents', step);
}

/** A log names commands and holds patches, so one that arrived in a commit may be read, but is never carried out. */
export async function checkIsOwnRun(run: RunLog): Promise<void> {
  const { context, project } = run.memory;
  if (readNote(run.memory, run.id)?.root === project.root) return;
  const tracked = await tryGit(context, ['ls-files', '--', path.basename(logFile(run))], { cwd: run.folder });
  if (tracked.stdout.length > 0)
    throw new DejabugError(
      `Run ${run.id} came from a commit, so anyone who can commit may have written its commands.`,
      `Start a run of your own. To read this one: ${context.cli} inspect ${run.id}`,
    );
}

/** This project's runs, newest first. A damaged one is named in a warning. */
export function listRuns(memory: Memory, flow?: string): RunLog[] {
  const found = listFolder(path.join(memory.root, 'runs')).flatMap((id) => {
    const run = runAt(memory, id);
    try {
      const start = run && readEvents(run)[0];
      const isOurs = memory.mode === 'local' || start?.root === memory.project.root;
      return run && start && isOurs && start.flow === (flow ?? start.flow) ? { run, at: start.at } : [];
    } catch (error) {
      if (!(error instanceof DejabugError)) throw error;
      memory.context.warn(`${error.message} ${error.remedy}`);
      return [];
    }
  });
  return found.sort((a, b) => b.at - a.at).map(({ run }) => run);
}

/** A run by its id or a unique part of it, or else the newest. A whole id is found from any folder. */
export function findRun(memory: Memory, name?: string, flow?: string): RunLog {
  const { context } = memory;
  if (name && /^[\w-]+$/.test(name)) {
    const here = runAt(memory, name);
    const root = here ? undefined : readNote(memory, name)?.root;
    const run = root ? runAt(openMemory({ ...context, cwd: root }), name) : here;
    if (run) return run;
  }
  const [run, other] = listRuns(memory, flow).filter(({ id }) => id.includes(name ?? ''));
  if (run && !(name && other)) return run;
  if (other) throw new DejabugError(`"${name}" fits several runs.`, `Give a whole id from: ${context.cli} runs`);
  throw new DejabugError(
    `There is no ${name ? `run "${name}"` : `${flow ? `${flow} ` : ''}run yet`} in ${memory.project.root}.`,
    name ? `List the runs with: ${context.cli} runs` : `Start one; see: ${context.cli} ${flow ?? 'fix'} --help`,
  );
}

/** Notes the run's project, and its input if redaction would change that. */
export function keepInput({ memory, id }: RunLog, input: unknown): void {
  const hasSecret = JSON.stringify(redactDeep(input)) !== JSON.stringify(input);
  const note = { version: LOG_VERSION, root: memory.project.root, input: hasSecret ? input : undefined };
  writeAtomic(noteFile(memory, id), JSON.stringify(note), { mode: 0o600 });
}

/** The input as it was given, where redaction changed it: a command that holds a token must still run. */
export function unredactedInput(run: RunLog): unknown {
  return readNote(run.memory, run.id)?.input;
}

/** Deletes the unredacted input. Call it when the run can no longer be resumed. */
export function forgetSecrets({ memory, id }: RunLog): void {
  const note = readNote(memory, id);
  if (note?.input) writeAtomic(noteFile(memory, id), JSON.stringify({ ...note, input: undefined }), { mode: 0o600 });
}

function runAt(memory: Memory, id: string): RunLog | undefined {
  const run = { id, folder: path.join(memory.root, 'runs', id), memory };
  return statIfPresent(logFile(run)) && run;
}

const noteSchema = z.object({ version: z.number(), root: z.string(), input: z.optional(z.unknown()) });

function readNote(memory: Memory, id: string) {
  try {
    return z.safeParse(noteSchema, parseJson(readText(noteFile(memory, id)))).data;
  } catch {
    // A read-only sandbox cannot make the scratch folder, and looking at a run does not need it.
    return undefined;
  }
}

/** A run's note holds its project root and unredacted input, so it is kept private and outside the project. */
function noteFile(memory: Memory, id: string): string {
  return path.join(scratchFolder(memory.context), 'runs', `${id}.json`);
}
