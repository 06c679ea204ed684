import type { Command } from 'commander';
import { checkMayDrive } from '../../runs/guard.js';
import { submitReply } from '../../runs/submit.js';
import { viewRun } from '../../runs/view/read.js';
import { examples, positiveNumber } from '../arguments.js';
import { readInput } from '../input.js';
import type { Terminal } from '../terminal.js';
import { NEXT_SECONDS, printNext } from './carry.js';
import { openRun, type RepoOption, withRepo } from './options.js';

export function define(command: Command, terminal: Terminal): void {
  withRepo(command)
    .description('give a waiting run a reply, and go on as `next` does')
    .argument('<run>', "the run's id")
    .argument('<step>', 'the step that waits')
    .argument('[file]', 'the reply, or - for stdin', '-')
    .option('--reply <text>', 'the reply itself; Claude Code asks for permission when a heredoc holds JSON')
    .option('--timeout <seconds>', 'how long to wait at most for what comes next', positiveNumber, NEXT_SECONDS)
    .addHelpText('after', examples('submit k3x9 check-h1 reply.json', `submit k3x9 confirm --reply 'It works now'`))
    .action(
      async (name: string, step: string, file: string, options: RepoOption & { reply?: string; timeout: number }) => {
        const { context } = terminal;
        checkMayDrive(context);
        const run = openRun(terminal, name, options);
        const handedOut = viewRun(run).waiting_for.flatMap((request) => (request.step === step ? [] : request.step));
        const objection = submitReply(run, step, options.reply ?? (await readInput(context, file)));
        if (objection) {
          context.progress(`The reply was refused: ${objection}.`);
          process.exitCode = 1;
        }
        await printNext(terminal, run, { seconds: options.timeout, handedOut });
      },
    );
}
