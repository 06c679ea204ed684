import { DejabugError } from '../../../system/errors.js';
import { MEGABYTE } from '../../../system/units.js';

/** For all files that are read together, once unpacked. */
export const MAX_BYTES = 256 * MEGABYTE;
export const MAX_NESTING = 1000;
/** Objects and lists in one JSON value. Real traces of `MAX_BYTES` have about half as many. */
export const MAX_CONTAINERS = 20_000_000;
export const MAX_OPERATIONS = 2_000_000;

/** A fault of one file. The message continues a sentence that begins with the file's name. */
export class BadTrace extends DejabugError {}

export class CutOff extends BadTrace {
  constructor(where: string) {
    super(`is cut off: it ends inside ${where}.`, 'Export or download it again, and let the writer finish.');
  }
}

export function overLimit(what: string): BadTrace {
  return new BadTrace(`${what}.`, 'Export a shorter time range, or only the trace that matters.');
}

export function tooLarge(verb: 'is' | 'unpacks to'): BadTrace {
  return overLimit(`${verb} more than the size limit, which is ${MAX_BYTES / MEGABYTE} MB for all files together`);
}

export function tooDeep(): BadTrace {
  return overLimit(`is nested deeper than the limit of ${MAX_NESTING} levels`);
}
