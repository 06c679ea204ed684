import type { Failure } from '../../failure/types.js';
import type { Memory } from '../../memory/location.js';
import { summarizeTraces } from './diagnose.js';
import type { TraceSource } from './read.js';
import { headlineOf, renderSummary } from './render.js';
import { loadTrace } from './store.js';
import type { TraceSummary } from './summary/schema.js';

export interface TraceEvidence {
  /** The worst finding, in one line. */
  title: string;
  /** Redacted and bounded, but still untrusted. */
  text: string;
  /** The leading error. */
  failure?: Failure;
  summary: TraceSummary;
}

/** What a run starts from, given trace files or a stored trace's id. */
export function traceEvidence(memory: Memory, given: TraceSource[] | { id: string }): TraceEvidence {
  const summary = Array.isArray(given) ? summarizeTraces(memory, given) : loadTrace(memory, given.id).summary;
  return {
    title: headlineOf(summary),
    text: `Trace ${renderSummary(summary)}`,
    failure: summary.errors[0],
    summary,
  };
}
