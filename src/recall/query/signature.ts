import { identify } from '../../failure/identity.js';
import { describeFailure } from '../../failure/parse.js';
import type { Failure } from '../../failure/types.js';
import { digest } from '../../system/hash.js';

/** What a failure is compared by. */
export interface Signature {
  fingerprint: string;
  /** Whether the fingerprint can stand for one bug. */
  isSpecific: boolean;
  /** The same for one type and message, wherever it was raised. */
  error: string;
  /** Whether the type and message tell something even without a place. */
  saysMuch: boolean;
  file?: string;
  function?: string;
}

/** The fingerprint is worked out afresh, so that a record from an earlier release is compared by today's rules. */
export function signatureOf(failure: Failure): Signature {
  const { fingerprint, type, message, place, isSpecific, isTelling } = identify(failure);
  return {
    fingerprint,
    isSpecific,
    error: digest(`${type}\n${message}`),
    saysMuch: message.length >= 12 && isTelling,
    file: place.file || undefined,
    function: place.function || undefined,
  };
}

/** The fingerprint that a short text in no known format would have as the output of a failed command. */
export function lastWordsOf(text: string, root: string): string | undefined {
  if (text.trim() === '' || text.length > 1000) return undefined;
  const { fingerprint, isSpecific } = identify(describeFailure(text, { root }));
  return isSpecific ? fingerprint : undefined;
}

export function signatureKeys(signature: Signature | undefined): string[] {
  return signature ? [`failure ${signature.fingerprint}`, `error ${signature.error}`] : [];
}
