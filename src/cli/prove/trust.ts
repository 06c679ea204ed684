import { loadIncident, unknownId } from '../../memory/load.js';
import { trust } from '../../memory/trust.js';
import { DejabugError } from '../../system/errors.js';
import { revealHidden } from '../../system/quote.js';
import { type Define, memoryOption } from '../command.js';
import { confirm } from '../input.js';

export const trustCommand: Define = (command, terminal) => {
  const open = memoryOption(command, terminal);
  command
    .description("read a teammate's stored patch, and allow fix to run it")
    .argument('<id>', 'a proven incident')
    .option('-y, --yes', 'allow it without asking')
    .examples('trust INC_API_20260215_143022_a1b2')
    .action(async (id: string, options: { yes?: boolean }) => {
      const memory = open();
      const incident = loadIncident(memory, id);
      if (!incident) throw unknownId(memory, id);
      const patch = incident.proof?.patch;
      if (!patch)
        throw new DejabugError(`${id} has no proven patch.`, 'Nothing of it is ever run, so it needs no trust.');
      terminal.context.progress(
        `This patch would run with your permissions. Anyone who can commit may have written it.\n\n${revealHidden(patch)}`,
      );
      if (patch.includes('\nGIT binary patch\n'))
        terminal.context.warn('It changes a binary file, which cannot be shown.');
      const trusted = options.yes || (await confirm('Allow it?', '--yes'));
      if (trusted) await trust(memory, patch);
      else process.exitCode = 1;
      terminal.print({ id, trusted }, () =>
        trusted ? `The patch of ${id} may now be replayed.` : 'Nothing was allowed.',
      );
    });
};
