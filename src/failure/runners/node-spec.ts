import { readCrash } from '../crash.js';
import { readJsError } from '../crashes/javascript.js';
import { withTestPlace } from '../frames.js';
import { allMatches, dedent, indentOf, seek, until } from '../lines.js';
import type { ParsedError, Reader } from '../reader.js';
import { Outline, type Run, readCounts, readEach, type Test, toTest } from './run.js';

const RESULT = /^ *([✔✖﹣⚠▶]) (.+) \([\d.]+ms\)( # .*)?$/;
const CANCELLED = 'did not finish before its parent';
const RECAP = /^✖ failing tests:$|^test at .*:\d+$/;

/** The `spec` reporter of node:test. */
export const nodeSpec: Reader<Run> = {
  marks: ['ℹ tests ', 'ℹ fail ', '✖ ', '▶ '],
  read(given) {
    // A test that never started has no duration.
    const cancelled = new Set(given.filter((_, at) => given[at + 1]?.includes(CANCELLED)).map((line) => line.trim()));
    const lines = given.map((line) => (cancelled.has(line.trim()) && !line.endsWith('ms)') ? `${line} (0ms)` : line));
    const recap = seek(lines, RECAP);
    const listed = readList(lines.slice(0, recap));
    const leaves = new Map(
      listed
        .filter(({ status }) => status === 'failed')
        .reverse()
        .map(({ name }) => [name.split(' > ').at(-1), name]),
    );
    const reports = allMatches(lines, RESULT)
      .filter(({ at, groups: [sign, , note] }) => sign === '✖' && !note && (at > recap || recap === lines.length))
      .map(({ at, groups: [, title = ''] }) => ({ at, name: leaves.get(title.split(' > ').at(-1)) ?? title }));
    const counts = readCounts(lines, /^ℹ ((?:pass|fail|cancelled|skipped|todo) \d+)$/);
    if (!counts && reports.length === 0) return undefined;
    // Where the list was cut off, the recap still names the failures.
    const recapped = leaves.size === 0 ? reports.flatMap(({ name }) => toTest(name, 'failed')) : [];
    const errors = readEach(reports, ({ at, name }) => readReport(lines, at, name));
    const [first] = errors;
    // A file that crashed printed its own error earlier. A cancelled test is the victim of another failure.
    const crash = first && isFileCrash(first) ? readCrash(lines.slice(0, Math.min(recap, first.at))) : undefined;
    const causes = errors.filter((error) => !isFileCrash(error) && !isCancelled(error));
    const read = crash ? [crash, ...causes] : causes;
    return { tests: [...listed, ...recapped], counts, errors: read.length > 0 ? read : errors.filter(isCancelled) };
  },
};

/** A file that crashed is reported as a test with these words, and its own output says why. */
export function isFileCrash({ message }: ParsedError): boolean {
  return /^'?test failed'?$/.test(message);
}

export function isCancelled({ message }: ParsedError): boolean {
  return message.includes(CANCELLED);
}

function readList(lines: string[]): Test[] {
  const outline = new Outline();
  const suites = new Set<string>();
  return lines.flatMap((line) => {
    const [, sign, title, note] = RESULT.exec(line) ?? /^ *(▶) (.+)/.exec(line) ?? [];
    if (!title) return [];
    const name = outline.enter(indentOf(line), title);
    if (sign === '▶') suites.add(name);
    return suites.has(name) ? [] : toTest(name, note ? 'skipped' : sign);
  });
}

function readReport(lines: string[], at: number, test: string): ParsedError | undefined {
  const finding = readJsError(dedent(until(lines, /^\S|^ *[✔✖﹣▶] /, at + 1)), at);
  if (!finding) return undefined;
  const [, file, line] = /^test at (.+):(\d+):\d+$/.exec(lines[at - 1] ?? '') ?? [];
  const frames = withTestPlace(finding.frames, file, line);
  return { ...finding, message: finding.message.replace(/^'(.*)'$/, '$1'), frames, test };
}
