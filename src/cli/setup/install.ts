import type { Command } from 'commander';
import { install } from '../../install/install.js';
import { changesAnything, renderChanges } from '../../install/render.js';
import { openMemory } from '../../memory/location.js';
import { examples } from '../arguments.js';
import type { Terminal } from '../terminal.js';

export function define(command: Command, terminal: Terminal): void {
  command
    .description("copy dejabug into this project's .claude, for a team")
    .option('--dry-run', 'list the changes and make none')
    .addHelpText('after', examples('install --dry-run', 'install'))
    .action(async (options: { dryRun?: boolean }) => {
      const outcome = await install(openMemory(terminal.context), { isDryRun: options.dryRun });
      terminal.print(outcome, () => {
        const lines = renderChanges(outcome.changes);
        if (!changesAnything(outcome.changes))
          return [`The install in ${outcome.root} is up to date.`, ...lines].join('\n');
        if (outcome.dry_run) return [`Would change, in ${outcome.root}:`, ...lines].join('\n');
        const next = `Start Claude Code in that folder. Commit these files to share them.\nTo undo: ${terminal.context.cli} uninstall`;
        return [`Installed in ${outcome.root}:`, ...lines, next].join('\n');
      });
    });
}
