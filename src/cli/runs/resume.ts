import { type Command, Option } from 'commander';
import { reopenRun } from '../../runs/control.js';
import { driveRun } from '../../runs/drive.js';
import { examples } from '../arguments.js';
import { interruptSignal } from '../interrupt.js';
import type { Terminal } from '../terminal.js';
import { carryRun } from './carry.js';
import { type DriveOptions, openRun, withDriveOptions, withRun } from './options.js';

export function define(command: Command, terminal: Terminal): void {
  withDriveOptions(withRun(command))
    .description('continue a run that stopped before its end')
    .option('--apply', 'bring an accepted change into your files without asking')
    .addOption(new Option('--worker', 'be the process behind --background').hideHelp())
    .addHelpText('after', examples('resume', 'resume k3x9 --host codex --max-cost 5'))
    .action(async (name: string | undefined, options: DriveOptions & { worker?: boolean }) => {
      const run = openRun(terminal, name, options);
      if (options.worker) return driveRun(run, interruptSignal());
      await reopenRun(run, options);
      await carryRun(terminal, run, options);
    });
}
