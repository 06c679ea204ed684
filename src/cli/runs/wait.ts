import type { Command } from 'commander';
import { waitForRun } from '../../runs/control.js';
import { examples, positiveNumber } from '../arguments.js';
import type { Terminal } from '../terminal.js';
import { printOutcome } from './carry.js';
import { openRun, type RepoOption, withRun } from './options.js';

export function define(command: Command, terminal: Terminal): void {
  withRun(command)
    .description('wait for a run to end, and print its result')
    .option('--timeout <seconds>', 'stop waiting then, with exit 1 and the status "running"', positiveNumber)
    .addHelpText('after', examples('wait --timeout 90'))
    .action(async (name: string | undefined, { timeout, ...options }: RepoOption & { timeout?: number }) => {
      const timeoutMs = timeout && timeout * 1000;
      printOutcome(terminal, await waitForRun(openRun(terminal, name, options), { timeoutMs }));
    });
}
