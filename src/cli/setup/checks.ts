import { HOOK_PARTS, unknownHookParts } from '../../hooks/parts.js';
import { examine } from '../../install/doctor/doctor.js';
import { checkConfig } from '../../install/doctor/project.js';
import { refreshInstructions } from '../../install/instructions.js';
import { openMemory } from '../../memory/location.js';
import { searchSettings } from '../../recall/settings.js';
import { withView } from '../../recall/views/open.js';
import { readStatus } from '../../recall/views/status.js';
import { summarize } from '../../recall/views/summary.js';
import { configFile, readConfigFile } from '../../system/config.js';
import { plural } from '../../system/text.js';
import { type Define, memoryOption } from '../command.js';
import { openRepo, type RepoOption, withRepo } from '../runs/options.js';

const MARKS = { ok: '✓', warning: '!', failed: '✗' };

export const doctorCommand: Define = (command, terminal) => {
  withRepo(command)
    .description('check Node, git, the hosts, the store and the install')
    .examples('doctor')
    .action(async (options: RepoOption) => {
      const checks = await examine(openRepo(terminal, options));
      const ok = checks.every(({ status }) => status !== 'failed');
      const lines = checks.map(({ name, status, detail, remedy }) =>
        [`${MARKS[status]} ${name.padEnd(9)}${detail}`, remedy].filter(Boolean).join(`\n${' '.repeat(11)}`),
      );
      terminal.print({ ok, checks }, () => lines.join('\n'));
      if (!ok) process.exitCode = 1;
    });
};

export const configCommand: Define = (command, terminal) => {
  const memory = memoryOption(command, terminal);
  command
    .description('show the settings in effect')
    .examples('config')
    .action(() => {
      const { context, project, mode, root, roots } = memory();
      checkConfig(memory());
      for (const name of unknownHookParts(context.env))
        context.warn(`DEJABUG_HOOKS_OFF names "${name}", which is not one of: ${HOOK_PARTS.join(', ')}.`);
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
};

export const rebuildIndexCommand: Define = (command, terminal) => {
  const memory = memoryOption(command, terminal);
  command
    .description('read every record again, as after editing one in place')
    .examples('rebuild-index')
    .action(async () => {
      const { total_incidents, total_patterns, damaged } = await withView(memory(), readStatus, {
        isRebuild: true,
        withPatterns: true,
      });
      // The section in CLAUDE.md describes the project's default store, even after `rebuild-index --shared`.
      const usual = openMemory(terminal.context);
      refreshInstructions(usual, await withView(usual, summarize));
      terminal.print(
        { total_incidents, total_patterns, damaged },
        () => `Indexed ${plural(total_incidents, 'incident')} and ${plural(total_patterns, 'pattern')}`,
      );
    });
};
