import type { Memory } from '../memory/location.js';
import { isPending } from './conversation.js';
import type { HookEventOf } from './event.js';
import type { Reply } from './reply.js';
import { listWatches, saveWatch, stampFiles, type Watch } from './watch.js';

/** Most stops end here. The guard is loaded only if it has a finding to check, or a failing test's file has changed. */
export async function beforeStop(memory: Memory, event: HookEventOf<'stop'>): Promise<Reply> {
  const watches = listWatches(memory, event);
  const hasChanged = ({ testFiles }: Watch) =>
    Object.entries(stampFiles(memory, Object.keys(testFiles))).some(([file, time]) => time !== testFiles[file]);
  if (isPending(memory, event) || (!event.agent && watches.some(hasChanged)))
    return (await import('./guard.js')).guardStop(memory, event, watches);
  for (const watch of watches) if (!event.agent && !watch.isIdle) saveWatch({ ...watch, isIdle: true });
  return {};
}
