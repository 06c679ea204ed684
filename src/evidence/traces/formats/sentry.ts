import { type Fields, fields, isFields, pairs, records, text, time } from '../fields.js';
import type { Format, Operation, OperationKind, Sink } from '../model.js';
import { describeSpan, isErrorLevel, spanKey } from './conventions.js';
import { splitUrl } from './http.js';
import { sentryError } from './sentry-error.js';

const SECOND = 1000;
const HEALTHY = new Set(['ok', 'cancelled', 'unset']);
/** Sentry derives these from a 4xx response, which is the caller's mistake and not the server's. */
const CALLER_FAULTS = new Set(['not_found', 'unauthenticated', 'permission_denied', 'invalid_argument']);

/** Events as an SDK sends them and as the web API returns them, webhooks, transactions, streamed spans and logs. */
export const sentry: Format = {
  name: 'sentry',
  recognises: (document) =>
    webhookEvent(document) !== undefined ||
    Boolean(document.event_id ?? document.eventID ?? document.exception ?? fields(document.contexts).trace) ||
    ('span_id' in document && 'start_timestamp' in document) ||
    ('platform' in document && ('message' in document || 'logentry' in document)),
  read(documents, sink) {
    for (const document of documents) {
      if ('span_id' in document && 'start_timestamp' in document) sink.add(readSpan(document, sink));
      else if ('body' in document) sink.add(readLog(document));
      else readEvent(withEntries(webhookEvent(document) ?? document), sink);
    }
  },
};

/** The event in an error or alert webhook, or in the older webhook plugin's. An issue's webhook has only a summary of it. */
function webhookEvent({ data, event }: Fields): Fields | undefined {
  const body = fields(data);
  const whole = [body.error, body.event, event].map((part) => fields(part)).find((part) => part.event_id);
  const { title, culprit, metadata, level } = fields(body.issue);
  if (whole || !title) return whole;
  const { type, value, filename, function: name } = fields(metadata);
  const stacktrace = { frames: [{ filename, function: name }] };
  return { culprit, level, message: title, exception: type ? [{ type, value, stacktrace }] : [] };
}

/** The web API keeps as a list of entries what an SDK sends as keys. */
function withEntries(event: Fields): Fields {
  const entries = records(event.entries).map(({ type, data }) => [type === 'message' ? 'logentry' : type, data]);
  return { ...event, ...Object.fromEntries(entries) };
}

function readEvent(event: Fields, sink: Sink): void {
  const request = fields(event.request);
  const tags = pairs(event.tags);
  const { headers, cookies, data } = request;
  sink.notice('event', [event.extra, event.context, tags, pairs(headers), data, { cookies: pairs(cookies) }]);
  const context = fields(event.contexts, 'trace');
  const route = text(request.url) && `${text(request.method) ?? 'GET'} ${splitUrl(String(request.url)).path}`;
  const name = text(event.transaction, tags.transaction, route, event.culprit);
  const start_timestamp = event.start_timestamp ?? event.startTimestamp;
  if (event.type === 'transaction' || (start_timestamp && event.spans)) {
    const timestamp = event.endTimestamp ?? event.timestamp;
    const root = { ...context, description: name ?? event.title, start_timestamp, timestamp };
    for (const span of [root, ...records(event.spans)])
      sink.add(readSpan({ trace_id: context.trace_id, ...span }, sink));
    return;
  }
  const level = text(event.level, tags.level) ?? 'error';
  sink.add({
    trace: text(context.trace_id),
    parentId: spanKey(text(context.trace_id), text(context.span_id)),
    id: text(event.event_id, event.eventID),
    name,
    kind: 'event',
    error: sentryError(event, isErrorLevel(level)),
  });
}

function readSpan(span: Fields, sink: Sink): Operation {
  const attributes = untyped(span.attributes ?? span.data);
  sink.notice('attributes', attributes);
  const op = text(span.op, attributes['sentry.op']) ?? '';
  const name = text(span.description, span.name, op);
  const status = text(span.status) ?? 'ok';
  const detail = text(attributes['sentry.status.message']) ?? status;
  const isServer = op.endsWith('.server');
  const hasFailed = !HEALTHY.has(status) && !HEALTHY.has(detail) && !(isServer && CALLER_FAULTS.has(detail));
  // A status such as `internal_error` names no cause, so the event that belongs to the span may explain it.
  const error = /^(?:(?:internal|unknown)_)?error$|^unknown$/.test(detail) ? {} : { message: detail };
  const operation = describeSpan({
    trace: text(span.trace_id),
    spanId: text(span.span_id),
    parentSpanId: text(span.parent_span_id),
    name,
    attributes,
    isServer,
    error: hasFailed ? error : undefined,
    start: time(span.start_timestamp, SECOND),
    end: time(span.end_timestamp ?? span.timestamp, SECOND),
  });
  operation.kind = kindOf(op) ?? operation.kind;
  if (op.startsWith('db')) operation.statement ??= name;
  return operation;
}

function readLog(log: Fields): Operation {
  const parent = text(log.span_id, untyped(log.attributes)['sentry.trace.parent_span_id']);
  return {
    trace: text(log.trace_id),
    parentId: spanKey(text(log.trace_id), parent),
    kind: 'event',
    error: isErrorLevel(log.level) ? { message: text(log.body) } : undefined,
  };
}

/** Streamed attributes are `{type, value}`. */
function untyped(attributes: unknown): Fields {
  const entries = Object.entries(fields(attributes));
  return Object.fromEntries(entries.map(([key, value]) => [key, isFields(value) ? (value.value ?? value) : value]));
}

function kindOf(op: string): OperationKind | undefined {
  if (/^(?:db|cache)/.test(op)) return 'database';
  if (/^(?:pageload|navigation)/.test(op)) return 'wait';
  if (op.startsWith('middleware')) return 'server';
  if (op.startsWith('ui.long')) return 'script';
  return op === 'http.client' ? 'request' : undefined;
}
