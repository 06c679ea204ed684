import path from 'node:path';
import { readTraces } from '../../../src/evidence/traces/read.js';
import { summarizeRecording } from '../../../src/evidence/traces/summary/summarize.js';
import { makeContext } from '../../../src/system/context.js';
import { FIXTURES, ROOT } from '../../support/sandbox.js';

export const TRACES = path.join(FIXTURES, 'traces');
const context = makeContext({ cwd: TRACES, env: {}, packageRoot: ROOT });

/** The summary of fixtures, given by name. */
export const ofFiles = (...names) => summarizeRecording(readTraces(context, names), '/srv/deploy/web');

/** The summary of bytes, text or a JSON value. */
export function of(content) {
  const bytes = Buffer.isBuffer(content)
    ? content
    : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
  return ofFiles({ name: 'input', bytes });
}

/** Each finding on one line. */
export const findings = ({ errors, slow, repeated }) => ({
  errors: errors.map(({ operation, error_type, message, frames }) => {
    const top = frames.find(({ in_project }) => in_project);
    return [operation, error_type, message.split('\n')[0], top && `${top.file}:${top.line}`]
      .filter(Boolean)
      .join(' | ');
  }),
  slow: slow.map(({ operation }) => operation),
  repeated: repeated.map(({ operation, count }) => `${count} ${operation}`),
});

const wrap = (attributes = {}) =>
  Object.entries(attributes).map(([key, stringValue]) => ({ key, value: { stringValue } }));

/** An OTLP span whose id is its name unless given. Times are in milliseconds. */
export const span = (name, { id = name, parent, from = 0, to = 1, failed, thrown, attributes, trace = 'a1' } = {}) => ({
  traceId: trace,
  spanId: id,
  parentSpanId: parent,
  name,
  startTimeUnixNano: `${1_700_000_000_000 + from}000000`,
  endTimeUnixNano: `${1_700_000_000_000 + to}000000`,
  attributes: wrap(attributes),
  status: failed ? { code: 2, message: failed === true ? '' : failed } : {},
  events: thrown ? [{ name: 'exception', attributes: wrap(thrown) }] : [],
});

export const otlp = (...spans) => ({ resourceSpans: [{ scopeSpans: [{ spans }] }] });

export const thrown = (type, message, file = '/srv/deploy/web/src/pay.js') => ({
  'exception.type': type,
  'exception.message': message,
  'exception.stacktrace': `${type}: ${message}\n    at pay (${file}:7:3)`,
});
