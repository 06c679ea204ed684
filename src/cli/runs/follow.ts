import { viewRuns } from '../../flows/registry.js';
import { waitForRun } from '../../runs/control.js';
import { listRuns, readEvents } from '../../runs/log.js';
import { formatDuration, inWords } from '../../runs/view/format.js';
import { viewRun } from '../../runs/view/read.js';
import { renderRun } from '../../runs/view/text.js';
import { oneLine } from '../../system/text.js';
import { positiveInteger, positiveNumber } from '../arguments.js';
import type { Define } from '../command.js';
import { printOutcome } from './carry.js';
import { makeDisplay } from './display.js';
import { openRepo, openRun, type RepoOption, withRepo, withRun } from './options.js';

export const runsCommand: Define = (command, terminal) => {
  withRepo(command)
    .description("list this project's runs, newest first")
    .option('--limit <count>', 'how many to list', positiveInteger, 20)
    .examples('runs --limit 5')
    .action((options: RepoOption & { limit: number }) => {
      const all = listRuns(openRepo(terminal, options));
      const runs = viewRuns(all.slice(0, options.limit)).map(
        ({ run_id, flow, title, status, reason, started_at, elapsed_ms, usage }) => ({
          run_id,
          flow,
          title,
          status,
          reason,
          started_at,
          elapsed_ms,
          usage,
        }),
      );
      terminal.print({ runs, total: all.length }, () => {
        if (all.length === 0) return `No runs yet. Start one with: ${terminal.context.cli} fix --cmd "npm test"`;
        const widest = (key: 'run_id' | 'status') => Math.max(...runs.map((run) => run[key].length));
        const rows = runs.map((run) =>
          [
            run.run_id.padEnd(widest('run_id')),
            inWords(run.status).padEnd(widest('status')),
            formatDuration(run.elapsed_ms).padStart(6),
            oneLine(run.title, 60),
          ].join('  '),
        );
        const older = all.length - options.limit;
        return [...rows, ...(older > 0 ? [`${older} older; raise --limit to see them.`] : [])].join('\n');
      });
    });
};

export const inspectCommand: Define = (command, terminal) => {
  withRun(command)
    .description("show a run's timeline, hypotheses, change and proof")
    .option('--events', 'print the event log instead')
    .examples('inspect', 'inspect k3x9 --events')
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
};

export const watchCommand: Define = (command, terminal) => {
  withRun(command)
    .description('follow a run live; Ctrl-C leaves it running')
    .option('--no-tui', 'show plain lines, as when piped')
    .examples('watch')
    .action(async (name: string | undefined, options: RepoOption & { tui: boolean }) => {
      const onView = makeDisplay(terminal, options);
      // A slash command's run is `waiting` whenever a subagent works. On a terminal, keep watching through that.
      const outlastsSubagents = process.stderr.isTTY;
      printOutcome(terminal, await waitForRun(openRun(terminal, name, options), { onView, outlastsSubagents }));
    });
};

export const waitCommand: Define = (command, terminal) => {
  withRun(command)
    .description('wait for a run to end, and print its result')
    .option('--timeout <seconds>', 'stop waiting then, with exit 1 and the status "running"', positiveNumber)
    .examples('wait --timeout 90')
    .action(async (name: string | undefined, { timeout, ...options }: RepoOption & { timeout?: number }) => {
      const timeoutMs = timeout && timeout * 1000;
      printOutcome(terminal, await waitForRun(openRun(terminal, name, options), { timeoutMs }));
    });
};
