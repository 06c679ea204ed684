import type { Command } from 'commander';
import { cancelRun } from '../../runs/control.js';
import { renderOutcome } from '../../runs/view/text.js';
import { examples } from '../arguments.js';
import type { Terminal } from '../terminal.js';
import { openRun, type RepoOption, withRun } from './options.js';

export function define(command: Command, terminal: Terminal): void {
  withRun(command)
    .description('stop a run and all that it started; it can be resumed')
    .addHelpText('after', examples('cancel k3x9'))
    .action(async (name: string | undefined, options: RepoOption) => {
      const view = await cancelRun(openRun(terminal, name, options));
      if (view.status !== 'cancelled') terminal.context.progress('The run had ended already.');
      terminal.print(view, () => renderOutcome(terminal.context, view));
    });
}
