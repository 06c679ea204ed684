import type { Command } from 'commander';
import { type ListOptions, listIncidents, renderList } from '../../recall/views/list.js';
import { examples, positiveInteger } from '../arguments.js';
import { memoryOption } from '../memory-option.js';
import type { Terminal } from '../terminal.js';

export function define(command: Command, terminal: Terminal): void {
  const memory = memoryOption(command, terminal);
  command
    .description('list incidents, newest first')
    .option('--limit <count>', 'the most to show (default: 10)', positiveInteger)
    .option('--category <name>', 'only this category')
    .option('--tag <name>', 'only those with this tag')
    .addHelpText('after', examples('list --category database --limit 20'))
    .action(async (options: ListOptions) => {
      const list = await listIncidents(memory(), options);
      terminal.print(list, () => renderList(list));
    });
}
