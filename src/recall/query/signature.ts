import type { Signature } from '../../failure/compare.js';
import { identify } from '../../failure/identity.js';
import { describeFailure } from '../../failure/parse.js';

/** The fingerprint that a short text in no known format would have as the output of a failed command. */
export function lastWordsOf(text: string, root: string): string | undefined {
  if (text.trim() === '' || text.length > 1000) return undefined;
  const { fingerprint, isSpecific } = identify(describeFailure(text, { root }));
  return isSpecific ? fingerprint : undefined;
}

export function signatureKeys(signature: Signature | undefined): string[] {
  return signature ? [`failure ${signature.fingerprint}`, `error ${signature.error}`] : [];
}
