import type { Command } from 'commander';
import { readEvents } from '../../runs/log.js';
import { viewRun } from '../../runs/view/read.js';
import { renderRun } from '../../runs/view/text.js';
import { examples } from '../arguments.js';
import type { Terminal } from '../terminal.js';
import { openRun, type RepoOption, withRun } from './options.js';

export function define(command: Command, terminal: Terminal): void {
  withRun(command)
    .description("show a run's timeline, hypotheses, change and proof")
    .option('--events', 'print the event log instead')
    .addHelpText('after', examples('inspect', 'inspect k3x9 --events'))
    .action((name: string | undefined, options: RepoOption & { events?: boolean }) => {
      const run = openRun(terminal, name, options);
      if (options.events) {
        const events = readEvents(run);
        return terminal.print({ run_id: run.id, events }, () =>
          events.map((event) => JSON.stringify(event)).join('\n'),
        );
      }
      const view = viewRun(run);
      terminal.print(view, () => renderRun(terminal.context, view));
    });
}
