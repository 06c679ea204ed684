import path from 'node:path';
import { isAbsolutePath, makeFrame, relateFrames } from '../../../failure/frames.js';
import { fingerprintOf } from '../../../failure/identity.js';
import { kindOf } from '../../../failure/kind.js';
import { parseFailure } from '../../../failure/parse.js';
import type { Failure, Frame, ReportedError } from '../../../failure/types.js';
import { statIfPresent } from '../../../system/files.js';
import { cutMiddle } from '../../../system/text.js';
import type { RawError, RawFrame } from '../model.js';
import type { Recording } from '../recording.js';
import { shown } from './names.js';

const MAX_MESSAGE = 1000;
const MAX_STACK = 30_000;
const MAX_FRAMES = 20;
const MAX_LINKED = 10;
/** A browser names a script by its URL, and the site's root stands for the project's. */
const ORIGIN = /^(?:https?|app):\/\/[^/]*\/(?:@fs(?=\/))?/;

/** An error from a trace as the same `Failure` that its crash in a terminal would give, redacted. */
export function toFailure(recording: Recording, raw: RawError, root: string): Failure & { members?: ReportedError[] } {
  const own = readError(recording, raw);
  const linked = (errors: RawError[] = []) => errors.slice(0, MAX_LINKED).map((error) => readError(recording, error));
  const causes = raw.causes?.length ? linked(raw.causes) : own.causes.slice(0, MAX_LINKED);
  const members = linked(raw.members);
  const frames = [own, ...causes, ...members].flatMap((error) => error.frames);
  const relate = relateFrames(frames, [root, deployedRoot(frames, root) ?? '']);
  const place = ({ error_type, message, frames }: ReportedError): ReportedError => ({
    error_type,
    message,
    frames: mostTelling(frames.map(relate)),
  });
  const failing_tests = raw.test ? [shown(recording, raw.test, MAX_MESSAGE)] : [];
  const failure = { kind: raw.kind ?? kindOf(own), ...place(own), causes: causes.map(place), failing_tests };
  return {
    ...failure,
    fingerprint: fingerprintOf(failure),
    ...(members.length > 0 && { members: members.map(place) }),
  };
}

function readError(recording: Recording, raw: RawError): ReportedError & { causes: ReportedError[] } {
  const clean = (text: string, limit: number) => cutMiddle(recording.secrets.remove(cutMiddle(text, MAX_STACK)), limit);
  const parsed = raw.stack ? parseFailure(clean(raw.stack, MAX_STACK), { root: '' }) : undefined;
  // OpenTelemetry for JavaScript gives an error's `code` as its type.
  const isCode = /^[A-Z\d_]+$/.test(raw.type ?? '') && parsed?.error_type;
  const type = (isCode ? undefined : raw.type) ?? (parsed?.frames.length ? parsed.error_type : undefined) ?? raw.type;
  const message = clean(raw.message ?? parsed?.message ?? '', MAX_MESSAGE).trim();
  const given = (raw.frames ?? []).slice(0, 200).map((frame) => fromRaw(recording, frame));
  return {
    error_type: type ? shown(recording, type) : null,
    message: type && message.startsWith(`${type}: `) ? message.slice(type.length + 2) : message,
    frames: parsed?.frames.some(({ in_project }) => in_project) || given.length === 0 ? onSite(parsed) : given,
    causes: (parsed?.causes ?? []).map((cause) => ({ ...cause, frames: onSite(cause) })),
  };
}

function onSite(error: ReportedError | undefined): Frame[] {
  return (error?.frames ?? []).map((frame) =>
    ORIGIN.test(frame.file) ? makeFrame(frame.file.replace(ORIGIN, ''), frame.line, frame.function) : frame,
  );
}

function fromRaw(recording: Recording, { file, line, function: name, inApp }: RawFrame): Frame {
  const location = shown(recording, file, 500).replace(ORIGIN, '');
  const frame = makeFrame(location || '(page)', line, name && name !== '?' ? shown(recording, name) : null);
  return { ...frame, in_project: frame.in_project && inApp !== false };
}

/** Where the project lay on the machine that made the trace: the folder below which a frame's file exists here too. */
function deployedRoot(frames: Frame[], root: string): string | undefined {
  for (const { file } of frames.filter((it) => it.in_project && isAbsolutePath(it.file)).slice(0, 5)) {
    const parts = file.split('/');
    const depth = parts.findIndex((_, at) => at > 0 && isFile(path.join(root, ...parts.slice(at))));
    if (depth > 0) return parts.slice(0, depth).join('/');
  }
  return undefined;
}

function isFile(file: string): boolean {
  try {
    return statIfPresent(file)?.isFile() ?? false;
  } catch {
    // A path from another machine may be too long for this one, or lead where we may not look.
    return false;
  }
}

/** The innermost frames, and beyond them only the project's. */
function mostTelling(frames: Frame[]): Frame[] {
  return frames.filter(({ in_project }, index) => in_project || index < 5).slice(0, MAX_FRAMES);
}
