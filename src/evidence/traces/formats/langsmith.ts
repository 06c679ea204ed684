import { type Fields, fields, records, text, time } from '../fields.js';
import type { Format, OperationKind, RawError, Sink } from '../model.js';

const KINDS: Record<string, OperationKind> = { llm: 'model', embedding: 'model', tool: 'tool', retriever: 'tool' };
/** LangGraph steers a graph by throwing these. */
const CONTROL_FLOW = /^(?:GraphInterrupt|NodeInterrupt|ParentCommand)$/;

/** LangChain run trees, lists of runs, and LangSmith's batches. A run's post and patch share its id. */
export const langsmith: Format = {
  name: 'langsmith',
  recognises: (document) =>
    runsIn(document).some((run) => 'run_type' in run || 'dotted_order' in run) ||
    records(document.patch).some((run) => 'id' in run && ('end_time' in run || 'error' in run)),
  read(documents, sink) {
    for (const document of documents) for (const run of runsIn(document)) readRun(run, {}, sink);
  },
};

function runsIn(document: Fields): Fields[] {
  const { post, patch, runs } = document;
  return post || patch || runs ? [post, patch, runs].flatMap(records) : [document];
}

function readRun(run: Fields, parent: { id?: string; trace?: string }, sink: Sink): void {
  sink.notice('run', [fields(run.extra).metadata, run.inputs]);
  // Each step of `dotted_order` is a time, a `Z` and an id, from the root down to this run.
  const lineage = (text(run.dotted_order)?.split('.') ?? []).map((step) => step.slice(step.indexOf('Z') + 1));
  const id = text(run.id, run.run_id);
  const trace = text(run.trace_id, lineage[0], parent.trace, run.child_runs ? id : undefined);
  const type = text(run.run_type);
  sink.add({
    id,
    parentId: text(run.parent_run_id, lineage.at(-2), parent.id),
    trace,
    name: text(run.name),
    kind: type === undefined ? undefined : Object.hasOwn(KINDS, type) ? KINDS[type] : 'other',
    start: time(run.start_time),
    end: time(run.end_time),
    error: errorOf(text(run.error, fields(run.error).message)) ?? (run.status === 'error' ? {} : undefined),
  });
  for (const child of records(run.child_runs)) readRun(child, { id, trace }, sink);
}

/** JavaScript writes the message, a blank line and the stack. Python writes the exception's repr and a traceback. */
function errorOf(error: string | undefined): RawError | undefined {
  if (!error) return undefined;
  const [, reprType, , reprMessage] = /^([\w.]{1,200})\((["']?)(.{0,2000}?)\2\)(?:\n|Traceback|$)/.exec(error) ?? [];
  const [, type, message] =
    /(?:^|\n\n)([\w.$]{0,200}(?:Error|Exception|Interrupt))(?: \[\w+\])?: (.*)/.exec(error) ?? [];
  if (CONTROL_FLOW.test(reprType ?? type ?? '')) return undefined;
  return {
    type: reprType ?? type,
    message: reprMessage ?? message ?? error.split('\n\n', 1)[0],
    stack: error.replace('Traceback (most recent call last):', '\n$&').replace(/\n\n+(?= {2}File ")/g, '\n'),
  };
}
