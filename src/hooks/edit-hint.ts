import type { Memory } from '../memory/location.js';
import { type FileHistory, fileHistory, renderFileHistory } from '../recall/views/file-history.js';
import { isFirstTime } from './conversation.js';
import type { HookEventOf } from './event.js';
import { isHookOn } from './parts.js';
import { joinTexts, type Reply } from './reply.js';
import { listWatches } from './watch.js';

/** A patch may name any number of files, and the host waits for the hook. */
const MOST_FILES = 30;
const MOST_HINTS = 3;

/** Before an edit: the guard's verdict on it, and the past incidents of its files, once for each file. */
export async function beforeEdit(memory: Memory, event: HookEventOf<'edit'>): Promise<Reply> {
  const histories: FileHistory[] = [];
  for (const name of event.files.slice(0, MOST_FILES))
    histories.push(await fileHistory(memory, name, { forHook: true }));
  const verdict = await askGuard(memory, event, histories).catch((error): Reply => {
    // The files' history is still worth telling.
    memory.context.warn(String(error?.stack));
    return {};
  });
  if (verdict.permission || !isHookOn(memory.context.env, 'edit')) return verdict;

  const hints: string[] = [];
  for (const history of histories) {
    if (hints.length < MOST_HINTS && history.incidents.length > 0 && isFirstTime(memory, event, `file ${history.file}`))
      hints.push(renderFileHistory(memory.context, history));
  }
  return { context: joinTexts(verdict.context, hints.join('\n')) };
}

async function askGuard(memory: Memory, event: HookEventOf<'edit'>, histories: FileHistory[]): Promise<Reply> {
  const watches = listWatches(memory, event);
  const hasProvenFix = histories.some(({ proven }) => proven.length > 0);
  if (watches.length === 0 && !hasProvenFix) return {};
  return (await import('./guard.js')).guardEdit(memory, event, { watches, hasProvenFix });
}
