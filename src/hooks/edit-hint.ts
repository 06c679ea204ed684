import type { Memory } from '../memory/location.js';
import { fileHistory, renderFileHistory } from '../recall/views/file-history.js';
import { isFirstTime } from './conversation.js';
import type { HookEventOf } from './event.js';

const MOST_FILES = 3;

/** The past incidents of the files that are about to be edited, once for each file. */
export async function editHint(memory: Memory, event: HookEventOf<'edit'>): Promise<string> {
  const hints: string[] = [];
  for (const name of event.files.slice(0, 30)) {
    const history = await fileHistory(memory, name, { forHook: true });
    if (history.incidents.length > 0 && isFirstTime(memory, event, `file ${history.file}`))
      hints.push(renderFileHistory(memory.context, history));
    if (hints.length === MOST_FILES) break;
  }
  return hints.join('\n');
}
