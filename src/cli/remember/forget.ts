import type { Command } from 'commander';
import { forgetRecords } from '../../memory/forget.js';
import { examples } from '../arguments.js';
import { memoryOption } from '../memory-option.js';
import type { Terminal } from '../terminal.js';

export function define(command: Command, terminal: Terminal): void {
  const memory = memoryOption(command, terminal);
  command
    .description('delete incidents or patterns, with their outcomes')
    .argument('<id...>')
    .addHelpText('after', examples('forget INC_API_20260215_143022_a1b2'))
    .action(async (ids: string[]) => {
      await forgetRecords(memory(), ids);
      terminal.print({ ids }, () => `Forgot ${ids.join(', ')}`);
    });
}
