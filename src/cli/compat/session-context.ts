import type { Command } from 'commander';
import { withIndex } from '../../recall/index/open.js';
import { renderSessionContext, sessionContextOf, summarize } from '../../recall/views/summary.js';
import { examples } from '../arguments.js';
import { memoryOption } from '../memory-option.js';
import type { Terminal } from '../terminal.js';

export function define(command: Command, terminal: Terminal): void {
  const memory = memoryOption(command, terminal);
  command
    .description('show what an agent is told when a conversation starts')
    .addHelpText('after', examples('session-context --json'))
    .action(async () => {
      const summary = await withIndex(memory(), summarize);
      terminal.print(
        sessionContextOf(terminal.context, summary),
        () => renderSessionContext(terminal.context, summary) || 'The memory is empty, so an agent is told nothing.',
      );
    });
}
