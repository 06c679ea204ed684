import { contextOf } from './context.js';
import { readLastWords } from './fallback.js';
import { relateFrames } from './frames.js';
import { fingerprintOf } from './identity.js';
import { kindOf } from './kind.js';
import { firstMatch } from './lines.js';
import type { ParsedError } from './reader.js';
import { type Reading, readText } from './reading.js';
import { NO_MESSAGE } from './stock.js';
import { namesOf, type TestResults } from './test-run.js';
import type { Failure, ReportedError } from './types.js';

/** Raise it when some output is read differently. The symptom of a record from an older parser is then read again. */
export const PARSER_VERSION = 2;

const FRAME_LIMIT = 100;
const CAUSE_LIMIT = 20;

interface Options {
  /** The project's folder. It may be another machine's, and need not occur in the text. */
  root: string;
}

/** The first failure in a tool's output, a test report or a pasted text, or nothing when no error is recognised. */
export function parseFailure(text: string, options: Options): Failure | undefined {
  return failuresIn(readText(text), options, 1)[0];
}

/** The failure in output that is known to have failed. Where no format is recognised, its most telling line. */
export function describeFailure(text: string, options: Options): Failure {
  const reading = readText(text);
  return failuresIn(reading, options, 1)[0] ?? guessFailure(reading, options);
}

/** A text, and every failure in it. */
export interface ParsedOutput {
  text: string;
  /** One for each failing test, or the one of other output. The first lists every failing test, a later one only its own. */
  failures: Failure[];
  /** What `describeFailure` gives, which is worked out only when it is needed. */
  describe(): Failure;
}

export function parseOutput(text: string, options: Options): ParsedOutput {
  const reading = readText(text);
  const failures = failuresIn(reading, options, Number.POSITIVE_INFINITY);
  let [first] = failures;
  const describe = () => {
    first ??= guessFailure(reading, options);
    return first;
  };
  return { text, failures, describe };
}

/** The first failure that is recognised, and the test results, from one reading of the whole text. */
export function readOutput(text: string, options: Options): { failure?: Failure; results?: TestResults } {
  const reading = readText(text, { isWhole: true });
  const { run } = reading;
  return { failure: failuresIn(reading, options, 1)[0], results: run && { tests: run.tests, counts: run.counts } };
}

function failuresIn({ lines, run, errors }: Reading, { root }: Options, limit: number): Failure[] {
  const failed = namesOf(run?.tests ?? [], 'failed');
  const unexplained: ParsedError[] = failed.slice(0, 1).map((test) => ({
    at: 0,
    test,
    kind: 'assertion_failure',
    error_type: null,
    message: NO_MESSAGE,
    frames: [],
  }));
  return (errors.length > 0 ? errors : unexplained).slice(0, limit).map((error, place) => {
    const own = failed.filter((name) => name === error.test);
    return toFailure(error, place === 0 ? [...new Set([...own, ...failed])] : own, lines, root);
  });
}

function guessFailure({ lines }: Reading, { root }: Options): Failure {
  return toFailure(readLastWords(lines), [], lines, root);
}

function toFailure(error: ParsedError, failing_tests: string[], lines: string[], root: string): Failure {
  const causes = error.causes?.slice(0, CAUSE_LIMIT) ?? [];
  // vitest and pytest say where they ran, which places output from another checkout.
  const announced = firstMatch(lines.slice(0, 50), /^(?: RUN {2}v[\d.]+|rootdir:) ([^,]+)/)?.groups[0] ?? '';
  const relate = relateFrames(
    [error, ...causes].flatMap(({ frames }) => frames),
    [root, announced],
  );
  const toError = ({ error_type, message, frames }: ReportedError): ReportedError => ({
    error_type,
    message,
    frames: frames.slice(0, FRAME_LIMIT).map(relate),
  });
  const context = contextOf(lines, error);
  const failure = { kind: error.kind ?? kindOf(error), ...toError(error), causes: causes.map(toError), failing_tests };
  const fingerprint = fingerprintOf({ ...failure, context });
  return { ...failure, fingerprint, ...(context && { context }), parser_version: PARSER_VERSION };
}
