import type { Command } from 'commander';
import { withIndex } from '../../recall/index/open.js';
import { readStatus, renderStatus } from '../../recall/views/status.js';
import { examples } from '../arguments.js';
import { memoryOption } from '../memory-option.js';
import type { Terminal } from '../terminal.js';

export function define(command: Command, terminal: Terminal): void {
  const memory = memoryOption(command, terminal);
  command
    .description('count what is in memory')
    .addHelpText('after', examples('status --shared'))
    .action(async () => {
      const status = await withIndex(memory(), readStatus);
      terminal.print(status, () => renderStatus(memory(), status));
    });
}
