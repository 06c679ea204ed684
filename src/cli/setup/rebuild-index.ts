import type { Command } from 'commander';
import { refreshInstructions } from '../../install/instructions.js';
import { openMemory } from '../../memory/location.js';
import { withIndex } from '../../recall/index/open.js';
import { readStatus } from '../../recall/views/status.js';
import { summarize } from '../../recall/views/summary.js';
import { plural } from '../../system/text.js';
import { examples } from '../arguments.js';
import { memoryOption } from '../memory-option.js';
import type { Terminal } from '../terminal.js';

export function define(command: Command, terminal: Terminal): void {
  const memory = memoryOption(command, terminal);
  command
    .description('read every record again, as after editing one in place')
    .addHelpText('after', examples('rebuild-index'))
    .action(async () => {
      const { total_incidents, total_patterns, damaged } = await withIndex(memory(), readStatus, {
        isRebuild: true,
        withPatterns: true,
      });
      // CLAUDE.md describes the project's usual store, also when another was rebuilt.
      const usual = openMemory(terminal.context);
      refreshInstructions(usual, await withIndex(usual, summarize));
      terminal.print(
        { total_incidents, total_patterns, damaged },
        () => `Indexed ${plural(total_incidents, 'incident')} and ${plural(total_patterns, 'pattern')}`,
      );
    });
}
