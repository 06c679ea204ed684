import { Option } from 'commander';
import { applyChange, renderApplied } from '../../runs/change.js';
import { cancelRun, reopenRun } from '../../runs/control.js';
import { driveRun } from '../../runs/drive.js';
import type { Corrections } from '../../runs/events.js';
import { viewRun } from '../../runs/view/read.js';
import { renderOutcome } from '../../runs/view/text.js';
import { shellLine } from '../arguments.js';
import type { Define } from '../command.js';
import { interruptSignal } from '../interrupt.js';
import { carryRun } from './carry.js';
import { type DriveOptions, openRun, type RepoOption, withDriveOptions, withRun } from './options.js';

export const resumeCommand: Define = (command, terminal) => {
  withDriveOptions(withRun(command))
    .description('continue a run that stopped before its end')
    .option('--apply', 'bring an accepted change into your files without asking')
    .option('--suite <command>', "correct the run's wider tests", shellLine)
    .option('--setup <command>', "correct the run's install or build command", shellLine)
    .addOption(new Option('--worker', 'be the process behind --background').hideHelp())
    .examples('resume', 'resume k3x9 --host codex --max-cost 5', 'resume k3x9 --suite "npm test"')
    .action(async (name: string | undefined, options: DriveOptions & Corrections & { worker?: boolean }) => {
      const run = openRun(terminal, name, options);
      if (options.worker) return driveRun(run, interruptSignal());
      await reopenRun(run, options);
      await carryRun(terminal, run, options);
    });
};

export const cancelCommand: Define = (command, terminal) => {
  withRun(command)
    .description('stop a run and all that it started; it can be resumed')
    .examples('cancel k3x9')
    .action(async (name: string | undefined, options: RepoOption) => {
      const view = await cancelRun(openRun(terminal, name, options));
      if (view.status !== 'cancelled') terminal.context.progress('The run had ended already.');
      terminal.print(view, () => renderOutcome(terminal.context, view));
    });
};

export const applyCommand: Define = (command, terminal) => {
  withRun(command)
    .description("bring a run's accepted change into your files, unstaged")
    .examples('apply k3x9')
    .action(async (name: string | undefined, options: RepoOption) => {
      const run = openRun(terminal, name, options);
      const files = await applyChange(run, viewRun(run));
      terminal.print({ run_id: run.id, status: 'applied', files }, () => renderApplied(files));
    });
};
