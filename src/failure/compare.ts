import { isTestFile } from '../system/file-roles.js';
import { digest } from '../system/hash.js';
import { identify } from './identity.js';
import type { Test } from './runners/run.js';
import type { Failure } from './types.js';

/**
 * How alike two failures are, strongest first. Each caller chooses the grades that it accepts.
 * - `same`: one error, raised in one place.
 * - `same_test`: one test fails in both, perhaps with another error.
 * - `same_error`: one type and message, raised in different places.
 */
export type Grade = 'same' | 'same_test' | 'same_error' | 'different';

/** The part of a failure that the search index keeps. It names no tests, so it is never graded `same_test`. */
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

/** With the `tests` of its run, a failure's later failing tests are known by their files too. */
type Comparable = Signature | (Failure & { tests?: Test[] });

/** A shorter message, such as "not found", is shared by unrelated bugs. */
const SHORTEST_TELLING_MESSAGE = 12;

export function compareFailures(one: Comparable | undefined, other: Comparable | undefined): Grade {
  if (!one || !other) return 'different';
  const toSignature = (failure: Comparable) => ('frames' in failure ? signatureOf(failure) : failure);
  const [ours, theirs] = [toSignature(one), toSignature(other)];
  if (ours.fingerprint === theirs.fingerprint) return 'same';
  const otherTests = failedTestsOf(other);
  if (failedTestsOf(one).some((test) => otherTests.some((rival) => isSameTest(test, rival)))) return 'same_test';
  return ours.error === theirs.error ? 'same_error' : 'different';
}

/** The fingerprint is worked out afresh, so that a record from an earlier release is compared by today's rules. */
export function signatureOf(failure: Failure): Signature {
  const { fingerprint, type, message, place, isSpecific, isTelling } = identify(failure);
  return {
    fingerprint,
    isSpecific,
    error: digest(`${type}\n${message}`),
    saysMuch: message.length >= SHORTEST_TELLING_MESSAGE && isTelling,
    file: place.file || undefined,
    function: place.function || undefined,
  };
}

/** Tests in different files may share a name. A file that is not known contradicts nothing. */
export function isSameTest(one: Pick<Test, 'file' | 'name'>, other: Pick<Test, 'file' | 'name'>): boolean {
  return one.name === other.name && (!one.file || !other.file || one.file === other.file);
}

function failedTestsOf(failure: Comparable): Pick<Test, 'file' | 'name'>[] {
  if (!('frames' in failure)) return [];
  const reported = failure.tests?.filter(({ status }) => status === 'failed') ?? [];
  if (reported.some(({ file }) => file)) return reported;
  // The stack belongs to the first failing test, whose body is the outermost frame in a test file.
  const file = failure.frames.findLast((frame) => frame.in_project && isTestFile(frame.file))?.file;
  return failure.failing_tests.map((name, place) => ({ name, file: place === 0 ? file : undefined }));
}
