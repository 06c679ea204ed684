import { browse, type Visit } from '../../evidence/browser/browse.js';
import { readProbeLog, renderProbeEntry } from '../../evidence/probes/collector.js';
import type { TrackName } from '../../flows/debug-mode/ids.js';
import { tryTrack } from '../../flows/debug-mode/try.js';
import { redactDeep } from '../../system/redact.js';
import { plural, prefixLines } from '../../system/text.js';
import { shellLine } from '../arguments.js';
import type { Command } from '../command.js';
import { interruptSignal } from '../interrupt.js';
import type { Terminal } from '../terminal.js';
import { type CurrentOptions, onCurrent, openCurrent, trackArgument } from './options.js';

export function defineReproCommands(parent: Command, terminal: Terminal): void {
  const { context, print } = terminal;
  parent
    .command('browse')
    .description('run a browser script against a server; exit 1 if it throws')
    .argument('<script>', 'CommonJS: module.exports = async ({ page, url }) => { … }')
    .requiredOption('--serve <command>', 'starts the server on $PORT', shellLine)
    .examples(`debug-mode browse repro.cjs --serve 'npm start'`)
    .action(async (script: string, { serve }: { serve: string }) => {
      const visit = redactDeep(await browse(context, script, { serve, signal: interruptSignal() }));
      if (visit.error) process.exitCode = 1;
      print(visit, () => renderVisit(visit));
    });

  onCurrent(parent, 'try', "run a track's copy of the program, and collect its probes", 'try track-a')
    .addArgument(trackArgument())
    .option('--cmd <command>', "how to start it (default: the assessor's way)", shellLine)
    .action(async (track: TrackName, options: CurrentOptions & { cmd?: string }) => {
      const run = await openCurrent(terminal, options);
      const passThrough = { stdout: terminal.isJson ? process.stderr : process.stdout, stderr: process.stderr };
      const { step, log } = await tryTrack(run, track, {
        command: options.cmd,
        signal: interruptSignal(),
        passThrough,
      });
      const probes = readProbeLog(log).length;
      const submit = `${context.cli} submit ${run.id} ${step} --reply`;
      print({ run_id: run.id, step, probes }, () =>
        [
          `Collected ${plural(probes, 'probe')}. Answer with one of:`,
          `  ${submit} 'fixed'`,
          `  ${submit} 'broken: WHAT YOU SAW'`,
        ].join('\n'),
      );
    });
}

function renderVisit({ error, messages, server_output, probes }: Visit): string {
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? [`${title}:`, ...lines.map((line) => prefixLines('  ', line))] : [];
  return [
    ...section('Server', server_output ? [server_output] : []),
    ...section('Page', messages),
    ...section('Probes', probes.slice(-50).map(renderProbeEntry)),
    error ?? 'The script ran to its end.',
  ].join('\n');
}
