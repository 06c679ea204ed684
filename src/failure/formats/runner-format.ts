import { withTestPlace } from '../frames.js';
import { kindOf } from '../kind.js';
import { lineCounter, seek, until } from '../lines.js';
import type { ParsedError, Reader } from '../reader.js';
import { type Run, readCounts, readEach, toTest } from '../runners/run.js';
import { readErrorText } from './error-text.js';

/** Describes what a test runner prints. `result` and `report` have the flags `gm`, and may match several lines. */
export interface RunnerFormat {
  /** The patterns are tried only on output that holds one of these. */
  marks: string[];
  /** One test's result, with the groups `name` and `status`. */
  result?: RegExp;
  /** The summary, with the counts in its groups. */
  totals?: RegExp;
  /** The heading of a failed test's report, with the group `name`, and perhaps `file`, `line` and `message`. */
  report: RegExp;
  /** The heading follows the report, as the test's result. */
  isHeadingLast?: boolean;
  /** A line that ends a report, as the next heading also does. With `isHeadingLast`, a line that comes before one. */
  boundary: RegExp;
  /** The line of a report on which the error begins, if not its first. */
  start?: RegExp;
  /** What to remove from the lines of a report, such as labels. */
  noise?: RegExp;
  /** A line of a report that gives the place, with the groups `file` and `line`. It is removed from the message. */
  site?: RegExp;
  /** Turns a printed name into the one that is reported. */
  rename?: (printed: string) => string;
}

interface Heading {
  name: string;
  at: number;
  /** The line after the heading. */
  next: number;
  groups: Record<string, string | undefined>;
}

export function runnerReader(format: RunnerFormat): Reader<Run> {
  return {
    marks: format.marks,
    read(lines) {
      const text = lines.join('\n');
      const results = findAll(text, format.result, format).flatMap(({ name, groups }) => toTest(name, groups.status));
      const listed = results.filter(({ status }) => status === 'failed').map(({ name }) => name);
      // Playwright adds the step that failed to the name in a heading.
      const headings = findAll(text, format.report, format).map((heading) => {
        const parent = heading.name.replace(/ > (?!.* > ).*/, '');
        return listed.includes(parent) && !listed.includes(heading.name) ? { ...heading, name: parent } : heading;
      });
      // A test that passed when it was tried again has a report too.
      const passedLater = new Set(
        results
          .filter(({ name, status }) => status === 'passed' && listed.includes(name) && text.includes(' flaky\n'))
          .map(({ name }) => name),
      );
      const reports = headings.filter(({ name }) => !passedLater.has(name));
      // Reports name the failures best, since the list may add an error to the name, or list a suite.
      const others = results.filter(
        ({ name, status }) => status !== 'failed' || (headings.length === 0 && !passedLater.has(name)),
      );
      return {
        tests: [...reports.flatMap(({ name }) => toTest(name, 'failed')), ...others],
        counts: format.totals && readCounts(lines, format.totals),
        errors: readEach(reports, (heading) => readReport(bodyOf(lines, heading, headings, format), heading, format)),
      };
    },
  };
}

function findAll(text: string, pattern: RegExp | undefined, { rename }: RunnerFormat): Heading[] {
  const lineAt = lineCounter(text);
  return [...(pattern ? text.matchAll(pattern) : [])].map(({ 0: whole, index, groups = {} }) => {
    const name = groups.name ?? '';
    const [at, next] = [lineAt(index), lineAt(index + whole.length) + 1];
    return { name: rename?.(name) ?? name, at, next, groups };
  });
}

function bodyOf(
  lines: string[],
  heading: Heading,
  all: Heading[],
  { isHeadingLast, boundary }: RunnerFormat,
): string[] {
  const place = all.indexOf(heading);
  if (!isHeadingLast) return until(lines.slice(heading.next, all[place + 1]?.at), boundary);
  const above = lines.slice(all[place - 1]?.next ?? 0, heading.at);
  return above.slice(above.findLastIndex((line) => boundary.test(line)) + 1);
}

function readReport(body: string[], heading: Heading, { start, noise, site }: RunnerFormat): ParsedError | undefined {
  const from = start ? seek(body, start) : 0;
  const placed = site && body.map((line) => site.exec(line)?.groups).find(Boolean);
  const lines = body.slice(from < body.length ? from : 0).flatMap((line) => {
    const cleaned = [noise, site].reduce((text, pattern) => (pattern ? text.replace(pattern, '') : text), line);
    return cleaned === line || cleaned.trim() ? cleaned : [];
  });
  const { file, line, message } = { ...heading.groups, ...placed };
  const error = readErrorText(message ? [message, ...lines] : lines, heading.at);
  if (!error) return undefined;
  const isAssertion = !error.error_type && kindOf(error) === 'runtime_exception' && !THROWN.test(error.message);
  return {
    ...error,
    frames: withTestPlace(error.frames, file, line),
    test: heading.name,
    kind: isAssertion ? 'assertion_failure' : undefined,
  };
}

/** An error without a type is a failed check, unless the runner says that it was thrown. */
const THROWN = /^.{0,200}\b(?:exception|thrown)\b/i;
