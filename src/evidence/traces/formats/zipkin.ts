import { parseJson } from '../../../system/files.js';
import { type Fields, fields, number, records, text } from '../fields.js';
import type { Format, Operation, RawError, Sink } from '../model.js';
import { describeSpan, exceptionIn } from './conventions.js';

/** Zipkin's version 2 JSON, as reporters send it and as its API and UI return it. */
export const zipkin: Format = {
  name: 'zipkin',
  recognises: (span) => 'traceId' in span && 'id' in span && !('attributes' in span || 'binaryAnnotations' in span),
  read(documents, sink) {
    for (const span of documents) sink.add(readSpan(span, sink));
  },
};

function readSpan(span: Fields, sink: Sink): Operation {
  const tags = fields(span.tags);
  sink.notice('tags', tags);
  const start = span.timestamp === undefined ? undefined : (number(span.timestamp) ?? 0) / 1000;
  const id = text(span.id);
  return describeSpan({
    trace: text(span.traceId),
    // The server's half of a call may share the id of the client's half.
    spanId: span.shared ? `${id} server` : id,
    parentSpanId: span.shared ? id : text(span.parentId),
    name: text(span.name),
    service: text(fields(span.localEndpoint).serviceName),
    attributes: { 'url.path': tags['http.path'], ...tags },
    isServer: span.kind === 'SERVER',
    error: errorOf(span, tags),
    start,
    end: start === undefined ? undefined : start + (number(span.duration) ?? 0) / 1000,
  });
}

/** The `error` tag marks a failure even when it is empty. It holds the message, `true`, or an HTTP status. */
function errorOf(span: Fields, tags: Fields): RawError | undefined {
  const thrown = records(span.annotations).flatMap(
    ({ value }) => exceptionIn(eventAttributes(text(value) ?? '')) ?? [],
  );
  const exception = thrown.at(-1) ?? exceptionIn(tags);
  if (exception) return exception;
  if ((tags.error === undefined || String(tags.error) === 'false') && tags['otel.status_code'] !== 'ERROR')
    return undefined;
  const message = text(tags.error, tags['otel.status_description']);
  return { message: /^(?:true|\d{3})$/.test(message ?? '') ? undefined : message };
}

/** OpenTelemetry's exporters write an event as its name, a sign, and its attributes as JSON. */
function eventAttributes(annotation: string): Fields {
  const json = /^\{?"?exception"?[:|] ?(\{.*\})/s.exec(annotation)?.[1];
  const isWrapped = annotation.startsWith('{');
  return fields(parseJson(isWrapped ? json?.slice(0, -1) : json));
}
