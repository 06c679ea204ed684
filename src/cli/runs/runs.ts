import type { Command } from 'commander';
import { viewRuns } from '../../flows/registry.js';
import { listRuns } from '../../runs/log.js';
import { formatDuration, inWords } from '../../runs/view/format.js';
import { oneLine } from '../../system/text.js';
import { examples, positiveInteger } from '../arguments.js';
import type { Terminal } from '../terminal.js';
import { openRepo, type RepoOption, withRepo } from './options.js';

export function define(command: Command, terminal: Terminal): void {
  withRepo(command)
    .description("list this project's runs, newest first")
    .option('--limit <count>', 'how many to list', positiveInteger, 20)
    .addHelpText('after', examples('runs --limit 5'))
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
}
