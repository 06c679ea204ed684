import fs from 'node:fs';
import path from 'node:path';
import type { Memory } from '../memory/location.js';
import { errorCode } from '../system/errors.js';
import { listFolder, readText, statIfPresent } from '../system/files.js';
import { digest } from '../system/hash.js';
import { scratchFolder } from '../system/scratch.js';
import { DAY_MS } from '../system/units.js';
import type { HookEvent } from './event.js';

const KEPT_MS = 7 * DAY_MS;

/** Where a conversation's state is kept, outside the project. The folder may not exist yet. */
export function conversationFolder(memory: Memory, { session }: HookEvent): string {
  return path.join(scratchFolder(memory.context), 'conversations', digest(`${session}\n${memory.project.root}`));
}

/**
 * True only the first time that a conversation is to be told about `subject`, even when two hooks ask at once. A
 * subagent has seen nothing of its parent's conversation, so it is told again.
 */
export function isFirstTime(memory: Memory, event: HookEvent, subject: string): boolean {
  if (!event.session) return true;
  try {
    const file = markerFile(memory, event, subject);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, memory.context.packageRoot, { flag: 'wx' });
    return true;
  } catch (error) {
    // With nowhere to keep state, a repeated hint is better than none.
    return errorCode(error) !== 'EEXIST';
  }
}

/**
 * For an event that repeats, such as a session start: false only if another installation of dejabug has answered it.
 */
export function isUnanswered(memory: Memory, event: HookEvent): boolean {
  // The transcript grows between two events, so its size tells one from the next.
  const subject = `${event.name} ${statIfPresent(event.transcript)?.size}`;
  return (
    isFirstTime(memory, event, subject) || readText(markerFile(memory, event, subject)) === memory.context.packageRoot
  );
}

/** After compaction the hints that were given are gone from the conversation. */
export function forgetHints(memory: Memory, event: HookEvent): void {
  fs.rmSync(path.join(conversationFolder(memory, event), 'told'), { recursive: true, force: true });
}

export function sweepConversations(memory: Memory, event: HookEvent): void {
  const parent = path.dirname(conversationFolder(memory, event));
  for (const folder of listFolder(parent).map((name) => path.join(parent, name))) {
    if (Date.now() - (statIfPresent(folder)?.mtimeMs ?? Date.now()) > KEPT_MS)
      fs.rmSync(folder, { recursive: true, force: true });
  }
}

function markerFile(memory: Memory, event: HookEvent, subject: string): string {
  return path.join(
    conversationFolder(memory, event),
    event.kind === 'start' ? '' : 'told',
    digest(`${event.agent}\n${subject}`),
  );
}
