import { isUndone } from '../../proof/fix-state.js';
import { type Check, planRecheck, type Rechecked, recheck } from '../../proof/recheck.js';
import { quote, revealHidden } from '../../system/quote.js';
import type { Shard } from '../../system/shard.js';
import { plural } from '../../system/text.js';
import { shard } from '../arguments.js';
import { type Define, memoryOption } from '../command.js';
import { confirm } from '../input.js';
import { interruptible } from '../interrupt.js';
import { type ProofOptions, readWorktreeOptions, withWorktreeOptions } from '../proof-options.js';

export const recheckCommand: Define = (command, terminal) => {
  const open = memoryOption(command, terminal);
  withWorktreeOptions(command)
    .description('run stored proofs again, and report which bugs are back')
    .argument('[id...]', 'the incidents to check (default: every proven one)')
    .option('-y, --yes', 'run the commands without asking')
    .option('--dry-run', 'only show the commands')
    .option('--shard <I/N>', 'run only the Ith of N parts, as one job of a CI matrix', shard)
    .examples('recheck', 'recheck INC_API_20260215_143022_a1b2 --yes', 'recheck --yes --shard 2/4')
    .action(async (ids: string[], options: ProofOptions & { yes?: boolean; dryRun?: boolean; shard?: Shard }) => {
      const memory = open();
      const checks = planRecheck(memory, ids, options);
      const commands = checks.map(({ command, cwd, setup, incidents }) => ({
        command,
        cwd,
        setup,
        ids: incidents.map((it) => it.incident_id),
      }));
      if (options.dryRun || checks.length === 0)
        return terminal.print({ commands, results: [] }, () => renderPlan(checks));
      terminal.context.progress(renderPlan(checks));
      if (!options.yes && !(await confirm(`Run ${checks.length > 1 ? 'them' : 'it'}?`, '--yes'))) {
        process.exitCode = 1;
        return terminal.print({ commands, results: [] }, () => 'Nothing was run.');
      }
      const results = await interruptible((signal) =>
        recheck(memory, checks, { ...readWorktreeOptions(options), signal }),
      );
      if (results.some(({ status }) => status !== 'holds')) process.exitCode = 1;
      terminal.print({ commands, results }, () => render(results));
    });
};

/** A command is shown whole and escaped, so that no part of it can hide from the one who approves it. */
function renderPlan(checks: Check[]): string {
  if (checks.length === 0) return 'No incident has a proof to run again.';
  const exact = (text: string) => revealHidden(JSON.stringify(text));
  return [
    'These stored commands would run with your permissions. Anyone who can commit may have written them.',
    ...checks.map(
      ({ command, cwd, setup, incidents }) =>
        `  ${exact(command)}${cwd && ` in ${exact(cwd)}`}${setup ? `, after the setup command ${exact(setup)}` : ''} (${plural(incidents.length, 'incident')})`,
    ),
  ].join('\n');
}

const HEADINGS = { holds: 'PASSES', back: 'BACK', other_failure: 'FAILS OTHERWISE', error: 'NOT CHECKED' } as const;
const FIX_NOTES = {
  in_place: 'The fix is still in place.',
  reverted: 'The fix was reverted: the old code is back.',
  partly_reverted: 'Part of the fix was reverted.',
  rewritten: 'The lines of the fix have been rewritten since.',
  unknown: '',
} as const;

function render(results: Rechecked[]): string {
  const count = (wanted: Rechecked['status']) => results.filter(({ status }) => status === wanted).length;
  const unsettled = count('other_failure') + count('error');
  return [
    ...results.flatMap(({ id, title, status, reason, fix }) =>
      status === 'holds' && !isUndone(fix)
        ? []
        : `${HEADINGS[status]} ${id} ${quote(title, 100)}\n  ${quote(reason, 400)} ${FIX_NOTES[fix]}`.trimEnd(),
    ),
    `${plural(count('back'), 'bug is', 'bugs are')} back, ${plural(count('holds'), 'fix holds', 'fixes hold')}${unsettled > 0 ? `, ${unsettled} undecided` : ''}.`,
  ].join('\n');
}
