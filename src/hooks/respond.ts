import path from 'node:path';
import { openMemory } from '../memory/location.js';
import { type Context, makeContext } from '../system/context.js';
import { type HookEvent, readEvent } from './event.js';
import { type HookPart, isHookOn } from './parts.js';
import { formatReply, type Reply } from './reply.js';

/** What to print for a host's payload. */
export async function answer(payload: unknown, facts: Pick<Context, 'env' | 'packageRoot' | 'warn'>): Promise<string> {
  const event = readEvent(payload);
  return event ? formatReply(event, await respond(makeContext({ ...facts, cwd: path.resolve(event.cwd) }), event)) : '';
}

/** Answers an event. Each part's code is loaded only when it has work to do. */
export async function respond(context: Context, event: HookEvent): Promise<Reply> {
  const isOn = (part: HookPart) => isHookOn(context.env, part);
  const isWatching = isOn('capture') || isOn('guard');
  const memory = openMemory(context);
  switch (event.kind) {
    case 'start':
      return isOn('session') ? { context: await (await import('./session-hint.js')).sessionHint(memory, event) } : {};
    case 'tool':
      return isOn('allow') ? (await import('./allow.js')).allowTool(memory, event) : {};
    case 'edit':
      return isOn('edit') || isWatching ? (await import('./edit-hint.js')).beforeEdit(memory, event) : {};
    case 'edited':
      if (isWatching) (await import('./capture.js')).captureEdit(memory, event);
      return {};
    case 'before_command':
      return isOn('ask') ? (await import('./ask.js')).askUser(context, event) : {};
    case 'command':
      return { context: await (await import('./command.js')).afterCommand(memory, event) };
    case 'stop':
      if (/^dejabug[:-]/.test(event.agentType)) {
        (await import('../runs/inbox.js')).keepReply(event.agentTranscript, event.lastMessage);
        return {};
      }
      return isOn('guard') ? (await import('./stop.js')).beforeStop(memory, event) : {};
  }
}
