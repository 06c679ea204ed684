import { Option } from 'commander';
import type { Incident } from '../../memory/incident.js';
import type { Memory } from '../../memory/location.js';
import { titleOf } from '../../memory/standing.js';
import { DEFAULT_DAYS, type Mined, mine, SOURCES, type Source } from '../../mining/mine.js';
import { DejabugError, UsageError } from '../../system/errors.js';
import { quote } from '../../system/quote.js';
import type { Shard } from '../../system/shard.js';
import { dayOf, oneLine, plural, restInJson } from '../../system/text.js';
import { DAY_MS } from '../../system/units.js';
import { fraction, positiveInteger, positiveNumber, shard, shellLine, someOf } from '../arguments.js';
import { type Define, memoryOption } from '../command.js';
import { interruptible } from '../interrupt.js';
import { type ProofOptions, readWorktreeOptions, withWorktreeOptions } from '../proof-options.js';
import type { Terminal } from '../terminal.js';
import { renderReplays } from './mine-proofs.js';

interface Options extends ProofOptions {
  days: number;
  prove?: boolean;
  budget?: number;
  retry?: boolean;
  shard?: Shard;
  source?: Source[];
  store?: boolean;
  minConfidence: number;
  shared?: boolean;
}

/** Storing usually follows a preview, so it lists only the newest few again. */
const SHOWN = { preview: 30, stored: 5 };
const DEFAULT_BUDGET_SECONDS = 600;
const PROOF_FLAGS = ['cmd', 'budget', 'retry', 'setup', 'runs', 'timeout'] as const;
const DEFAULT_MIN_CONFIDENCE = 0.7;

export const mineCommand: Define = (command, terminal) => {
  const memory = memoryOption(command, terminal);
  command
    .description('recover past fixes from git, transcripts and audit files')
    .option('--days <count>', 'how far to look back', positiveInteger, DEFAULT_DAYS)
    .option('--source <list>', `any of ${SOURCES.join(', ')} (default: all)`, someOf(SOURCES))
    .option('--store', 'store what was found, instead of only showing it')
    .option(
      '--min-confidence <share>',
      'leave out audit entries that state a lower one',
      fraction,
      DEFAULT_MIN_CONFIDENCE,
    )
    .option('--shard <I/N>', 'do only part I of N, as one job of a CI matrix', shard)
    .option('--prove', "store, then run each fix's tests without and with it; this runs old code")
    .option(
      '--cmd <command>',
      "runs tests; {tests} stands for a commit's test files (default: the project's runner)",
      shellLine,
    )
    .option(
      '--budget <seconds>',
      `start no further replay after this long (default: ${DEFAULT_BUDGET_SECONDS})`,
      positiveNumber,
    )
    .option('--retry', 'also replay the fixes that this command failed to prove before');
  withWorktreeOptions(command)
    .addOption(
      new Option('--unproven', 'refuse any flag that runs a command, so that a host can allow this call').conflicts([
        'prove',
        'cmd',
        'setup',
      ]),
    )
    .examples('mine', 'mine --days 365 --source git,audit --store', "mine --days 365 --prove --cmd 'npx jest {tests}'")
    .action(async (options: Options) => {
      const stray = PROOF_FLAGS.find((flag) => options[flag] !== undefined);
      if (stray && !options.prove) throw new UsageError(`--${stray} is for replaying fixes.`, 'Add --prove.');
      if (options.prove)
        return mineAndProve(terminal, memory(), options, command.getOptionValueSource('days') === 'cli');
      const mined = await mine(memory(), { ...options, sources: options.source });
      terminal.print(mined, () => render(mined, options, terminal.context.cli));
    });
};

/** Without `--days`, every stored fix is replayed, however old. */
async function mineAndProve({ print }: Terminal, memory: Memory, options: Options, hasDays: boolean): Promise<void> {
  const { days, source: sources = ['git'], cmd, budget = DEFAULT_BUDGET_SECONDS, retry, shard } = options;
  if (!sources.includes('git')) throw new UsageError('Only commits can be replayed.', 'Add git to --source.');
  if (!memory.project.git) throw new DejabugError('There are no commits to replay.', 'Run this in a git repository.');
  const mined = await mine(memory, { ...options, sources, store: true });
  const { proveHistory } = await import('../../mining/replay/prove-history.js');
  const request = { ...readWorktreeOptions(options), command: cmd, budgetMs: budget * 1000, retry, shard };
  const since = hasDays ? Date.now() - days * DAY_MS : 0;
  const proven = await interruptible((signal) => proveHistory(memory, { ...request, since, signal }));
  if (proven.stopped && proven.stopped !== 'budget') process.exitCode = 1;
  const latest = new Map([...mined.incidents, ...proven.incidents].map((it) => [it.incident_id, it]));
  print({ ...mined, ...proven, incidents: [...latest.values()] }, () => renderReplays(proven, mined.incidents.length));
}

function render({ incidents, stored, known }: Mined, options: Options, cli: string): string {
  const { days, source, minConfidence, shared, shard } = options;
  const span = `from the last ${plural(days, 'day')}${known > 0 ? ` (${known} known already)` : ''}`;
  if (incidents.length === 0) return `Nothing new ${span}. A larger --days looks further back.`;
  const shown = stored ? SHOWN.stored : SHOWN.preview;
  const again = [
    `${cli} mine --days ${days}`,
    source && `--source ${source.join(',')}`,
    minConfidence !== DEFAULT_MIN_CONFIDENCE && `--min-confidence ${minConfidence}`,
    shared && '--shared',
    shard && `--shard ${shard.index}/${shard.count}`,
  ];
  return [
    `${stored ? 'Stored' : 'Found'} ${plural(incidents.length, 'incident')} ${span}. None is verified.`,
    '',
    ...incidents.slice(0, shown).map(describe),
    ...restInJson(incidents, shown),
    ...(stored ? [] : ['', `Nothing was stored. To store them: ${again.filter(Boolean).join(' ')} --store`]),
    ...(stored && incidents.some(({ tests_added }) => tests_added)
      ? ['', `To prove them by running their tests: ${cli} mine --prove${shared ? ' --shared' : ''}`]
      : []),
  ].join('\n');
}

function describe({ incident_id, timestamp, symptom, root_cause, source }: Incident): string {
  const origin = source?.kind === 'git' ? `commit ${source.ref?.slice(0, 10)}` : oneLine(source?.ref ?? '', 80);
  return [
    `${incident_id}  ${dayOf(timestamp)}  ${origin}`,
    `  ${quote(titleOf(symptom), 110)}`,
    `  cause: ${root_cause.description ? quote(root_cause.description, 103) : 'not recorded'}`,
  ].join('\n');
}
