import { hash32 } from '../system/hash.js';
import { isComplaint } from './fallback.js';
import { TEST_FILE } from './identity.js';
import { maskMessage } from './mask.js';
import type { ParsedError } from './reader.js';
import { asStored, countTellingWords, EPILOGUE, isStockLine, LOCATION, TROUBLE } from './stock.js';
import type { OutputContext } from './types.js';

/** Distances in lines that say something. A test's name stands within a few lines of its error in most runners. */
const REACH = { cause: 2, near: 5, far: 10 };
/** How many key lines are taken from each end of the output, which bounds the size of a record. */
const KEY_LINES = 10;
/** Progress and success, which differ between two runs of one bug. */
const PROGRESS =
  /^\W*(?:\w+ing|start\w*|using|cache\w*|restored?|resolved|fetched|installed|added|up to date)\b|\b(?:ok|pass(?:ed)?|success\w*|done|skipped|exited with code)\b|[✓✔√]|^\s*[>$] /i;

/**
 * The rest of the output, for an error that does not identify a bug by itself. That is a guess in an unknown format, a
 * stock line such as "Command failed", or the error of a test whose runner is unknown.
 */
export function contextOf(lines: string[], error: ParsedError): OutputContext | undefined {
  if (error.test || error.kind === 'compile_error') return undefined;
  const [headline = ''] = error.message.split('\n', 1);
  const isStock = isStockLine(
    `${error.isGuess ? '' : (error.error_type?.replace(/^(?:Error|panic)$/, '') ?? '')} ${headline}`,
  );
  const isInTest = error.frames.some(({ file, in_project }) => in_project && TEST_FILE.test(file));
  if (!error.isGuess && !isStock && !isInTest) return undefined;

  const said = tellingLines(lines, error, headline);
  const anchor = said.findLastIndex(({ at }) => at < error.at) + 0.5;
  const allKeys = said.flatMap(({ at, line }, place) => {
    if (!error.isGuess && (!isStock || line.startsWith(' '))) return [];
    if (LOCATION.test(line) || isComplaint(line)) return place;
    // The first line may be a title that someone wrote.
    const isCause = isStock && place < anchor && anchor - place < REACH.cause;
    return at > 0 && (isCause || TROUBLE.test(line)) ? place : [];
  });
  const keys = new Set([...allKeys.slice(0, KEY_LINES), ...allKeys.slice(-KEY_LINES)]);
  const centres = [anchor, ...keys];
  const hashesWithin = (from: number, to: number) => {
    const chosen = said.filter((_, place) => {
      const distance = centres.reduce((least, centre) => Math.min(least, Math.abs(place - centre)), Infinity);
      return distance > from && distance <= to;
    });
    const masked = asStored(chosen.map(({ line }) => line).join('\n'))
      .split('\n')
      .map((line) => maskMessage(line, false));
    return hashesOf(masked.filter((line) => countTellingWords(line) > 0).sort());
  };
  const context = {
    key: hashesWithin(-1, 0),
    near: hashesWithin(0, REACH.near),
    far: hashesWithin(REACH.near, REACH.far),
  };
  return context.key || context.near ? context : undefined;
}

function tellingLines(lines: string[], { isGuess }: ParsedError, headline: string): { at: number; line: string }[] {
  return lines.flatMap((line, at) => {
    if (!/[A-Za-z]{2}|[\u00c0-\u1fff\u2e80-\ud7ff]/.test(line) || line.startsWith('```')) return [];
    // The error itself and its frames are compared as fields.
    if ((headline && line.includes(headline)) || (!isGuess && /^\s*(?:at |File "|Traceback |\S+:\d+$)/.test(line)))
      return [];
    const isNoise =
      (EPILOGUE.test(line) && !/^\s*at /.test(line)) ||
      (PROGRESS.test(line) && !TROUBLE.test(line) && !/\bnot ok\b/.test(line));
    return isNoise ? [] : { at, line: line.slice(0, 300) };
  });
}

/** A short hash of each different text, separated by spaces. Empty texts are left out. */
export function hashesOf(texts: string[]): string {
  return [...new Set(texts)].flatMap((text) => (text ? hash32(text).toString(36).padStart(7, '0') : [])).join(' ');
}
