import { acceptGuidance, FEWEST_RUNS, proposeGuidance } from '../../flows/evolve/propose.js';
import { plural } from '../../system/text.js';
import type { Define } from '../command.js';
import { canAsk } from '../consent.js';
import { confirm } from '../input.js';
import { openRepo, type RepoOption, withRepo } from '../runs/options.js';

export const evolveCommand: Define = (command, terminal) => {
  withRepo(command)
    .description("propose guidance for hypotheses, from this project's runs")
    .option('--accept', 'write it without asking')
    .examples('evolve', 'evolve --accept')
    .action(async (options: RepoOption & { accept?: boolean }) => {
      const memory = openRepo(terminal, options);
      const proposal = proposeGuidance(memory);
      const runs = plural(proposal.runs, 'finished run');
      const isAsked = proposal.status === 'proposed' && !options.accept && canAsk(terminal);
      if (isAsked) terminal.context.progress(proposal.diff);
      const isAccepted =
        proposal.status === 'proposed' &&
        (options.accept || (isAsked && (await confirm('Use this guidance in later runs?', '--accept'))));
      if (isAccepted) acceptGuidance(memory, proposal);
      const status = isAccepted ? 'accepted' : proposal.status;
      const messages = {
        too_few_runs: `Too few runs to learn from: ${runs} checked hypotheses, and it takes ${FEWEST_RUNS}.`,
        no_lessons: `Nothing happened twice in ${runs}, so there is nothing to propose yet.`,
        up_to_date: `${proposal.file} already holds all that ${runs} show.`,
        proposed: `Proposed from ${runs}; nothing was written. Accept it with: ${terminal.context.cli} evolve --accept`,
        accepted: `Wrote ${proposal.file}. Later runs use it; commit it to share it.`,
      };
      terminal.print({ ...proposal, status }, () => `${isAsked ? '' : proposal.diff}${messages[status]}`);
    });
};
