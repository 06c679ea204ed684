import { go } from './crashes/go.js';
import { java } from './crashes/java.js';
import { javascript } from './crashes/javascript.js';
import { native } from './crashes/native.js';
import { php } from './crashes/php.js';
import { python } from './crashes/python.js';
import { ruby } from './crashes/ruby.js';
import { rust } from './crashes/rust.js';
import { compilers } from './diagnostics/compilers.js';
import { framed } from './diagnostics/framed.js';
import { linters } from './diagnostics/linters.js';
import { firstError, type ParsedError, readAll } from './reader.js';

// Of two errors on one line, the earlier reader's wins.
const READERS = [python, java, go, rust, ruby, php, native, framed, compilers, linters, javascript];

/** The first crash or compile error that is not part of a test runner's report. */
export function readCrash(lines: string[]): ParsedError | undefined {
  return firstError(readAll(READERS, lines));
}
