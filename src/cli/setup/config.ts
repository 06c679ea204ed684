import type { Command } from 'commander';
import { searchSettings } from '../../recall/settings.js';
import { configFile, readConfigFile } from '../../system/config.js';
import { examples } from '../arguments.js';
import { memoryOption } from '../memory-option.js';
import type { Terminal } from '../terminal.js';

export function define(command: Command, terminal: Terminal): void {
  const memory = memoryOption(command, terminal);
  command
    .description('show the settings in effect')
    .addHelpText('after', examples('config'))
    .action(() => {
      const { context, project, mode, root, roots } = memory();
      const config = {
        project: project.root,
        mode,
        path: root,
        also_read: roots.slice(1),
        search: searchSettings(context),
        hooks_off: context.env.DEJABUG_HOOKS_OFF ?? '',
        config_file: configFile(project.root),
        settings: readConfigFile(project.root),
      };
      const show = (value: unknown) => (typeof value === 'string' ? value || 'none' : JSON.stringify(value));
      terminal.print(config, () =>
        Object.entries(config)
          .map(([name, value]) => name.padEnd(13) + show(value))
          .join('\n'),
      );
    });
}
