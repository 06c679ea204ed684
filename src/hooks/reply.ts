import type { HookEvent } from './event.js';

/** What a hook answers. An empty reply prints nothing. */
export interface Reply {
  /** Added to the conversation, for the agent. Not for a stop, where it would force another turn. */
  context?: string;
  /** Decides a tool call in place of the user's permission rules. */
  permission?: { decision: 'allow' | 'deny' | 'ask'; reason: string };
  /** Keeps the agent from stopping, and tells it why. */
  block?: string;
  /** One line that the user sees, and the agent does not. */
  message?: string;
}

/** The reply as both hosts read it, or the empty string. */
export function formatReply({ name }: HookEvent, { context, permission, block, message }: Reply): string {
  const specific = {
    ...(context && { additionalContext: context }),
    ...(permission && { permissionDecision: permission.decision, permissionDecisionReason: permission.reason }),
  };
  const output = {
    ...((context || permission) && { hookSpecificOutput: { hookEventName: name, ...specific } }),
    ...(block && { decision: 'block', reason: block }),
    ...(message && { systemMessage: message }),
  };
  return Object.keys(output).length > 0 ? JSON.stringify(output) : '';
}

export function joinTexts(...texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join('\n\n');
}
