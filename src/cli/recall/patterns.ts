import type { Command } from 'commander';
import { extractPatterns, listPatterns, renderPatterns } from '../../recall/patterns/extract.js';
import { plural } from '../../system/text.js';
import { examples } from '../arguments.js';
import { memoryOption } from '../memory-option.js';
import type { Terminal } from '../terminal.js';

export function define(command: Command, terminal: Terminal): void {
  const memory = memoryOption(command, terminal);
  command
    .description('list the patterns that alike incidents form')
    .option('--extract', 'also write new ones to the store, where they can be edited and committed')
    .addHelpText('after', examples('patterns', 'patterns --extract'))
    .action(async ({ extract }: { extract?: boolean }) => {
      const extracted = extract
        ? (await extractPatterns(memory(), { store: true })).map(({ pattern_id }) => pattern_id)
        : [];
      const patterns = await listPatterns(memory());
      const written = extract ? `\nWrote ${plural(extracted.length, 'new pattern')} to ${memory().root}` : '';
      terminal.print({ patterns, extracted }, () => renderPatterns(patterns) + written);
    });
}
