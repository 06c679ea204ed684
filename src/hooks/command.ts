import type { Memory } from '../memory/location.js';
import { captureFailure, capturePass } from './capture.js';
import type { HookEventOf } from './event.js';
import { isHookOn } from './parts.js';
import { joinTexts } from './reply.js';
import { saveWatch } from './watch.js';

/** What to tell the agent after it ran a command. */
export async function afterCommand(memory: Memory, event: HookEventOf<'command'>): Promise<string> {
  const { env, warn } = memory.context;
  if (isOwnCommand(memory, event.command)) return '';
  const recall = mayHaveFailed(event) ? await import('./failure-hint.js') : undefined;
  const output = recall?.failureShownBy(memory, event);
  const isWatching = isHookOn(env, 'capture') || isHookOn(env, 'guard');
  if (!output && event.exit !== 'non_zero') return isWatching ? capturePass(memory, event) : '';

  // If the conversation's state cannot be written, a failure must still get its hint.
  const noted = isWatching
    ? await captureFailure(memory, event, output?.describe()).catch((error) => warn(String(error?.stack)))
    : undefined;
  if (!isHookOn(env, 'failure')) return '';
  const hint = output && (await recall?.failureHint(memory, event, output));
  const watch = noted?.watch;
  const fresh = hint?.shown.filter(({ id }) => !watch?.recalled.some((known) => known.id === id)) ?? [];
  if (watch && fresh.length > 0) saveWatch({ ...watch, recalled: [...watch.recalled, ...fresh] });
  // A compiler's message already says where the fault is.
  const isStuck = watch && noted?.isRetry && output?.describe().kind !== 'compile_error';
  return joinTexts(hint?.text, isStuck ? (await import('./why-offer.js')).offerWhy(memory, event, watch) : '');
}

/** dejabug's own commands print failures and matches already, so they get no hint. */
function isOwnCommand({ context }: Memory, command: string): boolean {
  const start = command.slice(0, 2000);
  return start.includes(`${context.cli} `) || /(?:dejabug.{0,80}cli\.js["']?|(?:^|[\s;&|])dejabug) [a-z]/.test(start);
}

/** A cheap test, so that the failure parser is not loaded for most passing commands. */
function mayHaveFailed({ exit, output }: HookEventOf<'command'>): boolean {
  if (exit !== 'unknown') return exit === 'non_zero';
  return TROUBLE.test(output.slice(-65_536).replace(NONE, ''));
}

const TROUBLE =
  /error|err!|fail|exception|traceback|panic|fatal|\bfault|abort|sanitizer|not ok|not found|no such|denied|expected|undefined|\bexit|timed out|[✖×✗✘❌]|\*\*\*|\w:\d+:\s?(?:\d+:|in )/i;
const NONE = /\b0 (?:errors?|fail\w*)|(?:fail\w*|errors?):? 0\b/gi;
