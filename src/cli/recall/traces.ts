import { type DiagnoseOptions, diagnoseTrace, renderDiagnosis, withRecall } from '../../evidence/traces/diagnose.js';
import { headlineOf, renderWaterfall } from '../../evidence/traces/render.js';
import { forgetTrace, linkTrace, listTraces, loadTrace } from '../../evidence/traces/store.js';
import { oneLine } from '../../system/text.js';
import { type Define, memoryOption } from '../command.js';
import { traceSources } from '../trace-option.js';

const FORMATS = `
Reads OTLP (JSON, JSON Lines, protobuf), OpenTelemetry's console exporters,
Jaeger, Zipkin, Sentry, LangSmith, HAR, Playwright, Chrome performance traces,
browser console logs and test reports, gzipped or not, up to 256 MB unpacked
and 1000 levels deep.`;

export const traceCommand: Define = (command, terminal) => {
  const memory = memoryOption(command, terminal);
  command
    .description("find and recall a trace's errors, and its slow spots")
    .argument('<file...>', 'files or folders that are read as one, or - for stdin')
    .option('--store', 'keep the redacted summary in memory')
    .option('--incident <id>', 'store it, linked to this incident')
    .option('--waterfall', 'draw the timeline (the default on a terminal)')
    .option('--no-waterfall', 'leave the timeline out')
    .addHelpText('after', FORMATS)
    .examples('trace checkout.har', 'trace spans.pb logs.pb --store')
    .action(async (files: string[], options: DiagnoseOptions & { waterfall?: boolean }) => {
      const { context } = terminal;
      const diagnosis = await diagnoseTrace(memory(), await traceSources(context, files), options);
      const isDrawn = (options.waterfall ?? process.stdout.isTTY) && diagnosis.waterfall.length > 0;
      const timeline = isDrawn ? `\n\n${renderWaterfall(diagnosis.waterfall)}` : '';
      terminal.print(diagnosis, () => renderDiagnosis(context, diagnosis) + timeline);
    });
};

const TRACE = 'TRC_20260215_150312_k3x9';
const INCIDENT = 'INC_API_20260215_143022_a1b2';

export const tracesCommand: Define = (command, terminal) => {
  const { context } = terminal;
  const memory = memoryOption(command, terminal);
  command.description('list, show, link or forget stored traces').examples('traces');

  command
    .command('list', { isDefault: true })
    .description('list stored traces, newest first')
    .option('--incident <id>', 'only those linked to this incident')
    .examples(`traces list --incident ${INCIDENT}`)
    .action(({ incident }: { incident?: string }) => {
      const traces = listTraces(memory(), { incidentId: incident }).map(
        ({ trace_id, timestamp, incident_ids, summary }) => ({
          trace_id,
          timestamp,
          incident_ids,
          files: summary.files,
          headline: headlineOf(summary),
        }),
      );
      const lines = traces.map(({ trace_id, headline, incident_ids }) =>
        [trace_id, oneLine(headline, 100), ...incident_ids].join('  '),
      );
      terminal.print(
        { traces },
        () => lines.join('\n') || `No traces. Store one with: ${context.cli} trace FILE --store`,
      );
    });

  command
    .command('show')
    .description('show a stored trace, with what memory recalls for it today')
    .argument('<trace>')
    .examples(`traces show ${TRACE}`)
    .action(async (id: string) => {
      const { summary, incident_ids } = loadTrace(memory(), id);
      const diagnosis = { ...(await withRecall(memory(), summary)), trace_id: id, incident_ids };
      const links = incident_ids.length > 0 ? ` Linked to ${incident_ids.join(', ')}.` : '';
      terminal.print(diagnosis, () => renderDiagnosis(context, diagnosis) + links);
    });

  command
    .command('link')
    .description('link a stored trace to an incident')
    .argument('<trace>')
    .argument('<incident>')
    .examples(`traces link ${TRACE} ${INCIDENT}`)
    .action(async (id: string, incident: string) => {
      const { trace_id, incident_ids } = await linkTrace(memory(), id, incident);
      terminal.print({ trace_id, incident_ids }, () => `Linked ${trace_id} to ${incident}.`);
    });

  command
    .command('forget')
    .description('delete a stored trace')
    .argument('<trace>')
    .examples(`traces forget ${TRACE}`)
    .action((id: string) => {
      forgetTrace(memory(), id);
      terminal.print({ trace_id: id }, () => `Deleted ${id}.`);
    });
};
