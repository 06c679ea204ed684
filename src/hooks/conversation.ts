import fs from 'node:fs';
import path from 'node:path';
import type { Memory } from '../memory/location.js';
import { errorCode } from '../system/errors.js';
import { appendJsonLine, listFolder, readJsonLines, readText, statIfPresent, writeAtomic } from '../system/files.js';
import { digest } from '../system/hash.js';
import { removeFile, removeFolder } from '../system/platform/retry.js';
import { scratchFolder } from '../system/scratch.js';
import { DAY_MS } from '../system/units.js';
import { textAt } from '../system/values.js';
import type { HookEvent } from './event.js';

const KEPT_MS = 7 * DAY_MS;

const folders = new WeakMap<HookEvent, string>();

/** Where a conversation's state is kept, outside the project. The folder may not exist yet. */
export function conversationFolder(memory: Memory, event: HookEvent): string {
  const folder =
    folders.get(event) ??
    path.join(scratchFolder(memory.context), 'conversations', digest(`${event.session}\n${memory.project.root}`));
  folders.set(event, folder);
  return folder;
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

/**
 * True only the first time in a conversation, whoever asks and whatever was compacted. Unlike a hint, what depends on
 * this must never repeat, so it is false when there is nowhere to keep state.
 */
export function claim(memory: Memory, event: HookEvent, subject: string): boolean {
  try {
    const file = stateFile(memory, event, 'claims', subject);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, '', { flag: 'wx' });
    return true;
  } catch {
    return false;
  }
}

export function isClaimed(memory: Memory, event: HookEvent, subject: string): boolean {
  return fs.existsSync(stateFile(memory, event, 'claims', subject));
}

/** Says that the next stop of this agent, and that of the main one, have something to check. */
export function setPending(memory: Memory, event: HookEvent): void {
  for (const agent of new Set(['', event.agent])) writeAtomic(stateFile(memory, event, 'pending', agent), '');
}

export function isPending(memory: Memory, event: HookEvent): boolean {
  return fs.existsSync(stateFile(memory, event, 'pending', event.agent));
}

export function clearPending(memory: Memory, event: HookEvent): void {
  removeFile(stateFile(memory, event, 'pending', event.agent));
}

/** Notes that the agent was asked to prove a draft, for a stop to check. */
export function noteRequest(memory: Memory, event: HookEvent, id: string): void {
  appendJsonLine(stateFile(memory, event, 'requests', ''), { id, agent: event.agent });
  setPending(memory, event);
}

export function listRequests(memory: Memory, event: HookEvent): { id: string; agent: string }[] {
  const lines = readJsonLines(stateFile(memory, event, 'requests', ''));
  return lines.map((line) => ({ id: textAt(line, 'id'), agent: textAt(line, 'agent') }));
}

/** The log of the conversation's edits and commands. Hooks run concurrently, so they only append to it. */
export function stepsFile(memory: Memory, event: HookEvent): string {
  return path.join(conversationFolder(memory, event), 'steps.v1.jsonl');
}

/** When the conversation began, or 0 if that is unknown. */
export function startOf(memory: Memory, event: HookEvent): number {
  return (statIfPresent(event.transcript) ?? statIfPresent(conversationFolder(memory, event)))?.birthtimeMs ?? 0;
}

export function notePass(memory: Memory, event: HookEvent, key: string): void {
  writeAtomic(stateFile(memory, event, 'passes', key), '');
}

/** When the check with this key last passed, or 0. */
export function lastPassOf(memory: Memory, event: HookEvent, key: string): number {
  return statIfPresent(stateFile(memory, event, 'passes', key))?.mtimeMs ?? 0;
}

/** After compaction the hints that were given are gone from the conversation. */
export function forgetHints(memory: Memory, event: HookEvent): void {
  removeFolder(path.join(conversationFolder(memory, event), 'told'));
}

export function sweepConversations(memory: Memory, event: HookEvent): void {
  const parent = path.dirname(conversationFolder(memory, event));
  for (const folder of listFolder(parent).map((name) => path.join(parent, name))) {
    if (Date.now() - (statIfPresent(folder)?.mtimeMs ?? Date.now()) > KEPT_MS) removeFolder(folder);
  }
}

function stateFile(memory: Memory, event: HookEvent, kind: string, subject: string): string {
  return path.join(conversationFolder(memory, event), kind, digest(subject));
}

function markerFile(memory: Memory, event: HookEvent, subject: string): string {
  const name = `${event.agent}\n${subject}`;
  return event.kind === 'start'
    ? path.join(conversationFolder(memory, event), digest(name))
    : stateFile(memory, event, 'told', name);
}
