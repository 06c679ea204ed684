import type { FailureKind } from '../../failure/types.js';
import type { Fields } from './fields.js';

/** `wait` is time spent on purpose or on other operations, such as a test's click. `event` has no duration. */
export type OperationKind =
  'database' | 'request' | 'server' | 'model' | 'tool' | 'script' | 'wait' | 'event' | 'other';

/** A span, run, request, task or logged error. Records with one id are parts of one operation. */
export interface Operation {
  /** Unique among all files that are read together. */
  id?: string;
  parentId?: string;
  /** The request or page that it belongs to. */
  trace?: string;
  /** An event without a name takes its parent's. */
  name?: string;
  kind?: OperationKind;
  service?: string;
  /** Milliseconds, on any clock that the whole trace shares. */
  start?: number;
  end?: number;
  /** A database statement as it was sent. */
  statement?: string;
  /** Null when a request got no response. */
  httpStatus?: number | null;
  /** Where a script's function is. */
  source?: RawFrame;
  /** Present, even if empty, when the operation failed. */
  error?: RawError;
}

/** An error as its format gives it, not yet redacted. */
export interface RawError {
  type?: string;
  message?: string;
  /** A stack as a runtime prints it. It is preferred to `frames`, since it may name causes too. */
  stack?: string;
  /** Innermost first. */
  frames?: RawFrame[];
  /** Nearest first. */
  causes?: RawError[];
  /** The errors that an aggregate holds. */
  members?: RawError[];
  handled?: boolean;
  breadcrumbs?: string[];
  /** From a test report: the failing test, and the kind of failure where the report shows it. */
  test?: string;
  kind?: FailureKind;
}

export interface RawFrame {
  file: string;
  line?: number;
  function?: string;
  inApp?: boolean;
}

/** What an adapter writes to. */
export interface Sink {
  add(operation: Operation): void;
  /** Shows a header, attribute or parameter. If it is a credential, its value is removed wherever it is echoed. */
  notice(name: string, value: unknown): void;
}

export interface Format {
  name: string;
  recognises(document: Fields): boolean;
  read(documents: Iterable<Fields>, sink: Sink): void;
}
