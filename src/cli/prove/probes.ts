import path from 'node:path';
import { readProbeLog, renderProbeEntry, startCollector } from '../../evidence/probes/collector.js';
import { listProbes, type Probe, type ProbeSearch, stripProbes } from '../../evidence/probes/files.js';
import { MARKER } from '../../evidence/probes/text.js';
import { openRepository } from '../../git/repository.js';
import { localFolder, openMemory } from '../../memory/location.js';
import { describeConflicts } from '../../proof/apply.js';
import type { Context } from '../../system/context.js';
import { redactDeep } from '../../system/redact.js';
import { oneLine, plural } from '../../system/text.js';
import { port, positiveInteger } from '../arguments.js';
import type { Define } from '../command.js';
import { interruptSignal } from '../interrupt.js';

const FILE_OPTION = ['--file <file>', "the probe log (default: probes.jsonl in the memory's .cache folder)"] as const;
const COMMITTED_OPTION = ['--committed', 'take marked lines that are in the last commit for probes too'] as const;

export const probesCommand: Define = (command, { context, print }) => {
  command
    .description(`list, strip or collect from ${MARKER} probes`)
    .examples('probes list', 'probes strip', 'probes serve', 'probes log --hypothesis H1');

  command
    .command('list', { isDefault: true })
    .description('list the probes in your files')
    .option(...COMMITTED_OPTION)
    .examples('probes list')
    .action(async (options: ProbeSearch) => {
      const probes = redactDeep(await listProbes(await openRepository(context), options));
      print(
        { probes },
        () => probes.map(renderProbe).join('\n') || `No ${options.committed ? '' : 'uncommitted '}probes.`,
      );
    });

  command
    .command('strip')
    .description('remove them, leaving every other byte as it is')
    .option(...COMMITTED_OPTION)
    .examples('probes strip')
    .action(async (options: ProbeSearch) => {
      const { removed, problems } = redactDeep(await stripProbes(await openRepository(context), options));
      if (problems.length > 0) process.exitCode = 1;
      const left =
        problems.length > 0 ? `\nMend these first; their files were not changed:\n${describeConflicts(problems)}` : '';
      print({ removed, problems }, () => `Removed ${plural(removed.length, 'probe')}.${left}`);
    });

  command
    .command('serve')
    .description('collect probes over loopback HTTP, until idle or interrupted')
    .option(...FILE_OPTION)
    .option('--port <number>', 'default: any free one', port)
    .option('--idle <seconds>', 'exit after this long without a probe', positiveInteger, 900)
    .examples('probes serve --idle 120')
    .action(async (options: { file?: string; port?: number; idle: number }) => {
      const file = logFile(context, options.file);
      const { url, done } = await startCollector({
        file,
        port: options.port,
        idleMs: options.idle * 1000,
        signal: interruptSignal(),
      });
      const probe = `fetch('${url}', { method: 'POST', body: JSON.stringify({ hypothesis: 'H1', data: {} }) }); // ${MARKER}`;
      print({ url, file }, () => `Appending to ${file}. A probe looks like this:\n${probe}`);
      context.progress(`Collected ${plural(await done, 'entry', 'entries')}.`);
    });

  command
    .command('log')
    .description('show what the probes wrote')
    .option(...FILE_OPTION)
    .option('--hypothesis <tag>', 'only the entries with this tag')
    .option('--limit <count>', 'how many of the last entries', positiveInteger, 100)
    .examples('probes log --hypothesis H1')
    .action((options: { file?: string; hypothesis?: string; limit: number }) => {
      const file = logFile(context, options.file);
      const all = readProbeLog(file).filter(
        (entry) => !options.hypothesis || String(entry.hypothesis) === options.hypothesis,
      );
      const entries = all.slice(-options.limit);
      const lines = entries.map(renderProbeEntry);
      print({ file, total: all.length, entries }, () =>
        [...lines, `${entries.length} of ${all.length} in ${file}`].join('\n'),
      );
    });
};

function logFile(context: Context, given: string | undefined): string {
  return given
    ? path.resolve(context.cwd, given)
    : path.join(localFolder(openMemory(context), '.cache'), 'probes.jsonl');
}

function renderProbe({ file, line, lastLine, text, problem }: Probe): string {
  return `${file}:${line}${lastLine > line ? `-${lastLine}` : ''}  ${oneLine(text, 120)}${problem ? `  (${problem})` : ''}`;
}
