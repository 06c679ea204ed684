import type { Command } from 'commander';
import { renderDiagnosis, withRecall } from '../../evidence/traces/diagnose.js';
import { headlineOf } from '../../evidence/traces/render.js';
import { forgetTrace, linkTrace, listTraces, loadTrace } from '../../evidence/traces/store.js';
import { oneLine } from '../../system/text.js';
import { examples } from '../arguments.js';
import { memoryOption } from '../memory-option.js';
import type { Terminal } from '../terminal.js';

const TRACE = 'TRC_20260215_150312_k3x9';
const INCIDENT = 'INC_API_20260215_143022_a1b2';

export function define(command: Command, terminal: Terminal): void {
  const { context } = terminal;
  const memory = memoryOption(command, terminal);
  command.description('list, show, link or forget stored traces').addHelpText('after', examples('traces'));

  command
    .command('list', { isDefault: true })
    .description('list stored traces, newest first')
    .option('--incident <id>', 'only those linked to this incident')
    .addHelpText('after', examples(`traces list --incident ${INCIDENT}`))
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
    .addHelpText('after', examples(`traces show ${TRACE}`))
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
    .addHelpText('after', examples(`traces link ${TRACE} ${INCIDENT}`))
    .action(async (id: string, incident: string) => {
      const { trace_id, incident_ids } = await linkTrace(memory(), id, incident);
      terminal.print({ trace_id, incident_ids }, () => `Linked ${trace_id} to ${incident}.`);
    });

  command
    .command('forget')
    .description('delete a stored trace')
    .argument('<trace>')
    .addHelpText('after', examples(`traces forget ${TRACE}`))
    .action((id: string) => {
      forgetTrace(memory(), id);
      terminal.print({ trace_id: id }, () => `Deleted ${id}.`);
    });
}
