import type { ReportedError } from '../../failure/types.js';
import { typeAndMessage } from '../../failure/wording.js';
import { fileAndLine, oneLine, plural, restInJson } from '../../system/text.js';
import type { Repeated, Slow, TraceError, TraceSummary, WaterfallRow } from './summary/schema.js';

const SHOWN = { errors: 5, slow: 3, repeated: 3, frames: 2, breadcrumbs: 3 };
const LABEL_WIDTH = 36;
const BAR_WIDTH = 30;

/** The summary in about 300 tokens. `noteOn` adds lines under an error, such as what memory recalls. */
export function renderSummary(summary: TraceSummary, noteOn: (index: number) => string[] = () => []): string {
  const { files, formats, counts, errors, slow, repeated } = summary;
  const from = files.length > 2 ? plural(files.length, 'file') : files.join(', ');
  if (counts.operations === 0)
    return `${from} (${formats.join(', ')}): no traces. Nothing was recorded, or the export is empty.`;
  const isHealthy = errors.length + slow.length + repeated.length === 0;
  const errorLines = (error: TraceError, index: number) => [...describeError(error, index === 0), ...noteOn(index)];
  return [
    `${from} (${formats.join(', ')}): ${plural(counts.operations, 'operation')}`,
    ...(isHealthy ? ['No errors, and nothing slow or repeated.'] : []),
    ...section('Errors', errors, SHOWN.errors, errorLines),
    ...section('Slow', slow, SHOWN.slow, (item) => [describeSlow(item)]),
    ...section('Repeated', repeated, SHOWN.repeated, (item) => [describeRepeated(item)]),
  ].join('\n');
}

/** The worst finding in one line. */
export function headlineOf({ errors: [error], slow: [slow], repeated: [repeated] }: TraceSummary): string {
  if (error) return titleOf(error);
  if (slow) return `Slow: ${describeSlow(slow)}`;
  return repeated ? `Repeated: ${describeRepeated(repeated)}` : 'No errors, and nothing slow or repeated';
}

export function renderWaterfall(rows: WaterfallRow[]): string {
  const total = Math.max(...rows.map((row) => row.start_ms + row.duration_ms), 0.1);
  const columns = (milliseconds: number) => Math.round((milliseconds / total) * BAR_WIDTH);
  return rows
    .map(({ operation, depth, start_ms, duration_ms, count, failed }) => {
      const name = oneLine(`${count > 1 ? `${count}× ` : ''}${operation}`, LABEL_WIDTH - depth);
      const offset = Math.min(columns(start_ms), BAR_WIDTH - 1);
      const bar = ' '.repeat(offset) + '█'.repeat(Math.max(1, Math.min(columns(duration_ms), BAR_WIDTH - offset)));
      const label = (' '.repeat(depth) + name).padEnd(LABEL_WIDTH);
      return `${label} ${bar.padEnd(BAR_WIDTH)} ${duration(duration_ms).padStart(7)}${failed ? ' ✗' : ''}`;
    })
    .join('\n');
}

function section<Item>(title: string, items: Item[], limit: number, lines: (item: Item, index: number) => string[]) {
  if (items.length === 0) return [];
  const more = restInJson(items, limit);
  return [`${title}:`, ...items.slice(0, limit).map((item, index) => `- ${lines(item, index).join('\n  ')}`), ...more];
}

/** Only the first error gets its context, which keeps the summary short. */
function describeError(error: TraceError, isFirst: boolean): string[] {
  const { causes, members = [], path, breadcrumbs = [], occurrences } = error;
  const cause = causes.at(-1);
  const related = (label: string, other: ReportedError) =>
    [`${label} ${messageOf(other)}`, ...framesOf(other, 1)].join(' ');
  const before = breadcrumbs.slice(-SHOWN.breadcrumbs).map((crumb) => oneLine(crumb, 70));
  return [
    `${titleOf(error)}${occurrences > 1 ? ` (${occurrences}×)` : ''}`,
    ...framesOf(error, isFirst ? SHOWN.frames : 1),
    ...(cause ? [related('caused by', cause)] : []),
    ...members.slice(0, 2).map((member) => related('holds', member)),
    ...(isFirst && path.length > 0 ? [`under ${oneLine(path.join(' > '), 120)}`] : []),
    ...(isFirst && before.length > 0 ? [`after ${before.join('; ')}`] : []),
  ];
}

function titleOf(error: TraceError): string {
  return error.operation ? `${oneLine(error.operation, 70)}: ${messageOf(error)}` : messageOf(error);
}

function messageOf(error: ReportedError): string {
  return oneLine(typeAndMessage(error), 150);
}

function framesOf({ frames }: ReportedError, limit: number): string[] {
  return frames
    .filter(({ in_project }) => in_project)
    .slice(0, limit)
    .map((frame) => `at ${fileAndLine(oneLine(frame.file, 100), frame.line)} ${frame.function ?? ''}`.trim());
}

function describeSlow({ operation, duration_ms, self_ms, count, statement, source }: Slow): string {
  const notes = [
    self_ms < duration_ms * 0.9 && `${duration(self_ms)} of it its own`,
    count > 1 && `slowest of ${count}`,
    statement && oneLine(statement, 100),
    source,
  ].filter(Boolean);
  return `${oneLine(operation, 100)} took ${duration(duration_ms)}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
}

function describeRepeated({ operation, count, failed, total_ms, parent }: Repeated): string {
  const where = parent ? ` under ${oneLine(parent, 50)}` : '';
  return `${count}× ${oneLine(operation, 100)}${where}, ${duration(total_ms)} in all${failed ? `, ${failed} failed` : ''}`;
}

function duration(milliseconds: number): string {
  return milliseconds >= 1000 ? `${(milliseconds / 1000).toFixed(1)} s` : `${Math.round(milliseconds)} ms`;
}
