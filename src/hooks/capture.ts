import fs from 'node:fs';
import path from 'node:path';
import type { Memory } from '../memory/location.js';
import { checkKey, covers, settlesEdits } from '../mining/episodes/commands.js';
import { makeEditStep, makeRunStep } from '../mining/episodes/steps.js';
import { readToolEdits } from '../mining/episodes/tool-edits.js';
import { appendJsonLine, readText, statIfPresent, writeAtomic } from '../system/files.js';
import { projectPath } from '../system/paths.js';
import { redact, redactDeep } from '../system/redact.js';
import { conversationFolder } from './conversation.js';
import type { HookEvent, HookEventOf } from './event.js';

/** Notes an edit that was made, in case it turns out to be a fix. */
export function captureEdit(memory: Memory, event: HookEventOf<'edited'>): string {
  for (const patch of readToolEdits(event.input, event.response)) {
    const file = projectPath(memory.project.root, path.resolve(event.cwd, patch.file));
    if (path.isAbsolute(file)) continue;
    const step = makeEditStep({ ...patch, file }, Date.now());
    // A private key is recognised only when its lines are seen together.
    const hunks = step.hunks.map((hunk) => ({ ...hunk, lines: redact(hunk.lines.join('\n')).split('\n') }));
    appendJsonLine(stateFiles(memory, event).steps, { ...step, hunks });
  }
  return '';
}

/**
 * Logs a command. When it passes after failing, this loads the drafting code and may return a request for the cause.
 */
export async function captureCommand(
  memory: Memory,
  event: HookEventOf<'command'>,
  hasFailed: boolean,
): Promise<string> {
  const { steps, failing } = stateFiles(memory, event);
  if (!hasFailed && !statIfPresent(steps)) return '';
  const seen = makeRunStep({ ...event, time: Date.now(), hasFailed }, memory.project.root);
  const open = (readText(failing) ?? '').split('\n').filter(Boolean);
  if (!hasFailed && open.length === 0) {
    if (settlesEdits(seen.command)) fs.rmSync(steps, { force: true });
    return '';
  }
  const step = redactDeep(seen);
  const key = checkKey(step.command, step.folder);
  if (!key) return '';
  const endsFailure = !hasFailed && open.some((other) => covers(key, other));
  const drafting = endsFailure ? await import('./capture-hint.js') : undefined;
  if (drafting?.isStillFailing(memory, event, steps)) return captureCommand(memory, event, true);
  appendJsonLine(steps, step);
  if (hasFailed && !open.includes(key)) fs.appendFileSync(failing, `${key}\n`);
  if (!drafting) return '';
  const stillOpen = open.flatMap((other) => (covers(key, other) ? [] : `${other}\n`));
  return drafting.askForCause(memory, event, steps).finally(() => writeAtomic(failing, stillOpen.join('')));
}

/**
 * `steps` logs the conversation's edits and commands; hooks run concurrently, so they only append to it. `failing`
 * lists the key of each command that is still failing.
 */
function stateFiles(memory: Memory, event: HookEvent) {
  const folder = conversationFolder(memory, event);
  return { steps: path.join(folder, 'steps.v1.jsonl'), failing: path.join(folder, 'failing.v1') };
}
