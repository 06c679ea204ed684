import { readCrash } from '../crash.js';
import { readJsError } from '../crashes/javascript.js';
import { makeFrame, withTestPlace } from '../frames.js';
import { allMatches, dedent, indentOf, seek, toMessage, until } from '../lines.js';
import type { ParsedError, Reader } from '../reader.js';
import { isCancelled, isFileCrash } from './node-spec.js';
import { Outline, type Run, readCounts, readEach, type Test, toTest } from './run.js';

const RESULT = /^ *(ok|not ok) \d+(?: -)? (.+?)(?: # (SKIP|TODO|skip|todo)\b.*| # time=.*)?$/;

type Result = Test & { at: number; isSuite: boolean };

/** TAP, as node:test prints it without a terminal, and as tape and bats do. */
export const tap: Reader<Run> = {
  marks: ['TAP version', 'not ok ', '# Subtest: ', '# pass ', '\nok 1 '],
  read(lines) {
    const results = readResults(lines);
    return {
      tests: results.filter(({ isSuite }) => !isSuite),
      counts: readCounts(lines, /^# (pass|fail|cancelled|skipped|skip|todo) +(\d+)$/),
      errors: readErrors(
        lines,
        results.filter(({ status }) => status === 'failed'),
      ),
    };
  },
};

/** A suite's result follows those of its tests. One that fails while they pass is a failing test in its own right. */
function readResults(lines: string[]): Result[] {
  const outline = new Outline();
  const results: Result[] = [];
  // tape numbers assertions, most with a stock title, under a comment that names their test.
  const isTape =
    lines.some((line) => /^TAP version|^ {4}operator: /.test(line)) &&
    !lines.some((line) => /# Subtest: |duration_ms/.test(line));
  let group = '';
  let lastIndent = 0;
  let failedIndent = 0;
  lines.forEach((line, at) => {
    const indent = indentOf(line);
    const subtest = /^ *# Subtest: (.+)/.exec(line)?.[1];
    if (subtest) outline.enter(indent, unescaped(subtest));
    const [, word, title, directive] = RESULT.exec(line) ?? [];
    if (isTape && line.startsWith('# ')) group = `${line.slice(2)} > `;
    const [test] = title ? toTest(group + outline.enter(indent, unescaped(title)), directive ?? word) : [];
    if (!test) return;
    const isFailed = test.status === 'failed';
    const blamesTests =
      indent < failedIndent || lines.slice(at, at + 6).some((text) => text.endsWith("'subtestsFailed'"));
    results.push({ ...test, at, isSuite: isFailed ? blamesTests : indent < lastIndent });
    lastIndent = indent;
    if (isFailed) failedIndent = indent;
  });
  return results;
}

function readErrors(lines: string[], failed: Result[]): ParsedError[] {
  const leaves = failed.filter(({ isSuite }) => !isSuite);
  if (leaves.length === 0) {
    // `| tail` leaves the end of a report without the line that names its test.
    const remains = until(lines, /^\s*\.\.\.$/).filter((line) => !/^\S/.test(line));
    return remains.some((line) => /^\s+error: /.test(line)) ? [readYaml(dedent(remains), 0) ?? []].flat() : [];
  }
  return readEach(leaves, (test) => {
    const own = readReport(lines, test.at);
    // Tests are cancelled when their suite's hook fails or its time runs out, and the suite's report says which.
    const suite = own && isCancelled(own) ? failed.find(({ isSuite, at }) => isSuite && at > test.at) : undefined;
    const error = (suite && readReport(lines, suite.at)) ?? own;
    return error && { ...error, at: test.at, test: test.name };
  });
}

function unescaped(text: string): string {
  return text.replace(/\\([#\\])/g, '$1');
}

function readReport(lines: string[], at: number): ParsedError | undefined {
  if (lines[at + 1]?.trim() !== '---') return readComments(lines, at);
  const end = lines.indexOf(`${' '.repeat(indentOf(lines[at + 1]))}...`, at);
  const finding = readYaml(dedent(lines.slice(at + 2, end < 0 ? undefined : end)), at);
  if (!finding || !isFileCrash(finding)) return finding;
  // What a crashed file printed stands in comments, after the result of the file before it.
  const previous = lines.slice(0, at).findLastIndex((line) => RESULT.test(line));
  const comments = lines.slice(previous + 1, at).map((line) => unescaped(line.replace(/^# (?:Subtest: .*)?/, '')));
  return readCrash(comments) ?? finding;
}

/** bats and Perl explain a failure in the comments below it, the first of which may only give the place. */
function readComments(lines: string[], at: number): ParsedError | undefined {
  const comments = until(lines, /^(?!\s*#(?! (?:Subtest:|tests |pass |fail |Looks like)))/, at + 1).map((line) =>
    line.replace(/^\s*#\s*/, ''),
  );
  const places = allMatches(comments, /^(?:\(?(?:from function .* )?in (?:test )?file|at) (\S+?),? line (\d+)[),.]*$/);
  const [first, ...rest] = comments.filter((_, index) => !places.some((place) => place.at === index));
  if (!first || places.length === 0) return undefined;
  const frames = places.map(({ groups: [file = '', line] }) => makeFrame(file, line));
  return { at, kind: 'assertion_failure', error_type: null, message: toMessage(first, rest), frames };
}

function readYaml(yaml: string[], at: number): ParsedError | undefined {
  const told = field(yaml, 'stack');
  const stack = told.map((line) => `at ${line.trim().replace(/^at /, '')}`);
  const [message = 'not ok', ...rest] =
    field(yaml, 'error').length > 0 ? field(yaml, 'error') : tapeError(yaml, told[0]);
  const [type] = field(yaml, 'name');
  const header = type ? `${type}: ${message}` : message;
  const finding = readJsError([header, ...rest, ...stack.filter((line) => /\d\)?$/.test(line))], at);
  if (!finding) return undefined;
  const [, file, line] = /^(.+):(\d+):\d+$/.exec(field(yaml, 'location')[0] ?? '') ?? [];
  return {
    ...finding,
    // node:test leaves out the name of a plain Error.
    error_type:
      type ?? (field(yaml, 'error').length > 0 ? null : finding.error_type) ?? (stack.length > 0 ? 'Error' : null),
    frames: withTestPlace(finding.frames, file, line),
    ...(field(yaml, 'operator').length > 0 && { kind: 'assertion_failure' }),
  };
}

/** tape and QUnit have no `error` field. The message heads the stack or has its own field, and the values that were compared stand apart. */
function tapeError(yaml: string[], stackHead = 'not ok'): string[] {
  const [header = stackHead] = stackHead.includes(': ') ? [] : field(yaml, 'message');
  const values = ['expected', 'actual'].flatMap((key) =>
    field(yaml, key).length > 0 ? `${key}: ${field(yaml, key).join(' ').trim()}` : [],
  );
  return [header.replace(/^Error: /, ''), ...values];
}

/** The lines of a top-level value, whether quoted or a block. */
function field(yaml: string[], key: string): string[] {
  const at = seek(yaml, new RegExp(`^${key} *: `));
  const value = yaml[at]?.replace(/^\w+ *: /, '');
  if (value === undefined) return [];
  if (/^[|>]/.test(value)) return dedent(until(yaml, /^\S/, at + 1));
  return [/^['"`]/.test(value) ? value.slice(1, -1).replace(/\\(['\\])/g, '$1') : value];
}
