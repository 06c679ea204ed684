import { type Fields, number, text } from '../fields.js';
import type { Operation, OperationKind, RawError } from '../model.js';
import { splitUrl } from './http.js';

interface Span extends Pick<Operation, 'trace' | 'name' | 'service' | 'start' | 'end' | 'error'> {
  spanId: string | undefined;
  parentSpanId: string | undefined;
  attributes: Fields;
  isServer: boolean;
}

/** What OpenTelemetry's semantic conventions, old and new, say about a span. Jaeger and Sentry use them too. */
export function describeSpan(span: Span): Operation {
  const { trace, name, attributes, isServer, error } = span;
  const statement = text(attributes['db.query.text'], attributes['db.statement'], attributes['sql.query']);
  const method = text(attributes['http.request.method'], attributes['http.method']);
  const httpStatus = number(attributes['http.response.status_code'] ?? attributes['http.status_code']);
  return {
    trace,
    id: spanKey(trace, span.spanId),
    parentId: spanKey(trace, span.parentSpanId),
    service: span.service,
    start: span.start,
    end: span.end,
    name: tellingName(name, method, attributes),
    kind: statement ? 'database' : isServer ? 'server' : method ? 'request' : kindOf(attributes),
    statement,
    httpStatus,
    error: error ?? (httpStatus !== undefined && httpStatus >= 500 ? {} : undefined),
  };
}

/** The exception in the attributes of a span event, a log record or a span. */
export function exceptionIn(attributes: Fields): RawError | undefined {
  const type = text(attributes['exception.type'], attributes['error.kind']);
  const message = text(attributes['exception.message'], attributes['error.message'], attributes['error.msg']);
  const stack = text(attributes['exception.stacktrace'], attributes['error.stack'], attributes.stack);
  return type || message || stack ? { type, message, stack } : undefined;
}

export function isErrorLevel(level: unknown): boolean {
  return typeof level === 'string' && /^(?:SEVERITY_NUMBER_)?(?:err|fatal|crit|severe|emerg|alert|panic)/i.test(level);
}

/** Span ids are unique only within their trace. */
export function spanKey(trace: string | undefined, spanId: string | undefined): string | undefined {
  return spanId && `${trace}/${spanId}`;
}

/** Instrumentations keep names few, so `GET`, `GET host` and `request handler` leave the path to the attributes. */
function tellingName(name: string | undefined, method: string | undefined, attributes: Fields): string | undefined {
  const isVague =
    method && [method, `HTTP ${method}`, `${method} ${attributes['server.address']}`].includes(name ?? '');
  const path = isVague || name === 'request handler' ? pathOf(attributes) : undefined;
  return path ? `${isVague ? method : name} ${path}` : name;
}

function pathOf(attributes: Fields): string | undefined {
  const url = text(
    attributes['http.route'],
    attributes['url.path'],
    attributes['http.target'],
    attributes['url.full'],
    attributes['http.url'],
  );
  return url && splitUrl(url).path;
}

function kindOf(attributes: Fields): OperationKind {
  if (attributes['db.system.name'] ?? attributes['db.system']) return 'database';
  if (attributes['rpc.system'] ?? attributes['rpc.system.name']) return 'request';
  if ((attributes['express.type'] ?? attributes['koa.type']) === 'middleware') return 'server';
  if (attributes['gen_ai.tool.name']) return 'tool';
  return attributes['gen_ai.request.model'] ? 'model' : 'other';
}
