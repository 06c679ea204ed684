import { groupBy } from '../../../system/collections.js';
import type { Operation, RawError } from '../model.js';
import type { Recording } from '../recording.js';

// These bounds keep the work linear when nearly every span of a deep trace has failed.
const MAX_ANCESTORS = 64;
const COMPARED_ANCESTORS = 6;
const COMPARED_CHARACTERS = 2000;
const COMPARED_PER_TRACE = 20;

export interface Origin {
  operation: Operation;
  error: RawError;
}

/**
 * Where each error began. One throw marks every operation that it passes through, and each may record a different
 * part of it, so the deepest operation is given the fullest account.
 */
export function findOrigins(recording: Recording): Origin[] {
  const errors = errorsByOperation(recording);
  const echoes = new Set<Operation>();
  const origins = [...errors].map(([operation, own]) => {
    let error = own;
    let compared = 0;
    for (const ancestor of ancestorsOf(recording, operation)) {
      const outer = errors.get(ancestor);
      if (outer && !isBare(outer) && ++compared > COMPARED_ANCESTORS) break;
      if (!outer || !isEcho(outer, error, operation)) continue;
      echoes.add(ancestor);
      if (tellsMore(outer, error)) error = outer;
    }
    return { operation, error };
  });
  return withoutRetellings(origins.filter(({ operation }) => !echoes.has(operation)));
}

/** Nearest first. An operation in a circle of parents has none. */
export function ancestorsOf(recording: Recording, operation: Operation): Operation[] {
  const ancestors: Operation[] = [];
  for (let at = recording.parentOf(operation); at && ancestors.length < MAX_ANCESTORS; at = recording.parentOf(at)) {
    if (at === operation) return [];
    ancestors.push(at);
  }
  return ancestors;
}

/** A logged error or a Sentry event counts as its span's own, unless that span has a message or a stack already. */
function errorsByOperation(recording: Recording): Map<Operation, RawError> {
  const errors = new Map<Operation, RawError>();
  for (const operation of recording.operations) {
    const { error, kind } = operation;
    if (!error || errors.has(operation)) continue;
    const span = kind === 'event' ? recording.parentOf(operation) : undefined;
    const told = span && (errors.get(span) ?? span.error);
    errors.set(span && (!told || isBare(told)) ? span : operation, error);
  }
  return errors;
}

function isEcho(outer: RawError, inner: RawError, { httpStatus, kind }: Operation): boolean {
  const isThrown = hasStack(outer) || Boolean(outer.type && outer.message);
  if (!isThrown || mentions(outer, inner) || mentions(inner, outer)) return true;
  if (kind === 'request' && /^(?:fetch failed|Failed to fetch)$/.test(outer.message ?? '')) return true;
  if (httpStatus && httpStatus >= 400) return outer.message?.includes(String(httpStatus)) ?? false;
  return kind !== 'event' && isBare(inner);
}

function tellsMore(outer: RawError, inner: RawError): boolean {
  if (isBare(inner)) return !isBare(outer);
  return !hasStack(inner) && hasStack(outer) && mentions(outer, inner);
}

/** A log line or a status that only quotes an exception from elsewhere in its trace. */
function withoutRetellings(origins: Origin[]): Origin[] {
  const thrown = groupBy(origins, ({ operation, error }) => (hasStack(error) ? operation.trace : undefined));
  return origins.filter(({ operation, error }) => {
    const others = hasStack(error) ? [] : (thrown.get(operation.trace ?? '') ?? []).slice(0, COMPARED_PER_TRACE);
    return operation.httpStatus !== undefined || !others.some((other) => mentions(error, other.error));
  });
}

function mentions({ message = '', stack = '', causes = [] }: RawError, other: RawError): boolean {
  const quote = other.message?.slice(0, COMPARED_CHARACTERS);
  return !!quote && [message, stack, ...causes.map((cause) => cause.message)].some((text) => text?.includes(quote));
}

function isBare(error: RawError): boolean {
  return !error.message && !hasStack(error);
}

function hasStack({ stack, frames }: RawError): boolean {
  return Boolean(stack?.includes('\n') || frames?.length);
}
