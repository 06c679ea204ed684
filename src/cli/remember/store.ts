import { parseRecords } from '../../memory/parse-records.js';
import { STANDING_WORDS, standingOf } from '../../memory/standing.js';
import { storeIncidents } from '../../memory/store.js';
import { UsageError } from '../../system/errors.js';
import { percent, plural } from '../../system/text.js';
import { fraction, list } from '../arguments.js';
import { type Define, memoryOption } from '../command.js';
import { readInput, readWords } from '../input.js';

interface Options {
  symptom?: string;
  cause?: string;
  rootCause?: string;
  fix?: string;
  category?: string;
  confidence?: number;
  tags?: string[];
  files?: string[];
  filesChanged?: string[];
  verified?: boolean;
}

export const storeCommand: Define = (command, terminal) => {
  const { context } = terminal;
  const memory = memoryOption(command, terminal);
  command
    .description('remember a fixed bug')
    .argument('[file]', 'JSON: an incident, an array or JSON Lines, or - for stdin')
    .option('--symptom <text>', 'a title line, and any output after it, or - for stdin')
    .option('--cause <text>', 'why it happened')
    .addOption(command.createOption('--root-cause <text>').hideHelp())
    .option('--fix <text>', 'what mended it')
    .option('--category <name>', 'such as api, database or config')
    .option('--confidence <share>', 'how sure the cause is, from 0 to 1', fraction)
    .option('--tags <list>', 'words to find it by', list)
    .option('--files <list>', 'the files that the fix changed', list)
    .addOption(command.createOption('--files-changed <list>').argParser(list).hideHelp())
    .option('--verified', 'you saw the fix work (only "verify" can prove it)')
    .examples(
      'store --symptom "Cart total is NaN" --cause "Prices arrive as strings" --fix "Parse them on load" --verified',
      'store incidents.json',
    )
    .action(async (file: string | undefined, options: Options) => {
      const given = Object.entries({
        symptom: options.symptom && (await readWords(context, [options.symptom])),
        root_cause: options.cause ?? options.rootCause,
        fix: options.fix,
        category: options.category,
        confidence: options.confidence,
        tags: options.tags,
        files_changed: options.files ?? options.filesChanged,
        verified: options.verified,
      }).filter(([, value]) => value !== undefined);
      const source = file ?? (given.length > 0 || process.stdin.isTTY ? undefined : '-');
      if (!source && !options.symptom)
        throw new UsageError(
          'There is no incident to store.',
          'Give --symptom with --cause and --fix, or a JSON file.',
        );
      const records = source
        ? parseRecords(await readInput(context, source), source === '-' ? 'The input' : source)
        : [{}];
      const stored = await storeIncidents(
        memory(),
        records.map((record) => ({ ...record, ...Object.fromEntries(given) })),
      );
      const ids = stored.map(({ incident_id }) => incident_id);
      const [only] = stored.length === 1 ? stored : [];
      terminal.print({ ids }, () =>
        only
          ? `Stored ${only.incident_id} (${STANDING_WORDS[standingOf(only)]}, quality ${percent(only.completeness.quality_score)})`
          : `Stored ${plural(ids.length, 'incident')}`,
      );
    });
};
