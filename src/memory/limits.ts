import { DejabugError } from '../system/errors.js';
import { MEGABYTE } from '../system/units.js';

/** A record is read whole into memory, by hooks too. Writing has the same limit, so that what is stored can be read. */
export const SIZE_LIMIT = 32 * MEGABYTE;
/** Our own records are 5 levels deep. Thousands would overflow the stack of whatever walks them. */
const DEPTH_LIMIT = 100;

export const TOO_LARGE = `is larger than the limit of ${SIZE_LIMIT / MEGABYTE} MB`;
export const TOO_DEEP = `is nested deeper than the limit of ${DEPTH_LIMIT} levels`;

export function checkSize(content: string, name: string): void {
  if (Buffer.byteLength(content) > SIZE_LIMIT)
    throw new DejabugError(`The record ${name} ${TOO_LARGE}.`, 'Shorten its longest field. Nothing was stored.');
}

export function checkDepth(value: unknown, source: string): void {
  if (isTooDeep(value)) throw new DejabugError(`${source} ${TOO_DEEP}.`, 'Flatten it. Nothing was stored.');
}

export function isTooDeep(value: unknown, room = DEPTH_LIMIT): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}
