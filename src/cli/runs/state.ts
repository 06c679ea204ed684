import type { Command } from 'commander';
import { viewRun } from '../../runs/view/read.js';
import { UsageError } from '../../system/errors.js';
import { examples } from '../arguments.js';
import type { Terminal } from '../terminal.js';
import { openRun, type RepoOption, withRepo } from './options.js';

const RUN_ID = /-\d{8}-\d{6}-/;

export function define(command: Command, terminal: Terminal): void {
  withRepo(command)
    .description("print a run's state, or one field of it")
    .argument('[field]', 'such as hypotheses, check_results, diagnosis or verification_status')
    .option('--run <id>', 'which run (default: the newest)')
    .addHelpText('after', examples('state verification_status', 'state diagnosis.location'))
    .action((word: string | undefined, options: RepoOption & { run?: string }) => {
      const [field, name] = RUN_ID.test(word ?? '') ? [undefined, word] : [word, options.run];
      const { run_id, status, reason, state } = viewRun(openRun(terminal, name, options));
      const value = (field?.split('.') ?? []).reduce(pick, { run_id, status, reason, ...state });
      terminal.print(value, () => (typeof value === 'string' ? value : JSON.stringify(value, null, 2)));
    });
}

/** A field that the run has not reached is null, and so is all inside it. */
function pick(value: unknown, key: string): unknown {
  if (value === null) return null;
  const fields = typeof value === 'object' ? value : {};
  if (Object.hasOwn(fields, key)) return Reflect.get(fields, key);
  throw new UsageError(
    `The state has no field "${key}".`,
    `Its fields there are: ${Object.keys(fields).join(', ') || 'none'}.`,
  );
}
