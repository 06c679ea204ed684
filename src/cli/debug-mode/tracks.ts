import { MARKER } from '../../evidence/probes/text.js';
import { cleanUp } from '../../flows/debug-mode/cleanup.js';
import { findCurrentRun } from '../../flows/debug-mode/current.js';
import { initByHand } from '../../flows/debug-mode/hand/session.js';
import { TRACKS, type TrackName } from '../../flows/debug-mode/ids.js';
import { renderTrackStatus, trackStatus } from '../../flows/debug-mode/status.js';
import { applyTrack, diffTrack } from '../../flows/debug-mode/trees.js';
import { renderApplied } from '../../runs/change.js';
import { oneLine, plural } from '../../system/text.js';
import { shellLine } from '../arguments.js';
import type { Command } from '../command.js';
import { openRepo } from '../runs/options.js';
import type { Terminal } from '../terminal.js';
import { type CurrentOptions, onCurrent, openCurrent, PROJECT_ARGUMENT, trackArgument } from './options.js';

export function defineTrackCommands(parent: Command, terminal: Terminal): void {
  const { context, print } = terminal;
  parent
    .command('init')
    .description('make a worktree and a progress document for each track')
    .argument(...PROJECT_ARGUMENT)
    .option('--setup <command>', 'install or build in each worktree first', shellLine)
    .examples('debug-mode init .')
    .action(async (repo: string | undefined, { setup }: { setup?: string }) => {
      const { run, tracks } = await initByHand(openRepo(terminal, { repo }), { setup });
      print({ run_id: run.id, tracks }, () =>
        [
          `Run ${run.id}`,
          ...TRACKS.map(
            (name) => `${name}\n  worktree: ${tracks[name].worktree}\n  progress: ${tracks[name].progress}`,
          ),
          `Edit a worktree, then use diff, apply and cleanup; see: ${context.cli} debug-mode --help`,
        ].join('\n'),
      );
    });

  onCurrent(parent, 'status', "show the signals in a track's progress document", 'status track-a')
    .addArgument(trackArgument())
    .action(async (track: TrackName, options: CurrentOptions) => {
      const status = trackStatus(await openCurrent(terminal, options), track);
      print(status, () => renderTrackStatus(status));
    });

  onCurrent(parent, 'diff', "show a track's changes, probes included", 'diff track-a')
    .addArgument(trackArgument())
    .action(async (track: TrackName, options: CurrentOptions) => {
      const run = await openCurrent(terminal, options);
      const { patch, files } = await diffTrack(run, track);
      if (files.length === 0) context.progress(`There is no change in ${track}.`);
      // A pipe gets the exact patch, carriage returns included.
      if (terminal.isJson || process.stdout.isTTY)
        print({ run_id: run.id, track, files, diff: patch }, () => patch.trimEnd());
      else terminal.draw(patch);
    });

  onCurrent(parent, 'apply', "bring a track's fix, or the winner's, into your files", 'apply track-a .')
    .addArgument(trackArgument('[track]'))
    .argument(...PROJECT_ARGUMENT)
    .option('--force', 'even a change that the prover did not accept')
    .action(
      async (
        track: TrackName | undefined,
        project: string | undefined,
        options: CurrentOptions & { force?: boolean },
      ) => {
        const run = await openCurrent(terminal, options, project);
        const { files, standing } = await applyTrack(run, track, options);
        const hint =
          standing === 'unproven'
            ? `\nIt is not proven. To prove it: ${context.cli} verify --cmd "THE FAILING COMMAND"`
            : '';
        print({ run_id: run.id, track, status: 'applied', standing, files }, () => renderApplied(files) + hint);
      },
    );

  onCurrent(parent, 'cleanup', 'archive both tracks as branches, and remove their worktrees', 'cleanup .')
    .argument(...PROJECT_ARGUMENT)
    .action(async (project: string | undefined, options: CurrentOptions) => {
      const memory = openRepo(terminal, { repo: project });
      const run = await findCurrentRun(memory, { name: options.run, isProjectNamed: project !== undefined });
      const cleaned = await cleanUp(memory, run);
      const { branches, leftover_probes: probes, other_open_runs } = cleaned;
      print({ run_id: run?.id ?? null, ...cleaned }, () =>
        [
          run ? `Cleaned up ${run.id}.` : `There is no debug-mode run in ${memory.project.root}.`,
          ...branches.map((branch) => `Archived: ${branch}`),
          ...(branches.length > 0 && run?.memory.project.git
            ? [`When you no longer need them: git branch -D ${branches.join(' ')}`]
            : []),
          probes.length === 0
            ? `No ${MARKER} line is left in your files.`
            : `Your files have ${plural(probes.length, `${MARKER} probe`)} left:`,
          ...probes.slice(0, 20).map(({ file, line, text }) => `  ${file}:${line}  ${oneLine(text, 120)}`),
          ...(probes.length > 0 ? [`List or remove them with: ${context.cli} probes [list|strip]`] : []),
          ...other_open_runs.map((id) => `Still open: ${context.cli} debug-mode cleanup --run ${id}`),
        ].join('\n'),
      );
    });
}
