import { type Fields, fields, number, pairs, records, text } from '../fields.js';
import type { Format, Operation, RawError, Sink } from '../model.js';
import { describeSpan, exceptionIn, isErrorLevel } from './conventions.js';

/** The JSON of Jaeger's query API and of its UI's download. */
export const jaeger: Format = {
  name: 'jaeger',
  recognises: (document) => tracesIn(document).some(({ spans }) => records(spans)[0]?.spanID !== undefined),
  read(documents, sink) {
    for (const document of documents) {
      for (const { spans, processes } of tracesIn(document)) {
        for (const span of records(spans)) {
          const { serviceName } = fields(span.process ?? fields(processes, text(span.processID) ?? ''));
          sink.add(readSpan(span, text(serviceName), sink));
        }
      }
    }
  },
};

function tracesIn(document: Fields): Fields[] {
  return records(document.data ?? document);
}

function readSpan(span: Fields, service: string | undefined, sink: Sink): Operation {
  const tags = pairs(span.tags);
  sink.notice('tags', tags);
  const references = records(span.references);
  const parent = references.find(({ refType }) => refType === 'CHILD_OF') ?? references[0];
  const start = (number(span.startTime) ?? 0) / 1000;
  return describeSpan({
    trace: text(span.traceID),
    spanId: text(span.spanID),
    parentSpanId: text(parent?.spanID, span.parentSpanID),
    name: text(span.operationName),
    service,
    attributes: tags,
    isServer: tags['span.kind'] === 'server',
    error: errorOf(span, tags),
    start,
    end: start + (number(span.duration) ?? 0) / 1000,
  });
}

/** OpenTelemetry's exception events arrive as logs. OpenTracing clients log `event: error`, or an error level. */
function errorOf(span: Fields, tags: Fields): RawError | undefined {
  const logs = records(span.logs).map((log) => pairs(log.fields));
  const thrown = logs.findLast(({ event }) => event === 'exception');
  if (thrown) return exceptionIn(thrown) ?? {};
  if (String(tags.error) !== 'true' && tags['otel.status_code'] !== 'ERROR') return undefined;
  const log = logs.findLast((entry) => entry.event === 'error' || isErrorLevel(entry.level) || entry.error) ?? {};
  const exception = exceptionIn(log) ?? exceptionIn(tags);
  const event = log.event === 'error' ? undefined : log.event;
  const logged = text(log.message, log['error.object'], log.error, event, tags['otel.status_description']);
  return { ...exception, message: exception?.message ?? logged };
}
