import fs from 'node:fs';
import path from 'node:path';
import { Option } from 'commander';
import { isReport, type ReportFormat, renderReport } from '../../report/report.js';
import { DejabugError, UsageError } from '../../system/errors.js';
import { readText, statIfPresent } from '../../system/files.js';
import { type Define, memoryOption } from '../command.js';

export const reportCommand: Define = (command, terminal) => {
  const memory = memoryOption(command, terminal);
  command
    .description('write a page about the memory, a run, an incident or a pattern')
    .argument('[subject]', 'a run, "latest" for the last one, an incident or a pattern (default: the whole memory)')
    .option('--out <file>', 'where to write it; "-" prints it, which is the default for Markdown')
    .option('--force', 'overwrite a file that is not a report')
    .addOption(
      new Option('--format <format>', 'default: md for a file that ends in .md, else html').choices(['html', 'md']),
    )
    .examples(
      'report --out bugs.html',
      'report latest --out run.html',
      'report INC_API_20260215_143022_a1b2 --format md',
    )
    .action(async (subject: string | undefined, options: { out?: string; format?: ReportFormat; force?: boolean }) => {
      const format = options.format ?? (options.out?.toLowerCase().endsWith('.md') ? 'md' : 'html');
      const out = options.out ?? (format === 'md' ? '-' : undefined);
      if (!out)
        throw new UsageError(
          'There is nowhere to write the page.',
          'Add --out FILE, or --format md to print a summary.',
        );
      const content = await renderReport(memory(), subject, format);
      if (out === '-') return terminal.print({ path: null, content }, () => content.trimEnd());
      const file = path.resolve(terminal.context.cwd, out);
      checkDestination(file, options);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, content);
      terminal.print({ path: file }, () => `Wrote ${file}`);
    });
};

function checkDestination(file: string, { force }: { force?: boolean }): void {
  const stats = statIfPresent(file);
  if (stats?.isDirectory()) throw new UsageError(`${file} is a folder.`, 'Give --out the name of a file.');
  if (force || !stats?.isFile() || stats.size === 0 || isReport(readText(file) ?? '')) return;
  throw new DejabugError(
    `${file} exists and is not a report, so it was left as it is.`,
    'Choose another name, or add --force to overwrite it.',
  );
}
