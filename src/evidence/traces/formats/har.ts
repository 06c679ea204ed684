import { parseJson } from '../../../system/files.js';
import { type Fields, fields, number, pairs, records, text, time } from '../fields.js';
import type { Format, Operation, Sink } from '../model.js';
import { browserRequest } from './http.js';

const MAX_BODY_NOTICED = 10_000;

export const har: Format = {
  name: 'har',
  recognises: (document) => Array.isArray(fields(document.log).entries),
  read(documents, sink) {
    for (const { log } of documents) for (const entry of records(fields(log).entries)) sink.add(harEntry(entry, sink));
  },
};

/** One request. Its headers, cookies and bodies are never kept. */
export function harEntry(entry: Fields, sink: Sink): Operation {
  const [request, response] = [fields(entry.request), fields(entry.response)];
  for (const { headers, cookies, queryString, postData, content } of [request, response]) {
    const { params, text: body } = fields(postData ?? content);
    const json = typeof body === 'string' && body.length < MAX_BODY_NOTICED && body[0] === '{' && parseJson(body);
    sink.notice('entry', [pairs(headers), pairs(queryString), pairs(params), json, { cookies: pairs(cookies) }]);
  }
  const status = number(response.status);
  const start = number(entry._monotonicTime) ?? time(entry.startedDateTime) ?? 0;
  // Firefox gives a failed request status 0 and no reason. Chrome does so for a pending one, with `_error: null`.
  const unexplained = status === 0 && !('_error' in response) && !entry._fromCache ? '' : undefined;
  const operation = browserRequest({
    method: text(request.method),
    url: text(request.url) ?? '',
    status,
    statusText: text(response.statusText),
    failure: text(response._failureText, response._error, entry._error) ?? unexplained,
    start,
    end: start + Math.max(number(entry.time) ?? 0, 0),
    page: text(entry.pageref),
  });
  return fields(response.content).mimeType === 'text/event-stream' ? { ...operation, kind: 'wait' } : operation;
}
