import type { Memory } from '../../memory/location.js';
import { type SearchResult, search } from '../../recall/search.js';
import { leadingMatch } from '../../recall/views/render.js';
import type { Context } from '../../system/context.js';
import { QUOTED_NOTICE, quote } from '../../system/quote.js';
import { readTraces, type TraceSource } from './read.js';
import { renderSummary } from './render.js';
import { storeTrace } from './store.js';
import type { TraceError, TraceSummary } from './summary/schema.js';
import { summarizeRecording } from './summary/summarize.js';

export interface Diagnosis extends TraceSummary {
  errors: (TraceError & { recall: Pick<SearchResult, 'verdict' | 'matches'> })[];
  /** Set when it was stored. */
  trace_id?: string;
}

export interface DiagnoseOptions {
  store?: boolean;
  /** Stores the trace and links it to this incident. */
  incident?: string;
}

/** What went wrong in a trace, and what memory recalls for each error. */
export async function diagnoseTrace(
  memory: Memory,
  sources: TraceSource[],
  { store, incident }: DiagnoseOptions = {},
): Promise<Diagnosis> {
  const summary = summarizeTraces(memory, sources);
  const stored = store || incident ? await storeTrace(memory, summary, incident) : undefined;
  return { ...(await withRecall(memory, summary)), trace_id: stored?.trace_id };
}

export function summarizeTraces({ context, project }: Memory, sources: TraceSource[]): TraceSummary {
  const summary = summarizeRecording(readTraces(context, sources), project.root);
  for (const warning of summary.warnings) context.warn(warning);
  return summary;
}

export async function withRecall(memory: Memory, summary: TraceSummary): Promise<Diagnosis> {
  const errors: Diagnosis['errors'] = [];
  for (const error of summary.errors) {
    // A bare "HTTP 500" could be any bug, so the operation has to say which.
    const isBare = error.frames.length === 0 && !error.error_type && error.failing_tests.length === 0;
    const query = isBare ? `${error.operation ?? ''} ${error.message}` : error;
    const { verdict, matches } = await search(memory, query, { limit: 3 });
    errors.push({ ...error, recall: { verdict, matches } });
  }
  return { ...summary, errors };
}

export function renderDiagnosis(context: Context, diagnosis: Diagnosis): string {
  const leads = diagnosis.errors.map(({ recall }) => leadingMatch(recall.matches));
  const lead = leads.find(Boolean);
  const summary = renderSummary(diagnosis, (index) => {
    const match = leads[index];
    return match ? [`${match.verdict} ${match.id}: ${quote(match.one_liner, 200)}`] : [];
  });
  const closing = lead
    ? `${QUOTED_NOTICE} Full record: ${context.cli} detail ${lead.id}`
    : leads.length > 0 && 'Memory has no likely match.';
  return [summary, closing, diagnosis.trace_id && `Stored as ${diagnosis.trace_id}.`].filter(Boolean).join('\n');
}
