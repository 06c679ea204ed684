import type { Command } from 'commander';
import { examples, positiveNumber } from '../arguments.js';
import type { Terminal } from '../terminal.js';
import { NEXT_SECONDS, printNext } from './carry.js';
import { openRun, type RepoOption, withRun } from './options.js';

export function define(command: Command, terminal: Terminal): void {
  withRun(command)
    .description('for slash commands: wait until a run needs a reply or ends')
    .option('--timeout <seconds>', 'how long to wait at most', positiveNumber, NEXT_SECONDS)
    .addHelpText('after', examples('next k3x9'))
    .action((name: string | undefined, options: RepoOption & { timeout: number }) =>
      printNext(terminal, openRun(terminal, name, options), { seconds: options.timeout }),
    );
}
