/** The values of the `guard` setting. They stand apart from config.ts, whose schemas a hook cannot afford to load. */
export const GUARD_MODES = ['off', 'warn', 'strict'] as const;
export type GuardMode = (typeof GUARD_MODES)[number];
