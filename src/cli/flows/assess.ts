import type { Command } from 'commander';
import { DOMAINS, type Domain } from '../../flows/assess/route.js';
import { createAssessRun } from '../../flows/assess/start.js';
import { examples, someOf } from '../arguments.js';
import { readWords } from '../input.js';
import { carryRun } from '../runs/carry.js';
import { type DriveOptions, openRepo, withDriveOptions, withRepo } from '../runs/options.js';
import type { Terminal } from '../terminal.js';
import { readTraceOption, type TraceOption, withTrace } from '../trace-option.js';

export function define(command: Command, terminal: Terminal): void {
  command
    .description('rank the possible causes of a symptom or a trace')
    .argument('[symptom...]', 'what goes wrong, or - for stdin')
    .option('--domain <list>', `ask these in place of the ones that fit: ${DOMAINS.join(', ')}`, someOf(DOMAINS));
  withDriveOptions(withRepo(withTrace(command)))
    .addHelpText(
      'after',
      examples('assess "the orders page is slow and sometimes gives a 500"', 'assess --trace spans.json'),
    )
    .action(async (words: string[], options: DriveOptions & TraceOption & { domain?: Domain[] }) => {
      const { context } = terminal;
      const memory = openRepo(terminal, options);
      const [trace] = await readTraceOption(context, memory, options);
      const request = { symptom: await readWords(context, words), trace, domains: options.domain };
      await carryRun(terminal, createAssessRun(memory, request, options), options);
    });
}
