import { type Fields, fields, isFields, number, records, text, time } from '../fields.js';
import type { Format, Operation, Sink } from '../model.js';
import { describeSpan, exceptionIn, isErrorLevel, spanKey } from './conventions.js';

const NANOSECOND = 1e-6;
const LOWEST_ERROR_SEVERITY = 17;
const SCOPES = ['scopeSpans', 'scopeLogs', 'instrumentationLibrarySpans', 'instrumentationLibraryLogs'];

/** OTLP JSON, and the dumps of its protobuf with snake_case keys, named enums and base64 ids. */
export const otlp: Format = {
  name: 'otlp',
  recognises: (document) =>
    groupsIn(document).length > 0 || Array.isArray(get(document, 'resourceSpans') ?? get(document, 'resourceLogs')),
  read(documents, sink) {
    for (const document of documents) {
      for (const group of groupsIn(document)) {
        const service = text(attributesOf(fields(group.resource).attributes, sink)['service.name']);
        for (const scope of SCOPES.flatMap((key) => records(get(group, key)))) {
          for (const span of records(scope.spans)) addSpan(span, service, sink);
          for (const log of records(get(scope, 'logRecords') ?? scope.logs)) sink.add(readLog(log, service, sink));
        }
      }
    }
  },
};

/** Grafana Tempo calls the groups `batches`, or wraps them in `trace`; Jaeger's v3 API wraps them in `result`. */
function groupsIn(document: Fields): Fields[] {
  const body = fields(document.result ?? document.trace ?? document);
  return [...records(get(body, 'resourceSpans') ?? body.batches), ...records(get(body, 'resourceLogs'))];
}

function addSpan(span: Fields, service: string | undefined, sink: Sink): void {
  const attributes = attributesOf(span.attributes, sink);
  const { code, message } = fields(span.status);
  const thrown = records(span.events).filter(({ name }) => name === 'exception');
  const [exception, ...earlier] = thrown.map((event) => exceptionIn(attributesOf(event.attributes, sink))).reverse();
  const hasFailed = number(code) === 2 || /ERROR$/i.test(text(code) ?? '');
  const type = text(attributes['error.type']);
  // `error.type` holds the status code when an HTTP call fails without an exception.
  const stated = { type: number(type) === undefined ? type : undefined, message: text(message) };
  const operation = describeSpan({
    trace: idOf(span, 'traceId'),
    spanId: idOf(span, 'spanId'),
    parentSpanId: idOf(span, 'parentSpanId'),
    name: text(span.name),
    service,
    attributes,
    isServer: span.kind === 2 || span.kind === 'SPAN_KIND_SERVER',
    error: exception ?? (hasFailed ? (exceptionIn(attributes) ?? stated) : undefined),
    start: time(get(span, 'startTimeUnixNano'), NANOSECOND) || undefined,
    end: time(get(span, 'endTimeUnixNano'), NANOSECOND) || undefined,
  });
  sink.add(operation);
  // Without a stack, an earlier exception could not be told from an echo of a child's.
  for (const error of earlier)
    if (error?.stack) sink.add({ trace: operation.trace, parentId: operation.id, service, kind: 'event', error });
}

function readLog(log: Fields, service: string | undefined, sink: Sink): Operation {
  const attributes = attributesOf(log.attributes, sink);
  const body = unwrap(log.body);
  sink.notice('body', body);
  const severity = number(get(log, 'severityNumber'));
  const level = severity || text(get(log, 'severityNumber'), get(log, 'severityText'));
  const exception = exceptionIn(attributes) ?? exceptionIn(fields(body));
  const isError = severity ? severity >= LOWEST_ERROR_SEVERITY : level ? isErrorLevel(level) : exception !== undefined;
  const { message, msg, error, event } = fields(body);
  const trace = idOf(log, 'traceId');
  return {
    trace,
    parentId: spanKey(trace, idOf(log, 'spanId')),
    service,
    kind: 'event',
    error: isError
      ? { ...exception, message: exception?.message ?? text(body, message, msg, error, event) }
      : undefined,
  };
}

function attributesOf(given: unknown, sink: Sink): Fields {
  const attributes = isFields(given) ? given : unwrapPairs(given);
  sink.notice('attributes', attributes);
  return attributes;
}

function unwrapPairs(list: unknown): Fields {
  const map: Record<string, unknown> = {};
  for (const { key, value } of records(list)) if (typeof key === 'string') map[key] = unwrap(value);
  return map;
}

function unwrap(value: unknown): unknown {
  if (!isFields(value)) return value;
  const scalar =
    value.stringValue ??
    value.intValue ??
    value.string_value ??
    value.int_value ??
    get(value, 'doubleValue') ??
    get(value, 'boolValue');
  if (scalar !== undefined) return scalar;
  const [map, list] = [get(value, 'kvlistValue'), get(value, 'arrayValue')];
  return map ? unwrapPairs(fields(map).values) : list ? records(fields(list).values).map(unwrap) : value;
}

function idOf(record: Fields, key: string): string | undefined {
  const id = text(get(record, key));
  return id?.endsWith('=') ? Buffer.from(id, 'base64').toString('hex') : id?.toLowerCase();
}

const snakeCase = new Map<string, string>();

function get(record: Fields, key: string): unknown {
  if (key in record) return record[key];
  const other = snakeCase.get(key) ?? key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  snakeCase.set(key, other);
  return record[other];
}
