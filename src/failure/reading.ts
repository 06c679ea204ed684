import { parseJson } from '../system/files.js';
import { textAt } from '../system/values.js';
import { condense, condenseReport } from './condense.js';
import { readCrash } from './crash.js';
import { readEmbedded, readMention } from './fallback.js';
import { dedent, indentOf, toLines } from './lines.js';
import { peel } from './prefixes.js';
import type { ParsedError } from './reader.js';
import { readReportRun, readTestRun, type TestRun } from './test-run.js';

/** What the readers made of some output. */
export interface Reading {
  /** The output without its line prefixes. Each error's `at` counts in these. */
  lines: string[];
  run: TestRun | undefined;
  /** The error of each failed test, or else the one error that the output shows. */
  errors: ParsedError[];
}

/** A CI service's time, a container's name, a task's name and a logger can stack, and some take two layers. */
const MOST_LAYERS = 6;
/** Prefixes on this share of the lines are taken off even where that does not help a reader. */
const WIDESPREAD = 0.5;

/** Reads a test report or a command's output. Very long output is condensed, unless `isWhole` asks for the name of every test. */
export function readText(text: string, { isWhole = false } = {}): Reading {
  const run = readReportRun(isWhole ? text : condenseReport(text));
  if (!run) return readLines(toLines(isWhole ? text : condense(text)));
  const { passed, failed } = run.counts;
  return { lines: [`A test report with ${passed} passed and ${failed} failed`], run, errors: run.errors };
}

/** Reads output as it is, and again without each layer of line prefixes, and keeps the reading that found the most. */
export function readLines(given: string[]): Reading {
  let best = reindented(outdented(readOnce(given)));
  let { lines } = best;
  // A reading whose error stood outside every prefix. Only one that finds more may replace it.
  let settled: Reading | undefined;
  for (let depth = 0; depth < MOST_LAYERS; depth++) {
    const layer = peel(lines);
    if (!layer) break;
    const [error] = best.errors;
    // What is repeated elsewhere in output that a reader understood is the tool's own: a margin, a list of results.
    const isUnderstood = error ? !error.isGuess && !layer.prefixes[error.at] : best.run && layer.share < WIDESPREAD;
    if (lines === best.lines && isUnderstood) settled = best;
    if (settled === best && layer.share < WIDESPREAD) break;
    // A prefix that names a file may be all that says where the error is.
    const namesFile = layer.prefixes.some((text = '') => /\.[a-z]{1,4}: ?$/.test(text));
    const isNeedless = settled !== best && !namesFile && layer.isRepeated && layer.share >= WIDESPREAD;
    const plain = outdented(readOnce(layer.lines));
    best = better(best, plain, isNeedless);
    const isPadded = layer.unpadded.some((line, at) => line !== layer.lines[at]);
    const unpadded = isPadded ? readOnce(layer.unpadded) : plain;
    best = better(best, unpadded, false);
    lines = best === unpadded ? unpadded.lines : plain.lines;
  }
  return best;
}

/** Markdown and e-mail quote by indenting. mocha and others indent all that they print by two spaces themselves. */
function outdented(reading: Reading): Reading {
  const indent = reading.lines.reduce((least, line) => (line ? Math.min(least, indentOf(line)) : least), 3);
  if (indent === 0 || indent === 2) return reading;
  const flush = dedent(reading.lines);
  const tries = [flush.map((line) => line && `  ${line}`), flush];
  return tries.reduce((best, lines) => better(best, readOnce(lines), true), reading);
}

/** Trimming a text takes the indentation off its first line, and some runners are known by that of a heading. */
function reindented(reading: Reading): Reading {
  const [first = '', ...rest] = reading.lines;
  const isHeading = !reading.run?.errors.length && /^(?:\d+\) |[✘✖✔✓●─]|Failed )/.test(first);
  return isHeading ? better(reading, readOnce([`  ${first}`, ...rest]), false) : reading;
}

/** A prefix that stays on can pass for part of a path and so add frames. With `winsTie`, their number does not count. */
function better(held: Reading, tried: Reading, winsTie: boolean): Reading {
  const [before, after] = [worthOf(held), worthOf(tried)];
  return after > before || (winsTie && after >= Math.floor(before)) ? tried : held;
}

/** A runner's own report comes first, since tests print errors that they expect. */
function readOnce(given: string[]): Reading {
  const lines = withoutJsonWrapping(given);
  const run = readTestRun(lines);
  if (run?.errors.length) return { lines, run, errors: run.errors };
  const error = readCrash(lines) ?? readEmbedded(lines) ?? readMention(lines);
  return { lines, run, errors: error ? [error] : [] };
}

/** `go test -json` and Docker's log files wrap each line of output in a JSON object. */
function withoutJsonWrapping(lines: string[]): string[] {
  const isWrapper = (line: string) =>
    /^\{"(?:Time":"[^"]*","Action|Action|ImportPath":"[^"]*","Action|log)":/.test(line);
  if (!lines.some(isWrapper)) return lines;
  return lines.flatMap((line) => {
    if (!isWrapper(line)) return line;
    const event = parseJson(line);
    const text = textAt(event, 'Output') || textAt(event, 'log');
    return text ? toLines(text.replace(/\n$/, '')) : [];
  });
}

/** Ranks readings: a reader's error over a guess, then the failing tests named, then the frames, type and test results. */
function worthOf({ run, errors: [error] }: Reading): number {
  const facts = [
    error && !error.isGuess,
    run?.errors.length,
    run?.tests.some(({ status }) => status === 'failed'),
    error?.frames.some(({ in_project }) => in_project),
    error,
    error?.error_type,
    run?.tests.length,
    run,
  ];
  const frames = Math.min(99, [error, ...(error?.causes ?? [])].flatMap((each) => each?.frames ?? []).length);
  return facts.reduce((worth: number, fact) => worth * 2 + Number(Boolean(fact)), 0) + frames / 100;
}
