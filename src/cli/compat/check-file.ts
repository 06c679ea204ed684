import type { Command } from 'commander';
import { fileContextOf, fileHistory, renderFileHistory } from '../../recall/views/file-history.js';
import { examples } from '../arguments.js';
import { memoryOption } from '../memory-option.js';
import type { Terminal } from '../terminal.js';

export function define(command: Command, terminal: Terminal): void {
  const { context } = terminal;
  const memory = memoryOption(command, terminal);
  command
    .description("show a file's past incidents")
    .argument('<file>', 'its path; former names are followed')
    .addHelpText('after', examples('check-file src/api/users.ts'))
    .action(async (file: string) => {
      const history = await fileHistory(memory(), file);
      terminal.print(fileContextOf(context, history), () => renderFileHistory(context, history));
    });
}
