import path from 'node:path';
import type { Failure } from '../failure/types.js';
import type { Memory } from '../memory/location.js';
import { checkKey, covers, settlesEdits } from '../mining/episodes/commands.js';
import { makeEditStep, makeRunStep } from '../mining/episodes/steps.js';
import { readToolEdits } from '../mining/episodes/tool-edits.js';
import { withIndex } from '../recall/index/open.js';
import { appendJsonLine, statIfPresent } from '../system/files.js';
import { projectPath } from '../system/paths.js';
import { removeFile } from '../system/platform/retry.js';
import { redact } from '../system/redact.js';
import { lastPassOf, notePass, startOf, stepsFile } from './conversation.js';
import type { HookEventOf } from './event.js';
import { isHookOn } from './parts.js';
import { joinTexts } from './reply.js';
import { listWatches, saveWatch, type Watch } from './watch.js';

/** Notes an edit that was made, in case it turns out to be a fix. */
export function captureEdit(memory: Memory, event: HookEventOf<'edited'>): void {
  for (const patch of readToolEdits(event.input, event.response)) {
    const file = projectPath(memory.project.root, path.resolve(event.cwd, patch.file));
    if (path.isAbsolute(file)) continue;
    const step = makeEditStep({ ...patch, file }, Date.now());
    // A private key is recognised only when its lines are seen together.
    const hunks = step.hunks.map((hunk) => ({ ...hunk, lines: redact(hunk.lines.join('\n')).split('\n') }));
    appendJsonLine(stepsFile(memory, event), { ...step, hunks });
  }
}

/** Logs a command that failed, and watches it from now on. `isRetry`: it had failed before, and was edited since. */
export async function captureFailure(
  memory: Memory,
  event: HookEventOf<'command'>,
  failure: Failure | undefined,
): Promise<{ watch?: Watch; isRetry?: boolean }> {
  const { step, key } = readRun(memory, event, true);
  const earlier = listWatches(memory, event).find((watch) => watch.key === key);
  if (!key) return {};
  appendJsonLine(stepsFile(memory, event), step);
  const { startWatch, wasEdited } = await import('./watch-failure.js');
  if (!earlier) return { watch: startWatch(memory, event, { key, step, failure }) };

  const laterFailures = [...new Set([...earlier.laterFailures, ...(failure?.failing_tests ?? [])])];
  const watch = { ...earlier, lastFailedAt: step.time, laterFailures, cheatedPass: undefined };
  saveWatch(watch);
  const isRetry = wasEdited(memory, event, earlier);
  if (isRetry && watch.recalled.length > 0 && failure?.fingerprint === watch.fingerprint)
    await (await import('./pass.js')).recordFailedFixes(memory, event, watch);
  return { watch, isRetry };
}

/** Logs a command that passed. If it had failed, this loads the code that judges the change and drafts the fix. */
export async function capturePass(memory: Memory, event: HookEventOf<'command'>): Promise<string> {
  const watches = listWatches(memory, event);
  const isCheck = settlesEdits(event.command);
  if (watches.length === 0 && !isCheck) return '';
  const { step, key } = readRun(memory, event, false);
  if (!key) return '';
  const ended = watches.filter((watch) => covers(key, watch.key));
  const verdict = ended.length > 0 ? await (await import('./pass.js')).judgePass(memory, event, { ended, step }) : '';
  if (verdict === undefined) {
    await captureFailure(memory, event, undefined);
    return '';
  }
  if (watches.length === 0) removeFile(stepsFile(memory, event));
  else if (ended.length === 0) appendJsonLine(stepsFile(memory, event), step);

  const since = Math.max(startOf(memory, event), lastPassOf(memory, event, key));
  notePass(memory, event, key);
  const files = isHookOn(memory.context.env, 'guard') ? await listFreshFixedFiles(memory, since) : [];
  return joinTexts(
    files.length > 0 ? await (await import('./guard.js')).guardShellEdits(memory, event, files) : '',
    verdict,
  );
}

function readRun(memory: Memory, event: HookEventOf<'command'>, hasFailed: boolean) {
  const run = makeRunStep({ ...event, cwd: event.folder, time: Date.now(), hasFailed }, memory.project.root);
  const step = { ...run, command: redact(run.command), ...(run.failure && { failure: redact(run.failure) }) };
  return { step, key: checkKey(step.command, step.folder) };
}

/** The files of the active, proven fixes that changed since a time. An edit through the shell may have undone a fix there. */
async function listFreshFixedFiles(memory: Memory, since: number): Promise<string[]> {
  if (!memory.roots.some(statIfPresent)) return [];
  const latest = await withIndex(memory, ({ manifest }) => manifest.latest, { forHook: true });
  const isFresh = (file: string) => (statIfPresent(`${memory.project.root}/${file}`)?.mtimeMs ?? 0) > since;
  return [...new Set(latest.flatMap(({ files, is_proven }) => (is_proven ? files : [])))].filter(isFresh);
}
