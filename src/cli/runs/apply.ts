import type { Command } from 'commander';
import { applyChange, renderApplied } from '../../runs/change.js';
import { viewRun } from '../../runs/view/read.js';
import { examples } from '../arguments.js';
import type { Terminal } from '../terminal.js';
import { openRun, type RepoOption, withRun } from './options.js';

export function define(command: Command, terminal: Terminal): void {
  withRun(command)
    .description("bring a run's accepted change into your files, unstaged")
    .addHelpText('after', examples('apply k3x9'))
    .action(async (name: string | undefined, options: RepoOption) => {
      const run = openRun(terminal, name, options);
      const files = await applyChange(run, viewRun(run));
      terminal.print({ run_id: run.id, status: 'applied', files }, () => renderApplied(files));
    });
}
