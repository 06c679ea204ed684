import type { Command } from 'commander';
import { listTraces } from '../../evidence/traces/store.js';
import { loadDetail, renderDetail } from '../../recall/views/detail.js';
import { examples } from '../arguments.js';
import { readWords } from '../input.js';
import { memoryOption } from '../memory-option.js';
import type { Terminal } from '../terminal.js';

export function define(command: Command, terminal: Terminal): void {
  const memory = memoryOption(command, terminal);
  command
    .description('show an incident or a pattern in full')
    .argument('<id>')
    .addHelpText('after', examples('detail INC_API_20260215_143022_a1b2'))
    .action(async (id: string) => {
      const detail = await loadDetail(memory(), (await readWords(terminal.context, [id])).trim());
      terminal.print(detail.record, () => {
        const traces = listTraces(memory(), { incidentId: String(detail.record.incident_id) });
        const links = traces.map(({ trace_id }) => `Linked trace: ${terminal.context.cli} traces show ${trace_id}`);
        return [renderDetail(memory(), detail), ...links].join('\n');
      });
    });
}
