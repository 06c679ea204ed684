import type { SearchOptions } from '../../recall/search.js';
import { fraction, positiveInteger } from '../arguments.js';
import { type Command, type Define, memoryOption } from '../command.js';
import type { Terminal } from '../terminal.js';
import { runSearch } from './run-search.js';

export const searchCommand: Define = (command, terminal) => {
  command
    .description('find past incidents like a symptom or a failure')
    .examples('search "login returns 500"', 'search - < failure.log');
  defineSearch(command, terminal, () => []);
};

/** `advise` gives the lines to print after the matches. */
export function defineSearch(command: Command, terminal: Terminal, advise: () => string[]): void {
  const memory = memoryOption(command, terminal);
  command
    .argument('<text...>', "a symptom in words or a tool's output, or - for stdin")
    .option('--limit <count>', 'the most matches (default: 5)', positiveInteger)
    .option('--threshold <share>', 'the least confidence, from 0 to 1 (default: 0.2)', fraction)
    .option('--budget <tokens>', 'the most tokens that the matches may take (default: 2500)', positiveInteger)
    .action((words: string[], options: SearchOptions) => runSearch(terminal, { words, memory, options, advise }));
}
