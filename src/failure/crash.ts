import { go } from './crashes/go.js';
import { java } from './crashes/java.js';
import { javascript } from './crashes/javascript.js';
import { native } from './crashes/native.js';
import { php } from './crashes/php.js';
import { python } from './crashes/python.js';
import { ruby } from './crashes/ruby.js';
import { rust } from './crashes/rust.js';
import { compilers } from './diagnostics/compilers.js';
import { eslint } from './diagnostics/eslint.js';
import { framed } from './diagnostics/framed.js';
import { errorReader } from './formats/error-format.js';
import { BUILD_FORMATS, CRASH_FORMATS } from './formats/errors.js';
import { firstError, type ParsedError, readAll } from './reader.js';

// When two readers find an error on the same line, the one that is listed first wins.
const READERS = [
  ...[python, java, go, rust, ruby, php, native],
  ...Object.values(CRASH_FORMATS).map((format) => errorReader(format)),
  ...Object.values(BUILD_FORMATS).map((format) => errorReader(format, 'compile_error')),
  ...[framed, compilers, eslint, javascript],
];

/** The first crash or compile error that is not part of a test runner's report. */
export function readCrash(lines: string[]): ParsedError | undefined {
  return firstError(readAll(READERS, lines));
}
