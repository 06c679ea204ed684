import { openMemory } from '../memory/location.js';
import type { Context } from '../system/context.js';
import type { HookEvent, HookEventOf } from './event.js';
import { type HookPart, isHookOn } from './parts.js';
import type { Reply } from './reply.js';

/** Answers an event. Each part's code is loaded only when it has work to do. */
export async function respond(context: Context, event: HookEvent): Promise<Reply> {
  const isOn = (part: HookPart) => isHookOn(context.env, part);
  const memory = openMemory(context);
  switch (event.kind) {
    case 'start':
      return isOn('session') ? { context: await (await import('./session-hint.js')).sessionHint(memory, event) } : {};
    case 'tool':
      return isOn('allow') ? (await import('./allow.js')).allowTool(memory, event) : {};
    case 'edit':
      return isOn('edit') ? { context: await (await import('./edit-hint.js')).editHint(memory, event) } : {};
    case 'edited':
      if (isOn('capture')) (await import('./capture.js')).captureEdit(memory, event);
      return {};
    case 'before_command':
      return isOn('ask') ? (await import('./ask.js')).askUser(context, event) : {};
    case 'command': {
      if (isOwnCommand(event.command)) return {};
      const recall = mayHaveFailed(event) ? await import('./failure-hint.js') : undefined;
      const failure = recall?.failureShownBy(memory, event);
      const hasFailed = failure !== undefined || event.exit === 'non_zero';
      const capture = async () => (await import('./capture.js')).captureCommand(memory, event, hasFailed);
      // If capture cannot write its state, a failure must still get its hint.
      const request = isOn('capture') ? await capture().catch((error) => (hasFailed ? '' : Promise.reject(error))) : '';
      return {
        context: recall && failure && isOn('failure') ? await recall.failureHint(memory, event, failure) : request,
      };
    }
    case 'stop':
      if (/^dejabug[:-]/.test(event.agentType)) {
        (await import('../runs/inbox.js')).keepReply(event.agentTranscript, event.lastMessage);
        return {};
      }
      return {};
  }
}

/** dejabug's own commands print failures and matches already, so they get no hint. */
function isOwnCommand(command: string): boolean {
  return /(?:dejabug.{0,80}cli\.js["']?|(?:^|[\s;&|])dejabug) [a-z]/.test(command.slice(0, 2000));
}

/** A cheap test, so that the failure parser is not loaded for most passing commands. */
function mayHaveFailed({ exit, output }: HookEventOf<'command'>): boolean {
  if (exit !== 'unknown') return exit === 'non_zero';
  return TROUBLE.test(output.slice(-65_536).replace(NONE, ''));
}

const TROUBLE =
  /error|err!|fail|exception|traceback|panic|fatal|\bfault|abort|sanitizer|not ok|not found|no such|denied|expected|undefined|\bexit|timed out|[✖×✗✘❌]|\*\*\*|\w:\d+:\s?(?:\d+:|in )/i;
const NONE = /\b0 (?:errors?|fail\w*)|(?:fail\w*|errors?):? 0\b/gi;
