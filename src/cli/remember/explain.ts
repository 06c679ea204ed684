import type { Command } from 'commander';
import { explainIncident, type FixNotes } from '../../memory/explain.js';
import { STANDING_WORDS, standingOf } from '../../memory/standing.js';
import { UsageError } from '../../system/errors.js';
import { readAccount } from '../account.js';
import { examples, list } from '../arguments.js';
import { memoryOption } from '../memory-option.js';
import type { Terminal } from '../terminal.js';

export function define(command: Command, terminal: Terminal): void {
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
    .addHelpText('after', examples('explain INC_CAPTURE_3f9a1c07b2e4 --cause "slice() excludes its end"'))
    .action(async (id: string, options: Partial<FixNotes> & { verified?: boolean }) => {
      const cause = options.cause ?? (process.stdin.isTTY ? undefined : '-');
      const account = await readAccount(terminal.context, { ...options, cause });
      // A hint shows the cause as an ellipsis, and may be run as it stands.
      if (!account || !/[\p{L}\p{N}]/u.test(account.cause))
        throw new UsageError('There is no cause to record.', 'Say in a sentence why the bug happened, with --cause.');
      const standing = standingOf(await explainIncident(memory(), id, { ...account, verified: options.verified }));
      terminal.print({ id, standing }, () => `Recorded the cause of ${id} (${STANDING_WORDS[standing]})`);
    });
}
