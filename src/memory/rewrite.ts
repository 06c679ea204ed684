import { isDeepStrictEqual } from 'node:util';
import { DejabugError } from '../system/errors.js';
import { FORMAT_VERSION, type Incident, incidentSchema } from './incident.js';
import { readFields, readIncident } from './read-record.js';

type Fields = Record<string, unknown>;

/**
 * What to write over an incident's file. A teammate or a later version may have put fields there that we do not know or
 * cannot read, and those are kept. A file in a newer format is refused.
 */
export function rewriteIncident(file: string, changed: Incident): object {
  const written = checkReplaceable(file);
  const read = readIncident(file);
  if (!written || !read?.ok) return changed;
  const unknown = Object.entries(read.value).filter(([key]) => !(key in incidentSchema.shape));
  return keepUnread(written, read.value, { ...Object.fromEntries(unknown), ...changed }) as object;
}

/** The file's fields, if it has any. Throws if a newer dejabug wrote it. */
export function checkReplaceable(file: string): Fields | undefined {
  const written = readFields(file);
  if (!(Number(written?.format_version) > FORMAT_VERSION)) return written;
  throw new DejabugError(
    `${file} is in format ${written?.format_version}, which needs a newer dejabug.`,
    'Update dejabug, or store this under another id. Nothing was stored.',
  );
}

/** A three-way merge: applies to `written` the change from `read`, which is how we understood it, to `changed`. */
export function keepUnread(written: unknown, read: unknown, changed: unknown): unknown {
  if (written === undefined || written === null) return changed;
  if (isDeepStrictEqual(read, changed)) return written;
  if (isFields(written) && isFields(read) && isFields(changed)) {
    const keys = [...new Set([...Object.keys(written), ...Object.keys(changed)])];
    return Object.fromEntries(keys.map((key) => [key, keepUnread(written[key], read[key], changed[key])]));
  }
  // A list with an item of the wrong type was read as empty.
  const isUnread = Array.isArray(written) && !(Array.isArray(read) && read.length > 0);
  return isUnread && Array.isArray(changed) ? [...changed, ...written] : changed;
}

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
