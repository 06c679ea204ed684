import { type Signature, signatureOf } from '../../failure/compare.js';
import { hashesOfLines } from '../../failure/context.js';
import { PARSER_VERSION, type ParsedOutput, parseOutput } from '../../failure/parse.js';
import type { Failure } from '../../failure/types.js';
import type { Incident } from '../../memory/incident.js';
import { tellsStory } from '../query/analyze.js';
import type { Card } from './card.js';

type Signatures = Pick<Card, 'failure' | 'readings' | 'later_failures'>;

/** Bounds the size of a card. A record itself lists no more failing tests than this. */
const MOST_LATER_FAILURES = 20;

/**
 * An incident's failure, and every signature by which it can be known again. The symptom is parsed here, and not only
 * when the record is written, so that a better parser also helps old records without rewriting them.
 */
export function failuresOf(
  { failure: stored, symptom, proof }: Incident,
  root: string,
): { failure: Failure | undefined; signatures: Signatures } {
  const isCurrent = stored?.parser_version === PARSER_VERSION;
  const hasNoOutput = stored !== undefined && !symptom.includes('\n');
  if (stored && (hasNoOutput || (isCurrent && stored.failing_tests.length <= 1 && !stored.context)))
    return { failure: stored, signatures: { failure: signatureOf(stored) } };

  const whole = parseOutput(symptom, { root });
  const [parsed, ...later] = whole.failures;
  const failure = stored ?? parsed;
  const readings = readingsOf(whole, root, proof !== undefined).map(signatureOf);
  const own = failure && completed(signatureOf(failure), readings);
  const others = readings.filter(
    (reading) => reading.isSpecific && (reading.site !== own?.site || (reading.context && !isEqual(reading, own))),
  );
  const signatures = {
    failure: own,
    readings: others.length > 0 ? others : undefined,
    later_failures: later.length > 0 ? later.slice(0, MOST_LATER_FAILURES).map(signatureOf) : undefined,
  };
  return { failure, signatures };
}

/** The keys under which the index finds a card by its failures. */
export function failureKeys({ failure, readings = [], later_failures = [] }: Signatures): string[] {
  const sites = [...(failure ? [failure] : []), ...readings, ...later_failures].map(({ site }) => `site ${site}`);
  return failure ? [...sites, `error ${failure.error}`] : sites;
}

/** The first line may be a title that quotes the error, or the first line of the output, so both are tried. */
function readingsOf(whole: ParsedOutput, root: string, hasTitle: boolean): Failure[] {
  const { text, failures } = whole;
  const [parsed] = failures;
  if (parsed ? !parsed.context && parsed.frames.length > 0 : tellsStory(text)) return failures.slice(0, 1);
  const [first = '', ...rest] = text.trimEnd().split('\n');
  if (rest.length === 0) return [whole.describe()];
  const underTitle = parseOutput(rest.join('\n').replace(/^\n+/, ''), { root }).describe();
  if (hasTitle || !rest[0]?.trim()) return [whole.describe(), underTitle];
  // If that line is output after all, it may be the only one that tells this bug from another.
  const { key = '', near = '', far = '' } = underTitle.context ?? {};
  return [whole.describe(), { ...underTitle, context: { key, near: `${near} ${hashesOfLines([first])}`.trim(), far } }];
}

/** Adds the test and the context that an older parser did not read. Without them, a look-alike would pass. */
function completed(stored: Signature, readings: Signature[]): Signature {
  const reading = readings.findLast(({ site }) => site === stored.site);
  if (!reading) return stored;
  const { test = reading.test, testFile = reading.testFile, callers = reading.callers } = stored;
  return { ...stored, test, testFile, callers, context: stored.context ?? reading.context };
}

const isEqual = (one: Signature, other: Signature) => JSON.stringify(one.context) === JSON.stringify(other.context);
