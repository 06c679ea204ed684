import { Option } from 'commander';
import type { TrackName } from '../../flows/debug-mode/ids.js';
import { REPRO_MODES } from '../../flows/debug-mode/results.js';
import { createDebugModeRun, describeLimits } from '../../flows/debug-mode/start.js';
import { followTrack, renderTrackStatus } from '../../flows/debug-mode/status.js';
import { positiveNumber } from '../arguments.js';
import type { Command } from '../command.js';
import { type BugOptions, readBug, withBug } from '../runs/bug.js';
import { carryRun, NEXT_SECONDS } from '../runs/carry.js';
import { inspectCommand, waitCommand, watchCommand } from '../runs/follow.js';
import { type DriveOptions, openRepo, type RepoOption, withDriveOptions, withRepo } from '../runs/options.js';
import { cancelCommand, resumeCommand } from '../runs/steer.js';
import type { Terminal } from '../terminal.js';
import { type CurrentOptions, onCurrent, openCurrent, trackArgument } from './options.js';

const SHARED_COMMANDS = {
  watch: watchCommand,
  wait: waitCommand,
  inspect: inspectCommand,
  resume: resumeCommand,
  cancel: cancelCommand,
};

const flagOf = (mode: string) => mode.toLowerCase().replace('_', '-');

export function defineRunCommands(parent: Command, terminal: Terminal): void {
  const { context, print } = terminal;
  const start = withBug(parent.command('run'))
    .description('reproduce a bug, race two tracks on it, and judge them')
    .addOption(
      new Option('--repro <mode>', 'how to reproduce it (default: the assessor chooses)').choices(
        REPRO_MODES.map(flagOf),
      ),
    );
  withDriveOptions(withRepo(start))
    .examples('debug-mode run "totals are off by a cent" --cmd "npm test" --apply')
    .action(async (words: string[], options: DriveOptions & BugOptions & { repro?: string }) => {
      const memory = openRepo(terminal, options);
      const repro_mode = REPRO_MODES.find((mode) => flagOf(mode) === options.repro);
      const { suspectFiles: _, ...bug } = await readBug(terminal, memory, words, options);
      const run = createDebugModeRun(memory, { ...bug, repro_mode }, options);
      // The slash command has shown the limits already, but not with a --max-cost that was added since.
      if (!options.inHost || options.maxCost) context.progress(describeLimits(memory, options).text);
      await carryRun(terminal, run, options);
    });

  withRepo(parent.command('limits'))
    .description('say who would work on a run, and the most that it could use')
    .examples('debug-mode limits')
    .action((options: RepoOption) => {
      const limits = describeLimits(openRepo(terminal, options), {});
      print(limits, () => limits.text);
    });

  onCurrent(parent, 'track', 'for an orchestrator: start a track and wait on it', 'track track-a')
    .addArgument(trackArgument())
    .option('--timeout <seconds>', 'how long to wait at most', positiveNumber, NEXT_SECONDS)
    .action(async (track: TrackName, options: CurrentOptions & { timeout: number }) => {
      const status = await followTrack(await openCurrent(terminal, options), track, options.timeout * 1000);
      print(status, () => renderTrackStatus(status));
    });

  for (const [name, define] of Object.entries(SHARED_COMMANDS)) {
    // With no run named, these take the newest debug-mode run, not the newest run of any flow.
    const command = parent.command(name).hook('preAction', async () => {
      command.processedArgs[0] ??= (await openCurrent(terminal, command.opts())).id;
    });
    define(command, terminal);
  }
}
