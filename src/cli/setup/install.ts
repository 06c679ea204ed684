import { install } from '../../install/install.js';
import { changesAnything, renderChanges } from '../../install/render.js';
import { uninstall } from '../../install/uninstall.js';
import { openMemory } from '../../memory/location.js';
import { statIfPresent } from '../../system/files.js';
import type { Define } from '../command.js';
import { confirm } from '../input.js';

export const installCommand: Define = (command, terminal) => {
  command
    .description("copy dejabug into this project's .claude, for a team")
    .option('--dry-run', 'list the changes and make none')
    .examples('install --dry-run', 'install')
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
};

export const uninstallCommand: Define = (command, terminal) => {
  command
    .description('take out exactly what install added; the memory stays')
    .option('-y, --yes', 'do not ask first')
    .option('--remove-data', "also delete this project's memory, unless it is a shared or custom store")
    .option('--dry-run', 'list the changes and make none')
    .examples('uninstall', 'uninstall -y --remove-data')
    .action(async (options: { yes?: boolean; removeData?: boolean; dryRun?: boolean }) => {
      const memory = openMemory(terminal.context);
      const run = (isDryRun?: boolean) => uninstall(memory, { isDryRun, removesData: options.removeData });
      if (!options.yes && !options.dryRun) {
        const { root, changes } = await run(true);
        if (changesAnything(changes)) terminal.context.progress([`In ${root}:`, ...renderChanges(changes)].join('\n'));
        if (changesAnything(changes) && !(await confirm('Make these changes?', '--yes'))) {
          terminal.print({ root, dry_run: false, changes: [] }, () => 'Nothing was changed.');
          process.exitCode = 1;
          return;
        }
      }
      const outcome = await run(options.dryRun);
      terminal.print(outcome, () => {
        const heading = !changesAnything(outcome.changes)
          ? `There is nothing to remove in ${outcome.root}.`
          : `${outcome.dry_run ? 'Would change, in' : 'Uninstalled from'} ${outcome.root}:`;
        const note = options.removeData || !statIfPresent(memory.root) ? [] : [`The memory stays in ${memory.root}.`];
        return [heading, ...renderChanges(outcome.changes), ...note].join('\n');
      });
    });
};
