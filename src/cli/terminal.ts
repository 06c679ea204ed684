import fs from 'node:fs';
import path from 'node:path';
import { type Context, makeContext } from '../system/context.js';
import { errorCode, expectedOrThrow, UsageError } from '../system/errors.js';
import { IS_WINDOWS } from '../system/platform/system.js';
import { plainText } from '../system/text.js';

/** How a command reaches the user. Results go to stdout; warnings and progress go to stderr. */
export interface Terminal {
  context: Context;
  isJson: boolean;
  /** Prints the result: `value` under `--json`, and otherwise the text with any escape sequence removed. */
  print(value: unknown, render: () => string): void;
  /** Prints a result that dejabug coloured or drew itself. The caller must strip escape sequences from stored text. */
  draw(text: string): void;
}

export function makeTerminal({ packageRoot, isJson }: { packageRoot: string; isJson: boolean }): Terminal {
  const progress = (message: string) => process.stderr.write(`${plainText(message)}\n`);
  const context = makeContext({
    cwd: process.cwd(),
    env: process.env,
    packageRoot,
    progress,
    warn: (message) => progress(`warning: ${message}`),
    ...(isInstalledOnPath() && { cli: 'dejabug' }),
  });
  return {
    context,
    isJson,
    draw,
    print(value, render) {
      const text = isJson ? JSON.stringify(value, null, 2) : plainText(render());
      if (text) draw(`${text}\n`);
    },
  };
}

/** Prints an error that the user can fix, and gives the exit code. Any other error is thrown again. */
export function reportExpected(error: unknown, terminal: Terminal): number {
  const expected = expectedOrThrow(error);
  terminal.context.progress(`error: ${expected.message}\n${expected.remedy}`);
  terminal.print({ status: 'error', error: expected.message, remedy: expected.remedy }, () => '');
  return expected instanceof UsageError ? 2 : 1;
}

/** Writes straight to descriptor 1 if possible: creating `process.stdout` adds a tenth to the time of a search. */
function draw(text: string): void {
  let rest = Buffer.from(text);
  try {
    // A Windows console shows UTF-8 correctly only through `process.stdout`.
    while (rest.length > 0 && !isStreaming) rest = rest.subarray(fs.writeSync(1, rest));
  } catch (error) {
    if (errorCode(error) === 'EPIPE') return;
    if (errorCode(error) !== 'EAGAIN') throw error;
    isStreaming = true;
  }
  if (rest.length === 0) return;
  if (process.stdout.listenerCount('error') === 0) process.stdout.on('error', ignoreEarlyExit);
  process.stdout.write(rest);
}

let isStreaming = IS_WINDOWS;

/** A reader such as `head` may close the pipe before all output is written, which is not an error. */
function ignoreEarlyExit(error: unknown): void {
  if (errorCode(error) !== 'EPIPE') throw error;
}

/** `npx` and npm scripts put `node_modules/.bin` on PATH only for their own child, so those do not count. */
function isInstalledOnPath(): boolean {
  const { dir, base } = path.parse(process.argv[1] ?? '');
  return base === 'dejabug' && !dir.endsWith('.bin') && (process.env.PATH ?? '').split(path.delimiter).includes(dir);
}
