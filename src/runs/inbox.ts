import fs from 'node:fs';
import path from 'node:path';
import { parseJson, readText, statIfPresent, writeAtomic } from '../system/files.js';
import { removeFile } from '../system/platform/retry.js';
import { redact, redactDeep } from '../system/redact.js';

/** The task is a subagent's first message, so it lies well within this many bytes of its transcript. */
const TRANSCRIPT_HEAD = 65_536;
const TASK = /Read ((?:[^"\\]|\\\\)+?\.md) and do what it asks/;

/** The file that holds a subagent's task. */
export function briefFile(runFolder: string, step: string): string {
  return path.join(runFolder, 'briefs', `${step}.md`);
}

/** What a subagent is started with. */
export function taskFor(runFolder: string, step: string): string {
  return `Read ${briefFile(runFolder, step)} and do what it asks.`;
}

/**
 * For the SubagentStop hook: saves a subagent's last message beside the brief that it was sent to read, so that the
 * main agent need not retype it. It runs nothing; `next` submits the reply.
 */
export function keepReply(transcript: string, message: string): void {
  const brief = TASK.exec(readHead(transcript))?.[1]?.replaceAll('\\\\', '\\');
  if (!brief || !statIfPresent(brief)) return;
  const [runFolder, step] = [path.dirname(path.dirname(brief)), path.basename(brief, '.md')];
  if (!statIfPresent(path.join(runFolder, 'events.jsonl'))) return;
  // Redacting JSON as text could cut one of its quotes.
  const value = parseJson(message.slice(message.indexOf('{'), message.lastIndexOf('}') + 1));
  writeAtomic(replyFile(runFolder, step), value === undefined ? redact(message) : JSON.stringify(redactDeep(value)));
}

/** Removes the reply that was saved for a step, and returns it. */
export function takeReply(runFolder: string, step: string): string | undefined {
  const file = replyFile(runFolder, step);
  const reply = readText(file);
  if (reply !== undefined) removeFile(file);
  return reply;
}

function replyFile(runFolder: string, step: string): string {
  return path.join(runFolder, 'briefs', `${step}.reply`);
}

function readHead(file: string): string {
  const descriptor = fs.openSync(file, 'r');
  try {
    const buffer = Buffer.alloc(TRANSCRIPT_HEAD);
    return buffer.toString('utf8', 0, fs.readSync(descriptor, buffer));
  } finally {
    fs.closeSync(descriptor);
  }
}
