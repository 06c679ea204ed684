import { type Fields, fields, flag, number, records, text } from '../fields.js';
import type { RawError, RawFrame } from '../model.js';

const BREADCRUMBS_KEPT = 5;

/** The error that an event reports. A message below the error level is none, even with a synthetic exception. */
export function sentryError(event: Fields, hasErrorLevel: boolean): RawError | undefined {
  // Sentry lists a chain oldest first, so the reported error is the last.
  const [reported, ...linked] = valuesOf(event.exception).reverse();
  const isThrown = reported?.type && !fields(reported.mechanism).synthetic;
  if (!isThrown && !hasErrorLevel) return undefined;
  const entry = fields(event.logentry ?? event.message);
  const message = text(entry.formatted, event.message) ?? fillIn(entry);
  const breadcrumbs = valuesOf(event.breadcrumbs).slice(-BREADCRUMBS_KEPT).map(describeBreadcrumb);
  const threads = valuesOf(event.threads);
  const thread = threads.find(({ crashed, current }) => crashed || current) ?? threads[0];
  const stacktrace = reported?.stacktrace ?? event.stacktrace ?? thread?.stacktrace;
  if (!reported) return message ? { message, frames: framesOf(stacktrace), breadcrumbs } : undefined;
  const members = linked.filter(isMember);
  const memberIds = new Set(members.map((member) => fields(member.mechanism).exception_id));
  const causes = linked.filter((value) => !isMember(value) && !memberIds.has(fields(value.mechanism).parent_id ?? -1));
  return {
    ...readException({ ...reported, value: reported.value ?? message, stacktrace }),
    causes: causes.map(readException),
    members: members.map(readException),
    handled: flag(fields(reported.mechanism).handled),
    breadcrumbs,
  };
}

/** An SDK may leave it to the server to put a message's parameters in. */
function fillIn({ message, params }: Fields): string | undefined {
  const values: unknown[] = Array.isArray(params) ? [...params] : [];
  return text(message)?.replace(/%[sdr]/g, (place) => text(values.shift()) ?? place);
}

function valuesOf(section: unknown): Fields[] {
  return records(Array.isArray(section) ? section : (fields(section).values ?? section));
}

/** A member's source is its place in the group, such as `errors[0]`. */
function isMember(exception: Fields): boolean {
  return /\[\d+\]$/.test(text(fields(exception.mechanism).source) ?? '');
}

function readException({ type, value, stacktrace }: Fields): RawError {
  return { type: text(type), message: text(value), frames: framesOf(stacktrace) };
}

function framesOf(stacktrace: unknown): RawFrame[] {
  return records(fields(stacktrace).frames)
    .reverse()
    .flatMap((frame) => {
      const file = fileOf(frame);
      const [line, inApp] = [number(frame.lineno ?? frame.lineNo), flag(frame.in_app ?? frame.inApp)];
      return file ? [{ file, line, function: text(frame.function), inApp }] : [];
    });
}

/** `filename` is the absolute path without the app's root. PHP keeps the slash between the two. */
function fileOf(frame: Fields): string | undefined {
  const [name, absolute] = [text(frame.filename), text(frame.abs_path, frame.absPath)];
  if (!name || !absolute || name === absolute) return name ?? absolute ?? text(frame.module);
  const isDependency = /[\\/](?:node_modules|site-packages|dist-packages|lib[\\/]python[\d.]*)[\\/]/.test(absolute);
  return isDependency ? absolute : absolute.endsWith(name) ? name.replace(/^[\\/]/, '') : name;
}

function describeBreadcrumb({ category, type, message, data }: Fields): string {
  const { method, url, status_code, to } = fields(data);
  const parts = [message, method, url ?? to, status_code].flatMap((part) => text(part) ?? []);
  return `${text(category, type) ?? 'log'}: ${parts.join(' ')}`;
}
