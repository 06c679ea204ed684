import type { Command } from 'commander';
import { waitForRun } from '../../runs/control.js';
import { examples } from '../arguments.js';
import type { Terminal } from '../terminal.js';
import { printOutcome } from './carry.js';
import { makeDisplay } from './display.js';
import { openRun, type RepoOption, withRun } from './options.js';

export function define(command: Command, terminal: Terminal): void {
  withRun(command)
    .description('follow a run live; Ctrl-C leaves it running')
    .option('--no-tui', 'show plain lines, as when piped')
    .addHelpText('after', examples('watch'))
    .action(async (name: string | undefined, options: RepoOption & { tui: boolean }) => {
      const onView = makeDisplay(terminal, options);
      // Someone at a terminal is watching a slash command's run, which waits for its subagents time and again.
      const outlastsSubagents = process.stderr.isTTY;
      printOutcome(terminal, await waitForRun(openRun(terminal, name, options), { onView, outlastsSubagents }));
    });
}
