import { Option } from 'commander';
import { explainIncident, type FixNotes } from '../../memory/explain.js';
import { RESULTS } from '../../memory/outcomes.js';
import { STANDING_WORDS, standingOf } from '../../memory/standing.js';
import { forgetRecords } from '../../recall/forget.js';
import { renderOutcomeReport, reportOutcome } from '../../recall/outcome.js';
import { UsageError } from '../../system/errors.js';
import { readAccount } from '../account.js';
import { list } from '../arguments.js';
import { type Define, memoryOption } from '../command.js';

export const explainCommand: Define = (command, terminal) => {
  const memory = memoryOption(command, terminal);
  command
    .description("record an incident's cause, which completes a captured draft")
    .argument('<id>')
    .option('--cause <text>', 'why it happened; "-" reads it, or a JSON object, from stdin')
    .option('--fix <text>', 'what mended it, in place of what the record says')
    .option('--symptom <text>', 'a title')
    .option('--category <name>', 'such as api, database or config')
    .option('--tags <list>', 'more words to find it by', list)
    .option('--verified', 'you saw the fix work (a captured fix needs no such word)')
    .addOption(
      new Option(
        '--model-written',
        "mark the cause as a model's reading of the diff; never replaces a stated one",
      ).conflicts(['verified', 'symptom']),
    )
    .examples('explain INC_CAPTURE_3f9a1c07b2e4 --cause "slice() excludes its end"')
    .action(async (id: string, options: Partial<FixNotes> & { verified?: boolean; modelWritten?: boolean }) => {
      const cause = options.cause ?? (process.stdin.isTTY ? undefined : '-');
      const account = await readAccount(terminal.context, { ...options, cause });
      if (!account)
        throw new UsageError('There is no cause to record.', 'Say in a sentence why the bug happened, with --cause.');
      const notes = { ...account, verified: options.verified, isModelWritten: options.modelWritten };
      const standing = standingOf(await explainIncident(memory(), id, notes));
      terminal.print({ id, standing }, () => `Recorded the cause of ${id} (${STANDING_WORDS[standing]})`);
    });
};

export const outcomeCommand: Define = (command, terminal) => {
  const memory = memoryOption(command, terminal);
  command
    .description('record how a remembered fix fared, which changes its rank')
    .argument('<id>', 'an incident or a pattern')
    .addArgument(command.createArgument('<result>').choices(RESULTS))
    .option('--notes <text>', 'what happened')
    .examples('outcome INC_API_20260215_143022_a1b2 worked')
    .action(async (id: string, outcome: (typeof RESULTS)[number], { notes }: { notes?: string }) => {
      const history = await reportOutcome(memory(), { incident_id: id, outcome, notes });
      const { worked, failed, modified } = history;
      terminal.print({ id, outcome, worked, failed, modified }, () => renderOutcomeReport(id, history));
    });
};

export const forgetCommand: Define = (command, terminal) => {
  const memory = memoryOption(command, terminal);
  command
    .description('delete incidents or patterns, with their outcomes')
    .argument('<id...>')
    .examples('forget INC_API_20260215_143022_a1b2')
    .action(async (ids: string[]) => {
      await forgetRecords(memory(), ids);
      terminal.print({ ids }, () => `Forgot ${ids.join(', ')}`);
    });
};
