import { type SearchOptions, search } from '../../recall/search.js';
import { renderMatches } from '../../recall/views/render.js';
import { UsageError } from '../../system/errors.js';
import { fraction, positiveInteger } from '../arguments.js';
import { type Command, type Define, memoryOption } from '../command.js';
import { readWords } from '../input.js';
import type { Terminal } from '../terminal.js';

export const searchCommand: Define = (command, terminal) => {
  command
    .description('find past incidents like a symptom or a failure')
    .examples('search "login returns 500"', 'search - < failure.log');
  defineSearch(command, terminal, () => []);
};

/** `advise` gives the lines to print after the matches. */
export function defineSearch(command: Command, terminal: Terminal, advise: () => string[]): void {
  const { context } = terminal;
  const memory = memoryOption(command, terminal);
  command
    .argument('<text...>', "a symptom in words or a tool's output, or - for stdin")
    .option('--limit <count>', 'the most matches (default: 5)', positiveInteger)
    .option('--threshold <share>', 'the least confidence, from 0 to 1 (default: 0.2)', fraction)
    .option('--budget <tokens>', 'the most tokens that the matches may take (default: 2500)', positiveInteger)
    .action(async (words: string[], options: SearchOptions) => {
      const text = await readWords(context, words);
      if (text.trim() === '')
        throw new UsageError(
          'There is nothing to search for.',
          `Give a symptom, or see recent bugs with: ${context.cli} list`,
        );
      const result = await search(memory(), text, options);
      terminal.print(result, () => [renderMatches(context, result), ...advise()].join('\n'));
    });
}
