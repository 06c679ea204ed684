import { groupBy } from '../../../system/collections.js';
import type { Recording } from '../recording.js';
import { toFailure } from './failure.js';
import { shapeOf, shown, shownName, shownService, withoutStrings } from './names.js';
import { ancestorsOf, findOrigins, type Origin } from './origins.js';
import type { TraceError } from './schema.js';

/** Reading a stack is costly, so only so many different ones are read. */
const MAX_READ = 500;
const MAX_PATH = 6;

/** Each distinct error once: exceptions in the project's code first, then the most frequent. */
export function findErrors(recording: Recording, root: string): TraceError[] {
  const alike = [...groupBy(findOrigins(recording), roughKey).values()].sort((a, b) => b.length - a.length);
  if (alike.length > MAX_READ)
    recording.warnings.push(`Only the ${MAX_READ} most frequent of ${alike.length} different errors were read.`);
  const read = alike.slice(0, MAX_READ).map((origins) => {
    const [{ operation, error }] = origins;
    const status = operation.httpStatus && operation.httpStatus >= 400 ? `HTTP ${operation.httpStatus}` : undefined;
    const message = error.message ?? (error.stack ? undefined : (status ?? 'Failed without a message'));
    const frames = error.frames ?? (operation.source && [operation.source]);
    return { origins, failure: toFailure(recording, { ...error, message, frames }, root) };
  });
  const distinct = groupBy(read, ({ origins: [{ operation }], failure }) =>
    failure.frames.length > 0
      ? failure.fingerprint
      : `${shapeOf(operation)} ${operation.httpStatus} ${failure.fingerprint}`,
  );
  const errors = [...distinct.values()].map((group) => {
    // One throw is often both recorded on a span and logged.
    const spans = group.filter(({ origins }) => origins[0].operation.kind !== 'event');
    const { origins, failure } = spans[0] ?? group[0];
    const occurrences = (spans.length > 0 ? spans : group).reduce((sum, { origins }) => sum + origins.length, 0);
    return { ...placeOf(recording, origins[0]), ...failure, occurrences };
  });
  return errors.sort((a, b) => weightOf(b) - weightOf(a) || b.occurrences - a.occurrences);
}

/** A logged message is usually the app's reaction to another error. */
function weightOf({ frames, error_type, operation_kind }: TraceError): number {
  if (!error_type) return operation_kind === 'event' ? 0 : 1;
  return frames.some(({ in_project }) => in_project) ? 2 : 1;
}

function roughKey({ operation, error }: Origin): string {
  const { type, message = '', stack = '', frames = [] } = error;
  const text = message.slice(0, 300).replace(/[\da-f-]{8,64}|\d+/g, '#');
  const place = frames.slice(0, 5).map(({ file, line }) => `${file}:${line}`);
  const printed = stack.slice(0, 4000).replaceAll(message || '\0', '');
  return [operation.kind, shapeOf(operation), operation.httpStatus, error.test, type, text, place, printed].join('\n');
}

function placeOf(recording: Recording, { operation, error }: Origin) {
  const ancestors = ancestorsOf(recording, operation);
  const [place = operation, ...above] =
    operation.kind === 'event' && ancestors[0] ? ancestors : [operation, ...ancestors];
  const names = above.reverse().map((ancestor) => shownName(recording, ancestor));
  const { httpStatus } = place;
  const breadcrumbs = error.breadcrumbs?.map((crumb) =>
    shown(recording, /^(?:query|db|sql)/.test(crumb) ? withoutStrings(crumb) : crumb),
  );
  return {
    operation: place.name === undefined ? null : shownName(recording, place),
    operation_kind: place.kind ?? 'other',
    service: shownService(recording, place),
    path: names.filter((name, index) => name !== names[index - 1]).slice(-MAX_PATH),
    http_status: httpStatus === null || (httpStatus ?? 0) >= 400 ? httpStatus : undefined,
    handled: error.handled,
    breadcrumbs: breadcrumbs?.length ? breadcrumbs : undefined,
  };
}
