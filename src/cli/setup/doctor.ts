import type { Command } from 'commander';
import { examine } from '../../install/doctor/doctor.js';
import { examples } from '../arguments.js';
import { openRepo, type RepoOption, withRepo } from '../runs/options.js';
import type { Terminal } from '../terminal.js';

const MARKS = { ok: '✓', warning: '!', failed: '✗' };

export function define(command: Command, terminal: Terminal): void {
  withRepo(command)
    .description('check Node, git, the hosts, the store and the install')
    .addHelpText('after', examples('doctor'))
    .action(async (options: RepoOption) => {
      const checks = await examine(openRepo(terminal, options));
      const ok = checks.every(({ status }) => status !== 'failed');
      const lines = checks.map(({ name, status, detail, remedy }) =>
        [`${MARKS[status]} ${name.padEnd(9)}${detail}`, remedy].filter(Boolean).join(`\n${' '.repeat(11)}`),
      );
      terminal.print({ ok, checks }, () => lines.join('\n'));
      if (!ok) process.exitCode = 1;
    });
}
