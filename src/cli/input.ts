import fs from 'node:fs';
import path from 'node:path';
import { describeBrokenReport } from '../failure/reports/json.js';
import type { Context } from '../system/context.js';
import { DejabugError, errorCode, UsageError } from '../system/errors.js';
import { isStream } from '../system/files.js';
import { decodeText } from '../system/text.js';
import { MEGABYTE } from '../system/units.js';

const DEFAULT_LIMIT = 256 * MEGABYTE;
const CHUNK = 65_536;
const GROWTH = 32;

/** The bytes of a file, or of stdin for `-`. Input beyond `limit` is refused without being read to its end. */
export async function readBytes(context: Context, source: string, limit = DEFAULT_LIMIT): Promise<Buffer> {
  const file = source === '-' ? undefined : path.resolve(context.cwd, source);
  const tooLarge = () =>
    new DejabugError(
      `${file ?? 'The input'} is larger than the limit of ${Math.round(limit / MEGABYTE)} MB.`,
      'Split it, or pass the part that matters.',
    );
  if (file && !isStream(file)) {
    if (fs.statSync(file).size > limit) throw tooLarge();
    return fs.readFileSync(file);
  }
  let bytes = Buffer.allocUnsafe(CHUNK);
  let size = 0;
  for await (const chunk of file ? fs.createReadStream(file) : readStdin()) {
    if (size + chunk.length > limit) throw tooLarge();
    if (size + chunk.length > bytes.length) {
      // Memory that is never written to costs nothing, while joining chunks at the end would hold the input twice.
      const larger = Buffer.allocUnsafe(Math.min(limit, (size + chunk.length) * GROWTH));
      bytes.copy(larger);
      bytes = larger;
    }
    size += chunk.copy(bytes, size);
  }
  return bytes.subarray(0, size);
}

export async function readInput(context: Context, source: string): Promise<string> {
  return decodeText(await readBytes(context, source));
}

/** A failed command's output or a test report, for the failure parser. */
export async function readFailureText(context: Context, source: string, limit?: number): Promise<string> {
  const text = decodeText(await readBytes(context, source, limit));
  const warning = describeBrokenReport(text, source === '-' ? 'The input' : source);
  if (warning) context.warn(warning);
  return text;
}

/** Free text given as arguments, or on stdin when the only argument is `-`. */
export async function readWords(context: Context, words: string[]): Promise<string> {
  return words.length === 1 && words[0] === '-' ? unspell(await readInput(context, '-')) : words.join(' ');
}

/** Free text on stdin may write `{` and `\` as JSON escapes, as the skills of release 0.9.0 do. This turns them back. */
export function unspell(text: string): string {
  return text.replace(/\\u00(?:(7b)|5c)/gi, (_, brace) => (brace ? '{' : '\\'));
}

/** Reads the descriptor directly, which saves setting up a stream, unless it was opened non-blocking. A chunk lasts until the next. */
async function* readStdin(): AsyncGenerator<Buffer> {
  try {
    const buffer = Buffer.allocUnsafe(CHUNK);
    for (;;) {
      const size = fs.readSync(0, buffer);
      if (size === 0) return;
      yield buffer.subarray(0, size);
    }
  } catch (error) {
    if (errorCode(error) === 'EAGAIN') yield* process.stdin;
    else if (errorCode(error) !== 'EOF') throw error;
  }
}

/** Asks a yes-or-no question on a terminal. Without one, `flag` is the way to say yes. */
export async function confirm(question: string, flag: string): Promise<boolean> {
  if (!process.stdin.isTTY)
    throw new UsageError(
      `"${question}" needs an answer, and there is no terminal to ask on.`,
      `Add ${flag} to say yes.`,
    );
  const { createInterface } = await import('node:readline/promises');
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  try {
    // Ctrl-C and Ctrl-D reject, and mean no.
    return /^y(es)?$/i.test((await prompt.question(`${question} [y/N] `).catch(() => '')).trim());
  } finally {
    prompt.close();
  }
}
