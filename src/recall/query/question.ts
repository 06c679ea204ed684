import { type Signature, signatureOf } from '../../failure/compare.js';
import { condense } from '../../failure/condense.js';
import { type ParsedOutput, parseOutput } from '../../failure/parse.js';
import { TROUBLE } from '../../failure/stock.js';
import type { Failure } from '../../failure/types.js';
import { plainText } from '../../system/text.js';
import { tellsStory } from './analyze.js';

/** A symptom in words or a tool's output, perhaps parsed already, or a single failure. */
export type SearchInput = string | ParsedOutput | Failure;

export interface AskedFailure extends Signature {
  /** The test's name, if it is not the first that failed in its run. */
  laterTest?: string | undefined;
  /** Whether it is only a frame of a backtrace that shows no error and no source file. Different bugs share those. */
  isUnread?: boolean;
}

/** What is asked, before its words are looked at. This is enough to find the same failure. */
export interface Question {
  /** Empty when only a failure was given. */
  text: string;
  /** The first failure that a reader recognised. */
  failure: Failure | undefined;
  /** Every failure that is shown. For output in no known format, the best guess at one. */
  signatures: AskedFailure[];
  /** The names of the first failing tests. */
  tests: string[];
  /** Whether a person tells a story around the failure. */
  hasStory: boolean;
}

export function readQuestion(input: SearchInput, root: string): Question {
  if (typeof input !== 'string' && 'frames' in input)
    return { text: '', failure: input, signatures: [signatureOf(input)], tests: testsOf(input), hasStory: false };
  // A line of plain words is a description, and is spared the parser.
  if (typeof input === 'string' && /^[A-Za-z ]{0,300}$/.test(input))
    return { text: input.trim(), failure: undefined, signatures: [], tests: [], hasStory: false };

  const output = typeof input === 'string' ? parseOutput(input, { root }) : input;
  const text = plainText(condense(output.text)).trim();
  const [failure] = output.failures;
  const hasStory = tellsStory(text, failure);
  const shown = failure || hasStory ? output.failures : [output.describe()];
  const endsInFrame = /^#\d+ /.test(text.slice(text.lastIndexOf('\n') + 1));
  const signatures = shown.map((each, place) => ({
    ...signatureOf(each),
    laterTest: place > 0 ? each.failing_tests[0] : undefined,
    isUnread: !failure && endsInFrame && each.frames.length === 0 && !TROUBLE.test(each.message),
  }));
  return { text, failure, signatures, tests: testsOf(failure), hasStory };
}

/** Bounds the look-ups for a run in which hundreds of tests fail. */
const MOST_TESTS = 20;
const testsOf = (failure: Failure | undefined) => failure?.failing_tests.slice(0, MOST_TESTS) ?? [];
