import { listTraces } from '../../evidence/traces/store.js';
import { extractPatterns, listPatterns, renderPatterns } from '../../recall/patterns/extract.js';
import { loadDetail, renderDetail } from '../../recall/views/detail.js';
import { type ListOptions, listIncidents, renderList } from '../../recall/views/list.js';
import { withView } from '../../recall/views/open.js';
import { readStatus, renderStatus } from '../../recall/views/status.js';
import { plural } from '../../system/text.js';
import { positiveInteger } from '../arguments.js';
import { type Define, memoryOption } from '../command.js';
import { readWords } from '../input.js';

export const detailCommand: Define = (command, terminal) => {
  const memory = memoryOption(command, terminal);
  command
    .description('show an incident or a pattern in full')
    .argument('<id>')
    .examples('detail INC_API_20260215_143022_a1b2')
    .action(async (id: string) => {
      const detail = await loadDetail(memory(), (await readWords(terminal.context, [id])).trim());
      terminal.print(detail.record, () => {
        const traces = listTraces(memory(), { incidentId: String(detail.record.incident_id) });
        const links = traces.map(({ trace_id }) => `Linked trace: ${terminal.context.cli} traces show ${trace_id}`);
        return [renderDetail(memory(), detail), ...links].join('\n');
      });
    });
};

export const listCommand: Define = (command, terminal) => {
  const memory = memoryOption(command, terminal);
  command
    .description('list incidents, newest first')
    .option('--limit <count>', 'the most to show (default: 10)', positiveInteger)
    .option('--category <name>', 'only this category')
    .option('--tag <name>', 'only those with this tag')
    .examples('list --category database --limit 20')
    .action(async (options: ListOptions) => {
      const list = await listIncidents(memory(), options);
      terminal.print(list, () => renderList(list));
    });
};

export const patternsCommand: Define = (command, terminal) => {
  const memory = memoryOption(command, terminal);
  command
    .description('list the patterns that alike incidents form')
    .option('--extract', 'also write new ones to the store, where they can be edited and committed')
    .examples('patterns', 'patterns --extract')
    .action(async ({ extract }: { extract?: boolean }) => {
      const extracted = extract
        ? (await extractPatterns(memory(), { store: true })).map(({ pattern_id }) => pattern_id)
        : [];
      const patterns = await listPatterns(memory());
      const written = extract ? `\nWrote ${plural(extracted.length, 'new pattern')} to ${memory().root}` : '';
      terminal.print({ patterns, extracted }, () => renderPatterns(patterns) + written);
    });
};

export const statusCommand: Define = (command, terminal) => {
  const memory = memoryOption(command, terminal);
  command
    .description('count what is in memory')
    .examples('status --shared')
    .action(async () => {
      const status = await withView(memory(), readStatus);
      terminal.print(status, () => renderStatus(memory(), status));
    });
};
