import { refreshInstructions } from '../install/instructions.js';
import type { Memory } from '../memory/location.js';
import { withView } from '../recall/views/open.js';
import { renderSessionContext, summarize } from '../recall/views/summary.js';
import { forgetHints, isUnanswered, sweepConversations } from './conversation.js';
import type { HookEventOf } from './event.js';

/** Old conversations' state is deleted at one start in fifty, so that most starts stay quick. */
const SWEEP_CHANCE = 0.02;

export async function sessionHint(memory: Memory, event: HookEventOf<'start'>): Promise<string> {
  if (event.isFresh) forgetHints(memory, event);
  if (Math.random() < SWEEP_CHANCE) sweepConversations(memory, event);
  const summary = await withView(memory, summarize, { forHook: true });
  try {
    refreshInstructions(memory, summary, { sparesTracked: true });
  } catch {
    // Give the hint even if CLAUDE.md cannot be written.
  }
  const hint = renderSessionContext(memory.context, summary);
  return hint && isUnanswered(memory, event) ? hint : '';
}
