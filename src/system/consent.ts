import path from 'node:path';
import type { Context } from './context.js';
import { listFolder, parseJson, randomSuffix, readText, writeAtomic } from './files.js';
import { removeFile } from './platform/retry.js';
import { scratchFolder } from './scratch.js';
import { textAt, valueAt } from './values.js';

/** Where the user was asked: by dejabug on a terminal, or by the host's permission prompt. */
export const CONSENTS = ['terminal', 'host'] as const;
export type Consent = (typeof CONSENTS)[number];

/** How long a permission prompt may wait for its answer. */
const PROMPT_MS = 60 * 60_000;

/** Notes that the host is about to ask the user whether this shell line may run. */
export function noteHostPrompt(context: Context, line: string): void {
  const note = { version: 1, line, at: Date.now() };
  writeAtomic(path.join(promptsFolder(context), `${randomSuffix(10)}.json`), JSON.stringify(note), { mode: 0o600 });
}

/** Whether the host asked about a line with all of these arguments, which then runs only on a yes. A prompt counts once. */
export function takeHostPrompt(context: Context, args: string[]): boolean {
  const wordsOf = (text: string) => text.match(/[\p{L}\p{N}-]+/gu) ?? [];
  let wasAsked = false;
  for (const name of listFolder(promptsFolder(context))) {
    const file = path.join(promptsFolder(context), name);
    const note = parseJson(readText(file));
    const isFresh = Date.now() - Number(valueAt(note, 'at')) < PROMPT_MS;
    const shown = new Set(wordsOf(textAt(note, 'line')));
    const isMatch = isFresh && wordsOf(args.join(' ')).every((word) => shown.has(word));
    if (isMatch || !isFresh) removeFile(file);
    wasAsked ||= isMatch;
  }
  return wasAsked;
}

function promptsFolder(context: Context): string {
  return path.join(scratchFolder(context), 'prompts');
}
