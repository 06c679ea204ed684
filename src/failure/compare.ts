import { isTestFile } from '../system/file-roles.js';
import { digest } from '../system/hash.js';
import { hashesOf } from './context.js';
import { identify } from './identity.js';
import type { Test } from './runners/run.js';
import type { Failure, OutputContext } from './types.js';

/**
 * How alike two failures are, strongest first. Each caller chooses the grades that it accepts.
 * - `same`: one error, raised in one place, with nothing to show that they are two bugs.
 * - `same_test`: one test fails in both, perhaps with another error.
 * - `same_error`: one type and message, raised in different places.
 */
type Grade = 'same' | 'same_test' | 'same_error' | 'different';

/** The part of a failure that the search index keeps. It lists no tests, so it is never graded `same_test`. */
export interface Signature {
  fingerprint: string;
  /** The same for one error that is raised in one place. */
  site: string;
  /** Hashes of the message's later lines, and of the nearest callers. */
  details?: string;
  callers?: string;
  /** Hashes of the failing test's name, and of its file's. */
  test?: string;
  testFile?: string;
  /** A hash of the name of the script whose body led to the place. */
  script?: string;
  context?: OutputContext;
  /** Whether the fingerprint can stand for one bug. */
  isSpecific: boolean;
  /** The same for one type and message, wherever it was raised. */
  error: string;
  /** Whether the type and message tell something even without a place. */
  saysMuch: boolean;
  file?: string;
  function?: string;
}

/**
 * How far two failures with one site agree in the rest, best first.
 * - `identical`: the same test and callers.
 * - `compatible`: one shows a test or callers that the other does not, as a test does beside a production log.
 * - `other_route`: another test or other callers led to the place.
 * - `other_text`: the rest of the message, or of the output, differs.
 */
type Agreement = 'identical' | 'compatible' | 'other_route' | 'other_text';

/** With the `tests` of its run, a failure's later failing tests are known by their files too. */
type Comparable = Signature | (Failure & { tests?: Test[] });

/** A shorter message, such as "not found", is shared by unrelated bugs. */
const SHORTEST_TELLING_MESSAGE = 12;

export function compareFailures(one: Comparable | undefined, other: Comparable | undefined): Grade {
  if (!one || !other) return 'different';
  const toSignature = (failure: Comparable) => ('frames' in failure ? signatureOf(failure) : failure);
  const [ours, theirs] = [toSignature(one), toSignature(other)];
  const agreement = agreementOf(ours, theirs);
  if (agreement === 'identical' || agreement === 'compatible') return 'same';
  const otherTests = failedTestsOf(other);
  if (failedTestsOf(one).some((test) => otherTests.some((rival) => isSameTest(test, rival)))) return 'same_test';
  return ours.error === theirs.error ? 'same_error' : 'different';
}

/** Nothing when the failures differ in their error or their place. */
export function agreementOf(one: Signature, other: Signature): Agreement | undefined {
  // Rust names functions only under RUST_BACKTRACE, so the site leaves them out, and they count when both are known.
  if (one.site !== other.site || (one.function && other.function && one.function !== other.function)) return undefined;
  if (contradict(one.details, other.details) || differInContext(one, other)) return 'other_text';
  const parts = ['callers', 'test', 'testFile', 'script'] as const;
  if (parts.some((part) => contradict(one[part], other[part]))) return 'other_route';
  return one.callers === other.callers && one.test === other.test && one.script === other.script
    ? 'identical'
    : 'compatible';
}

/** Output can be cut or more verbose, so two lists contradict each other only when each has what the other lacks. */
function contradict(one: string | undefined, other: string | undefined): boolean {
  return lacks(one, other) && lacks(other, one);
}

function lacks(list = '', wanted = ''): boolean {
  return wanted.split(' ').some((hash) => !list.includes(hash));
}

function differInContext(one: Signature, other: Signature): boolean {
  // A runner's report of one test has no context, and needs none.
  if ([one, other].some(({ context, test }) => test && !context)) return false;
  const [ours, theirs] = [one, other].map(({ context }) => Object.values(context ?? {}).join(' '));
  if (lacks(ours, other.context?.key) || lacks(theirs, one.context?.key)) return true;
  return lacks(ours, other.context?.near) && lacks(theirs, one.context?.near);
}

/** The fingerprint is worked out afresh, so that a record from an earlier release is compared by today's rules. */
export function signatureOf(failure: Failure): Signature {
  const { fingerprint, site, details, route, type, message, place, isSpecific, isTelling } = identify(failure);
  return {
    fingerprint,
    site,
    details: hashesOf(details) || undefined,
    callers: hashesOf(route.callers) || undefined,
    test: hashesOf([route.test]) || undefined,
    testFile: hashesOf([route.testFile]) || undefined,
    script: hashesOf([route.script]) || undefined,
    context: failure.context,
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
