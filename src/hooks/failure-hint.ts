import { describeFailure } from '../failure/parse.js';
import { showsFailure } from '../failure/shows-failure.js';
import type { Failure } from '../failure/types.js';
import type { Memory } from '../memory/location.js';
import { search } from '../recall/search.js';
import { renderHint } from '../recall/views/render.js';
import { isFirstTime } from './conversation.js';
import type { HookEventOf } from './event.js';

/** The failure that a command shows, also when a pipe or the host hid its exit code. */
export function failureShownBy(memory: Memory, { exit, output, command }: HookEventOf<'command'>): Failure | undefined {
  const hasFailed = exit === 'non_zero' ? output.trim() !== '' : exit === 'unknown' && showsFailure(output, command);
  return hasFailed ? describeFailure(output, { root: memory.project.root }) : undefined;
}

export async function failureHint(memory: Memory, event: HookEventOf<'command'>, failure: Failure): Promise<string> {
  const hint = renderHint(
    memory.context,
    await search(memory, failure, { limit: 3, forHook: true, stopsAtSame: true }),
  );
  return hint && isFirstTime(memory, event, `failure ${failure.fingerprint}`) ? hint : '';
}
