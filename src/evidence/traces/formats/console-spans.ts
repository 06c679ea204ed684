import { type Fields, fields, isFields, number, pairs, records, text, time } from '../fields.js';
import type { Format, Operation, Sink } from '../model.js';
import { describeSpan, exceptionIn } from './conventions.js';

const [MICROSECOND, NANOSECOND] = [1e-3, 1e-6];

/** Spans as OpenTelemetry's console exporters print them. No standard covers these, so each language names its own fields. */
export const consoleSpans: Format = {
  name: 'otel-console',
  recognises: (span) => idsOf(span).spanId !== undefined,
  read(documents, sink) {
    // Metrics and logs may be printed between the spans.
    for (const span of documents) if (consoleSpans.recognises(span)) sink.add(readSpan(span, sink));
  },
};

function idsOf(span: Fields): { trace?: string; spanId?: string; parentSpanId?: string } {
  const [go, python] = [fields(span.SpanContext), fields(span.context)];
  if (go.SpanID) {
    const parent = text(fields(span.Parent).SpanID)?.replace(/^0+$/, '');
    return { trace: text(go.TraceID), spanId: text(go.SpanID), parentSpanId: parent };
  }
  // PHP prints nearly what Python does.
  if (python.span_id && 'status' in span) {
    const parent = text(span.parent_id, span.parent_span_id);
    return { trace: text(python.trace_id), spanId: text(python.span_id), parentSpanId: parent };
  }
  if (!span.traceId || !isFields(span.attributes)) return {};
  const parent = text(fields(span.parentSpanContext).spanId, span.parentId);
  return { trace: text(span.traceId), spanId: text(span.id), parentSpanId: parent };
}

function readSpan(span: Fields, sink: Sink): Operation {
  const attributes = attributesOf(span.attributes ?? span.Attributes);
  sink.notice('attributes', attributes);
  const resource = attributesOf(fields(span.resource).attributes ?? span.resource ?? span.Resource);
  const status = fields(span.status ?? span.Status);
  const hasFailed = status.code === 2 || /error$/i.test(text(status.status_code, status.code, status.Code) ?? '');
  const thrown = records(span.events ?? span.Events).findLast((event) => (event.name ?? event.Name) === 'exception');
  const stated = exceptionIn(attributes) ?? { message: text(status.description, status.message, status.Description) };
  const { trace, spanId, parentSpanId } = idsOf(span);
  const start = time(span.timestamp, MICROSECOND) ?? time(span.start_time ?? span.StartTime ?? span.start, NANOSECOND);
  const duration = number(span.duration);
  return describeSpan({
    trace,
    spanId,
    parentSpanId,
    name: text(span.name, span.Name),
    service: text(resource['service.name']),
    attributes,
    // JavaScript counts the kinds from 0, and Go from 1.
    isServer: span.kind === 1 || span.SpanKind === 2 || /server$/i.test(text(span.kind) ?? ''),
    error: exceptionIn(attributesOf(thrown?.attributes ?? thrown?.Attributes)) ?? (hasFailed ? stated : undefined),
    start,
    end:
      start !== undefined && duration !== undefined
        ? start + duration * MICROSECOND
        : time(span.end_time ?? span.EndTime ?? span.end, NANOSECOND),
  });
}

/** Go lists `{Key, Value: {Type, Value}}`. */
function attributesOf(given: unknown): Fields {
  return pairs(Array.isArray(given) ? records(given).map(({ Key, Value }) => [Key, fields(Value).Value]) : given);
}
