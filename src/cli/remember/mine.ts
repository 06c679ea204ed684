import { Option } from 'commander';
import type { Incident } from '../../memory/incident.js';
import { titleOf } from '../../memory/standing.js';
import { type Mined, mine, SOURCES, type Source } from '../../mining/mine.js';
import { quote } from '../../system/quote.js';
import { dayOf, oneLine, plural, restInJson } from '../../system/text.js';
import { fraction, positiveInteger, someOf } from '../arguments.js';
import { type Define, memoryOption } from '../command.js';

interface Options {
  days: number;
  source?: Source[];
  store?: boolean;
  minConfidence: number;
  shared?: boolean;
}

const SHOWN = 30;
const DEFAULT_MIN_CONFIDENCE = 0.7;

export const mineCommand: Define = (command, terminal) => {
  const memory = memoryOption(command, terminal);
  command
    .description('recover past fixes from git, transcripts and audit files')
    .option('--days <count>', 'how far to look back', positiveInteger, 30)
    .option('--source <list>', `any of ${SOURCES.join(', ')} (default: all)`, someOf(SOURCES))
    .option('--store', 'store what was found, instead of only showing it')
    .option(
      '--min-confidence <share>',
      'leave out audit entries that state a lower one',
      fraction,
      DEFAULT_MIN_CONFIDENCE,
    )
    .addOption(
      new Option('--unproven', 'refuse any flag that runs a command, so that a host can allow this call').conflicts([
        'prove',
        'cmd',
        'suite',
        'setup',
      ]),
    )
    .examples('mine', 'mine --days 365 --source git,audit --store')
    .action(async (options: Options) => {
      const mined = await mine(memory(), { ...options, sources: options.source });
      terminal.print(mined, () => render(mined, options, terminal.context.cli));
    });
};

function render({ incidents, stored, known }: Mined, options: Options, cli: string): string {
  const { days, source, minConfidence, shared } = options;
  const span = `from the last ${plural(days, 'day')}${known > 0 ? ` (${known} known already)` : ''}`;
  if (incidents.length === 0) return `Nothing new ${span}. A larger --days looks further back.`;
  const again = [
    `${cli} mine --days ${days}`,
    source && `--source ${source.join(',')}`,
    minConfidence !== DEFAULT_MIN_CONFIDENCE && `--min-confidence ${minConfidence}`,
    shared && '--shared',
  ];
  return [
    `${stored ? 'Stored' : 'Found'} ${plural(incidents.length, 'incident')} ${span}. None is verified.`,
    '',
    ...incidents.slice(0, SHOWN).map(describe),
    ...restInJson(incidents, SHOWN),
    ...(stored ? [] : ['', `Nothing was stored. To store them: ${again.filter(Boolean).join(' ')} --store`]),
  ].join('\n');
}

function describe({ incident_id, timestamp, symptom, root_cause, source }: Incident): string {
  const origin = source?.kind === 'git' ? `commit ${source.ref?.slice(0, 10)}` : oneLine(source?.ref ?? '', 80);
  return [
    `${incident_id}  ${dayOf(timestamp)}  ${origin}`,
    `  ${quote(titleOf(symptom), 110)}`,
    ...(root_cause.description ? [`  cause: ${quote(root_cause.description, 103)}`] : []),
  ].join('\n');
}
