import type { Command } from 'commander';
import { RESULTS } from '../../memory/outcomes.js';
import { renderOutcomeReport, reportOutcome } from '../../recall/outcome.js';
import { examples } from '../arguments.js';
import { memoryOption } from '../memory-option.js';
import type { Terminal } from '../terminal.js';

export function define(command: Command, terminal: Terminal): void {
  const memory = memoryOption(command, terminal);
  command
    .description('record how a remembered fix fared, which changes its rank')
    .argument('<id>', 'an incident or a pattern')
    .addArgument(command.createArgument('<result>').choices(RESULTS))
    .option('--notes <text>', 'what happened')
    .addHelpText('after', examples('outcome INC_API_20260215_143022_a1b2 worked'))
    .action(async (id: string, outcome: (typeof RESULTS)[number], { notes }: { notes?: string }) => {
      const history = await reportOutcome(memory(), { incident_id: id, outcome, notes });
      const { worked, failed, modified } = history;
      terminal.print({ id, outcome, worked, failed, modified }, () => renderOutcomeReport(id, history));
    });
}
