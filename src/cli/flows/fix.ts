import type { Command } from 'commander';
import { createFixRun } from '../../flows/fix/start.js';
import { examples } from '../arguments.js';
import { type BugOptions, readBug, withBug } from '../runs/bug.js';
import { carryRun } from '../runs/carry.js';
import { type DriveOptions, openRepo, withDriveOptions, withRepo } from '../runs/options.js';
import type { Terminal } from '../terminal.js';

interface Options extends DriveOptions, BugOptions {
  diagnose?: boolean;
  untested?: boolean;
}

export function define(command: Command, terminal: Terminal): void {
  withBug(command)
    .description("find a failure's cause, fix it in a worktree, and prove it")
    .option('--diagnose', 'stop at the root cause')
    .option('--untested', 'the command passes today; the fix must bring a test that makes it fail');
  withDriveOptions(withRepo(command))
    .addHelpText('after', examples('fix --cmd "npm test"', 'fix "totals are off by a cent" --cmd "pytest -x" --apply'))
    .action(async (words: string[], options: Options) => {
      const memory = openRepo(terminal, options);
      const bug = await readBug(terminal.context, memory, words, options);
      const request = { ...bug, diagnose: options.diagnose, is_untested: options.untested };
      await carryRun(terminal, createFixRun(memory, request, options), options);
    });
}
