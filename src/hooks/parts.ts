import type { Environment } from '../system/context.js';

/** The names that `DEJABUG_HOOKS_OFF` takes. */
export const HOOK_PARTS = ['session', 'edit', 'failure', 'capture', 'guard', 'allow', 'ask', 'all'] as const;
export type HookPart = (typeof HOOK_PARTS)[number];

export function isHookOn(env: Environment, part: HookPart): boolean {
  return !switchedOff(env).some((name) => name === part || name === 'all');
}

export function unknownHookParts(env: Environment): string[] {
  return switchedOff(env).filter((name) => !HOOK_PARTS.some((part) => part === name));
}

const switchedOff = (env: Environment) => env.DEJABUG_HOOKS_OFF?.toLowerCase().match(/[^\s,]+/g) ?? [];
