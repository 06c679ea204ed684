import type { Memory } from '../../memory/location.js';
import { type SearchOptions, search } from '../../recall/search.js';
import { renderMatches } from '../../recall/views/render.js';
import { UsageError } from '../../system/errors.js';
import { readWords } from '../input.js';
import type { Terminal } from '../terminal.js';

interface SearchRequest {
  words: string[];
  memory: () => Memory;
  options?: SearchOptions;
  /** Gives the lines to print after the matches. */
  advise?: () => string[];
}

export async function runSearch(terminal: Terminal, { words, memory, options, advise }: SearchRequest): Promise<void> {
  const { context } = terminal;
  const text = await readWords(context, words);
  if (text.trim() === '')
    throw new UsageError(
      'There is nothing to search for.',
      `Give a symptom, or see recent bugs with: ${context.cli} list`,
    );
  const result = await search(memory(), text, options);
  terminal.print(result, () => [renderMatches(context, result), ...(advise?.() ?? [])].join('\n'));
}
