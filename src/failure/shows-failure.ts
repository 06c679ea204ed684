import { splitCommands } from '../system/shell.js';
import { condense, condenseReport } from './condense.js';
import { isComplaint } from './fallback.js';
import { isLogLine, toLines } from './lines.js';
import { readLines } from './reading.js';
import { readReportRun, readTestRun } from './test-run.js';

/** The closing lines of tools and shells that have failed. */
const LAST_WORDS = [
  /^(?:npm (?:error|ERR!) | ?ELIFECYCLE |error Command failed|g?make(?:\[\d+\])?: \*\*\* |Node\.js v\d+\.\d+\.\d+$)/,
  /^(?:fatal: |error: could not compile|Error: \w+ ?[{(]|FAIL\t|\[INFO\] BUILD FAILURE|BUILD FAILED|exit status [1-9])/,
  /^(?: {5}Errors {2}[1-9]|Found [1-9]\d* errors?\b|[1-9]\d* errors?(?: generated\.)?$|✖ \d+ problems? \([1-9]|==\d+==ABORTING| ?\d+: 0x[\da-f]+ .*\[\S*node\]$)/,
  /^(?:[\w./-]{1,80}: line \d+: +\d+ )?(?:Segmentation fault|Aborted)(?: |$)/,
  /^[\w./-]{0,80}sh: .{1,200}: (?:command )?not found$/,
  /^(?:error: Test failed$|Some tests failed\.$|.*: Some tests failed\.$|Failed to compile\.$|Bun v\d+\.\d+\.\d+ \(|\*\* (?:TEST|BUILD) FAILED|Test Suite '.*' failed at| ?\d+ FAILED TESTS?$)/,
  // As `; echo "exit: $?"` prints it.
  /^(?:exit(?:[ _]?(?:code|status))?|rc)(?: ?[:=] ?| )[1-9]\d{0,2}$/i,
];
const VIEWER =
  /^(?:cat|bat|less|more|head|tail|sed|awk|nl|[ef]?grep|rg|ag|ack|find|fd|ls|jq|echo|printf|diff|wc|sort|uniq|cut|cd|pwd|true|type|Get-Content|Select-String|journalctl|gh|git (?:-C \S+ |-\S+ )*(?:log|show|diff|grep|blame|status)|(?:docker|kubectl)(?: compose)? logs)(?![\w-])/;
/** A line of a file, as `cat -n` and `grep -n` quote it. */
const NUMBERED = /^\s*\d+(?:\t|$|[:-](?!\d\d[:-]))|^--$/;
const SOURCE_CODE =
  /^(?:import|from|export|def|class|function|const|package|func|fn|use|#include|describe|test|it)[ (]/;

/** Passages that quote other text: how each starts, and the lines that continue it. */
const QUOTATIONS: [start: RegExp, body: RegExp][] = [
  [/^commit [\da-f]{7,40}\b/, /^(?:Author: |Date: |Merge: | {4}|$)/],
  [/^@@ -\d+(?:,\d+)? \+\d+(?:,\d+)? @@/, /^(?:[ +\\-]|$)/],
  [/^```/, /^(?!```)/],
];

/**
 * Whether output whose exit code is unknown shows a run that failed, and does not merely mention an error.
 * A saved failure reads like a live one, so give `command` where it is known: one that only views text never counts.
 */
export function showsFailure(output: string, command?: string): boolean {
  if (command && onlyViews(command)) return false;
  const report = readReportRun(condenseReport(output));
  if (report) return report.counts.failed > 0;
  const given = withoutQuotations(toLines(condense(output).trimEnd()));
  if (given.every((line) => line === '' || NUMBERED.test(line))) return false;
  const { lines, run, errors } = readLines(given);
  const ending = lines.slice(-6);

  if (ending.some((line) => LAST_WORDS.some((pattern) => pattern.test(line)))) return true;
  const finding = errors.find(({ isGuess }) => !isGuess);
  const after = lines.slice(finding?.at ?? 0);
  if (after.filter((line) => SOURCE_CODE.test(line) && /[;:{'"]$/.test(line)).length >= 2) return false;
  if (run && (run.counts.failed > 0 || run.errors.length > 0)) return true;
  if (!finding) return !run?.counts.passed && isComplaint(lines.at(-1));
  if (finding.isLogged) return false;
  if (finding.kind === 'compile_error') return true;
  // A log goes on after its errors, and tests that pass print the errors that they expect.
  return !isLogLine(lines.at(-1)) && !readTestRun(after)?.counts.passed;
}

function onlyViews(command: string): boolean {
  return splitCommands(command).every(({ text }) => VIEWER.test(text.replace(/'[^']*'|"[^"]*"/g, 'quoted')));
}

function withoutQuotations(lines: string[]): string[] {
  let body: RegExp | undefined;
  return lines.filter((line) => {
    if (body?.test(line)) return false;
    const isClosingFence = body !== undefined && line === '```';
    body = isClosingFence ? undefined : QUOTATIONS.find(([start]) => start.test(line))?.[1];
    return !body;
  });
}
