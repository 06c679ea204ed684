import { hash32 } from '../system/hash.js';
import { isComplaint } from './fallback.js';
import { TEST_FILE } from './identity.js';
import { maskMessage } from './mask.js';
import type { ParsedError } from './reader.js';
import { asStored, countTellingWords, EPILOGUE, isStockLine, LOCATION, TROUBLE } from './stock.js';
import type { OutputContext } from './types.js';

/**
 * Distances from the error or a key line, counted in lines that say something. The cause of a stock line is printed
 * just before it. A test's name can stand a dozen lines from its error, with a message or a stack in between.
 */
const REACH = { cause: 2, near: 14, far: 24 };
/** How many key lines are taken from each end of the output, which bounds the size of a record. */
const KEY_LINES = 10;
/** Steps and successes differ between two runs of one bug. */
const STEP = /^\W*(?:\w+ing|start\w*)\b|^\s*[>$] /i;
const SUCCESS =
  /^\W*(?:using|cache\w*|restored?|resolved|fetched|installed|added|up to date)\b|\b(?:ok|pass(?:ed)?|success\w*|done|skipped|exited with code)\b|[✓✔√]/i;
/** How test runners mark the name of a test that failed. */
const HEADING = /\bFAIL(?:ED|URE)?\b|[✖✗✘✕×❌●] |(?:^|\s)\d+\) \S|\bnot ok\b/;
/** npm puts its label before the details of its own errors too. These are the lines that have none. */
const NPM_DETAIL =
  /^npm (?:error|ERR!) (?!code |errno |path |command |workspace |location |Lifecycle |A complete log|.*_logs)/;
/** What is left of a line's number once it is masked. */
const GUTTER = /^[ #|│>:]+/;
const SOURCE = /^\s*\d+ ?[:|│](?: |$)/;
const MARKED_SOURCE = /^\s*(?:[=-]{0,4}>|[❯→]) *\d+ ?[:|│ ]/;
const CARET = /^[\s|│·]*[\^~]+$/;

interface Line {
  at: number;
  line: string;
}

/**
 * The rest of the output, for an error that does not identify a bug by itself. That is a guess in an unknown format, a
 * stock line such as "Command failed", or the error of a test whose runner is unknown.
 */
export function contextOf(lines: string[], error: ParsedError): OutputContext | undefined {
  if (error.test || error.kind === 'compile_error') return undefined;
  const [headline = ''] = error.message.split('\n', 1);
  const type = error.isGuess ? '' : (error.error_type?.replace(/^(?:Error|panic)$/, '') ?? '');
  const isStock = isStockLine(`${type} ${headline}`);
  const isInTest =
    error.kind === 'assertion_failure' ||
    error.frames.some(({ file, in_project }) => in_project && TEST_FILE.test(file));
  if (!error.isGuess && !isStock && !isInTest) {
    // A crash names its own place, so the log around it is left out, but for the name of a test that it failed.
    const above = lines.slice(Math.max(0, error.at - REACH.near), error.at);
    const near = hashesOfLines(above.filter((line) => HEADING.test(line)));
    return near ? { key: '', near, far: '' } : undefined;
  }

  const said = tellingLines(lines, error, headline);
  // The error stands between two of those lines.
  const anchor = said.findLastIndex(({ at }) => at < error.at) + 0.5;
  // Where no line speaks of trouble, the error is merely the last line, and any other may be the one that matters.
  const isBlind =
    error.isGuess && !error.error_type && !TROUBLE.test(lines[error.at] ?? '') && !isComplaint(lines[error.at]);
  const allKeys = said.flatMap(({ at, line }, place) => {
    if (isBlind && at > 0) return place;
    if (!error.isGuess && (!isStock || line.startsWith(' '))) return [];
    if (LOCATION.test(line) || isComplaint(line)) return place;
    const isCause = isStock && place < anchor && anchor - place < REACH.cause;
    // The first line may be a title that someone wrote.
    return at > 0 && ((isCause && !STEP.test(line)) || TROUBLE.test(line)) ? place : [];
  });
  const centres = [anchor, ...allKeys.slice(0, KEY_LINES), ...allKeys.slice(-KEY_LINES)];
  const distances = said.map((_, place) => Math.min(...centres.map((centre) => Math.abs(place - centre))));
  const hashesWithin = (from: number, to: number) =>
    hashesOfLines(
      said.flatMap(({ line }, place) => ((distances[place] ?? 0) > from && (distances[place] ?? 0) <= to ? line : [])),
    );
  const context = {
    key: hashesWithin(-1, 0),
    near: hashesWithin(0, REACH.near),
    far: hashesWithin(REACH.near, REACH.far),
  };
  return context.key || context.near ? context : undefined;
}

function tellingLines(lines: string[], error: ParsedError, headline: string): Line[] {
  // The last step that was announced, as in "Running test x", is the one that failed.
  const lastStep = lines.findLastIndex(
    (line, at) => at < error.at && STEP.test(line) && ![SUCCESS, TROUBLE, EPILOGUE].some((kind) => kind.test(line)),
  );
  return lines.flatMap((line, at) => {
    if (!/[A-Za-z]{2}|[\u00c0-\u1fff\u2e80-\ud7ff]/.test(line) || line.startsWith('```')) return [];
    if (isBesideQuoted(lines, at)) return [];
    // The error itself and its frames are compared as fields.
    if (headline && line.includes(headline) && (at === error.at || !HEADING.test(line))) return [];
    if (!error.isGuess && /^\s*(?:at |File "|Traceback |\S+:\d+$)/.test(line)) return [];
    const isEpilogue = EPILOGUE.test(line) && !/^\s*at /.test(line) && !NPM_DETAIL.test(line);
    const isProgress = at !== lastStep && (STEP.test(line) || SUCCESS.test(line));
    return isEpilogue || (isProgress && !TROUBLE.test(line) && !HEADING.test(line)) ? [] : { at, line };
  });
}

/** Whether this is quoted source around a marked line. It changes with every edit nearby. */
function isBesideQuoted(lines: string[], at: number): boolean {
  const isMarked = (place: number) => MARKED_SOURCE.test(lines[place] ?? '') || CARET.test(lines[place + 1] ?? '');
  if (!SOURCE.test(lines[at] ?? '') || isMarked(at)) return false;
  return [-3, -2, -1, 1, 2, 3].some((step) => isMarked(at + step));
}

/** The hashes of the lines that still say something once their ids, times and numbers are masked. */
export function hashesOfLines(lines: string[]): string {
  const stored = asStored(lines.map((line) => line.slice(0, 300)).join('\n'));
  const masked = stored.split('\n').map((line) => maskMessage(line, false).replace(GUTTER, ''));
  return hashesOf(masked.filter((line) => countTellingWords(line) > 0).sort());
}

/** A short hash of each different text, separated by spaces. Empty texts are left out. */
export function hashesOf(texts: string[]): string {
  return [...new Set(texts)].flatMap((text) => (text ? hash32(text).toString(36).padStart(7, '0') : [])).join(' ');
}
