import type { Memory } from '../memory/location.js';
import { toReproduction } from '../mining/capture/reproduction.js';
import { relativePath } from '../system/paths.js';
import { topOf } from '../system/project.js';
import { isFirstTime } from './conversation.js';
import type { HookEvent } from './event.js';
import type { Watch } from './watch.js';

/** Offers `why` once for a command that has failed again after an edit. Offered sooner, it would only cost a turn. */
export function offerWhy(memory: Memory, event: HookEvent, watch: Watch): string {
  if (!isFirstTime(memory, event, `why ${watch.key} ${watch.failedAt}`)) return '';
  const { command, cwd } = toReproduction(watch, topOf(memory.project));
  const folder = relativePath(event.cwd, cwd);
  return [
    `dejabug: that command still fails after your edit. Before you guess again, see which functions the failing test runs, and their values${folder ? ` (run it in ${folder})` : ''}:`,
    `${memory.context.cli} why --cmd ${quoteCommand(command)}`,
  ].join('\n');
}

/** Quotes a line so that bash and PowerShell both pass it on unchanged. Where no form does, the agent has to fill it in. */
function quoteCommand(command: string): string {
  if (!/['"\n]/.test(command)) return `'${command}'`;
  const isPortable = !/[$`\\!\n]/.test(command) && !(command.includes("'") && command.includes('"'));
  return isPortable ? `"${command.replaceAll('"', "'")}"` : "'the failing command'";
}
