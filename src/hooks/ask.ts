import { noteHostPrompt } from '../system/consent.js';
import type { Context } from '../system/context.js';
import type { HookEventOf } from './event.js';
import type { Reply } from './reply.js';

/** Flags that speak for the user, and what a yes means. hooks/ask.json matches the same names. */
const QUESTIONS = {
  '--accept-test-changes': 'this lets the fix change existing tests, and its proof will say that you agreed',
  '--from-user': 'this is stored as your own answer',
};

/** In the other modes the user has chosen never to be prompted. */
const PROMPTING_MODES = ['default', 'manual', 'acceptEdits', 'plan', 'auto'];

/** Has Claude Code ask the user, whatever rule would allow the command, so that a record can say that they agreed. */
export function askUser(context: Context, { host, command, mode }: HookEventOf<'before_command'>): Reply {
  const question = Object.entries(QUESTIONS).find(([flag]) => command.includes(` ${flag}`))?.[1];
  if (!/\bcli\.js|\bdejabug|\bdebug-mode/.test(command)) return {};
  // `codex exec` runs the command all the same when a hook says to ask.
  if (!question || host !== 'claude' || !PROMPTING_MODES.includes(mode)) return {};
  noteHostPrompt(context, command);
  return { permission: { decision: 'ask', reason: `dejabug: ${question}` } };
}
