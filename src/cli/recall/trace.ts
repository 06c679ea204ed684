import type { Command } from 'commander';
import { type DiagnoseOptions, diagnoseTrace, renderDiagnosis } from '../../evidence/traces/diagnose.js';
import { renderWaterfall } from '../../evidence/traces/render.js';
import { examples } from '../arguments.js';
import { memoryOption } from '../memory-option.js';
import type { Terminal } from '../terminal.js';
import { traceSources } from '../trace-option.js';

const FORMATS = `
Reads OTLP (JSON, JSON Lines, protobuf), Jaeger, Sentry, LangSmith, HAR, Playwright, Chrome performance
traces and browser console logs, gzipped or not, up to 256 MB unpacked and 1000 levels deep.`;

export function define(command: Command, terminal: Terminal): void {
  const memory = memoryOption(command, terminal);
  command
    .description("find and recall a trace's errors, and its slow spots")
    .argument('<file...>', 'files or folders that are read as one, or - for stdin')
    .option('--store', 'keep the redacted summary in memory')
    .option('--incident <id>', 'store it, linked to this incident')
    .option('--waterfall', 'draw the timeline (the default on a terminal)')
    .option('--no-waterfall', 'leave the timeline out')
    .addHelpText('after', `${FORMATS}\n${examples('trace checkout.har', 'trace spans.pb logs.pb --store')}`)
    .action(async (files: string[], options: DiagnoseOptions & { waterfall?: boolean }) => {
      const { context } = terminal;
      const diagnosis = await diagnoseTrace(memory(), await traceSources(context, files), options);
      const isDrawn = (options.waterfall ?? process.stdout.isTTY) && diagnosis.waterfall.length > 0;
      const timeline = isDrawn ? `\n\n${renderWaterfall(diagnosis.waterfall)}` : '';
      terminal.print(diagnosis, () => renderDiagnosis(context, diagnosis) + timeline);
    });
}
