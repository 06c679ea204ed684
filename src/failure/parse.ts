import { readCrash } from './crash.js';
import { readEmbedded, readLastWords, readMention } from './fallback.js';
import { relateFrames } from './frames.js';
import { fingerprintOf } from './identity.js';
import { kindOf } from './kind.js';
import { firstMatch, toLines } from './lines.js';
import type { ParsedError } from './reader.js';
import { namesOf, readTestRun, type TestResults } from './test-results.js';
import type { Failure, ReportedError } from './types.js';

const FRAME_LIMIT = 100;
const CAUSE_LIMIT = 20;

interface Options {
  /** The project's folder. It may be another machine's, and need not occur in the text. */
  root: string;
}

/** The first failure in a tool's output or a pasted report, or nothing when no error is recognised. */
export function parseFailure(text: string, options: Options): Failure | undefined {
  return readOutput(text, options).failure;
}

/** The first failure that is recognised, and the test results, from one reading of the text. */
export function readOutput(text: string, { root }: Options): { failure?: Failure; results?: TestResults } {
  const lines = toLines(text);
  const { finding, failed, results } = recognise(lines);
  return { failure: finding && toFailure(finding, failed, rootsOf(lines, root)), results };
}

/** The failure in output that is known to have failed. Where no format is recognised, its most telling line. */
export function describeFailure(text: string, { root }: Options): Failure {
  const lines = toLines(text);
  const { finding, failed } = recognise(lines);
  return toFailure(finding ?? readLastWords(lines), failed, rootsOf(lines, root));
}

/** A runner's own report comes first, since tests print errors that they expect. */
function recognise(lines: string[]): { finding: ParsedError | undefined; failed: string[]; results?: TestResults } {
  const run = readTestRun(lines);
  const results = run && { tests: run.tests, counts: run.counts };
  const failed = namesOf(run?.tests ?? [], 'failed');
  const finding = run?.finding ?? readCrash(lines) ?? readEmbedded(lines) ?? readMention(lines);
  if (finding || failed.length === 0) return { finding, failed, results };
  return {
    finding: { at: 0, kind: 'assertion_failure', error_type: null, message: 'test failed', frames: [] },
    failed,
    results,
  };
}

/** vitest and pytest say where they ran, which places output from another checkout. */
function rootsOf(lines: string[], root: string): string[] {
  const announced = firstMatch(lines.slice(0, 50), /^(?: RUN {2}v[\d.]+|rootdir:) ([^,]+)/);
  return [root, announced?.groups[0] ?? ''];
}

function toFailure(finding: ParsedError, failed: string[], roots: string[]): Failure {
  const causes = finding.causes?.slice(0, CAUSE_LIMIT) ?? [];
  const relate = relateFrames(
    [finding, ...causes].flatMap(({ frames }) => frames),
    roots,
  );
  const toError = ({ error_type, message, frames }: ReportedError): ReportedError => ({
    error_type,
    message,
    frames: frames.slice(0, FRAME_LIMIT).map(relate),
  });
  const own = failed.filter((name) => name === finding.test);
  const failure = {
    kind: finding.kind ?? kindOf(finding),
    ...toError(finding),
    causes: causes.map(toError),
    failing_tests: [...new Set([...own, ...failed])],
  };
  return { ...failure, fingerprint: fingerprintOf(failure) };
}
