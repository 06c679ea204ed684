import * as z from 'zod/mini';

const REASONS = {
  credentials: 'it holds credentials',
  encrypted: 'git encrypts or filters it',
  ignored: 'git ignores it',
  untracked: 'it is untracked',
  outside: 'it is outside the checkout',
  unchecked: 'git could not say whether it is private',
  unrelated: 'it is untracked, and the fix does not need it',
};
export type LeftOutReason = keyof typeof REASONS;

/** A changed file whose content was kept out of a record. A later version may add reasons. */
export const leftOutSchema = z.looseObject({ file: z.string(), reason: z.string() });
export type LeftOut = z.output<typeof leftOutSchema>;

export function describeLeftOut({ file, reason }: LeftOut): string {
  return `${file} (${Object.hasOwn(REASONS, reason) ? REASONS[reason as LeftOutReason] : reason})`;
}
