import { refreshInstructions } from '../install/instructions.js';
import type { Memory } from '../memory/location.js';
import { summarize } from '../recall/views/summarize.js';
import { renderSessionContext } from '../recall/views/summary.js';
import { forgetHints, isUnanswered, sweepConversations } from './conversation.js';
import type { EventOf } from './event.js';

export async function sessionHint(memory: Memory, event: EventOf<'start'>): Promise<string> {
  if (event.isFresh) forgetHints(memory, event);
  // Now and then is enough, and keeps it out of the time that most starts take.
  if (Math.random() < 0.02) sweepConversations(memory, event);
  const summary = await summarize(memory, { forHook: true });
  try {
    refreshInstructions(memory, summary, { sparesTracked: true });
  } catch {
    // A CLAUDE.md that cannot be written must not cost the hint.
  }
  const hint = renderSessionContext(memory.context, summary);
  return hint && isUnanswered(memory, event) ? hint : '';
}
