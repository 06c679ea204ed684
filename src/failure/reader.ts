import type { FailureKind, ReportedError } from './types.js';

/** An error as one reader found it, before its paths are related to a project. */
export interface ParsedError extends ReportedError {
  /** The line on which its report starts. */
  at: number;
  /** Set where the tool's format shows the kind. Otherwise `kindOf` judges it by the type and message. */
  kind?: FailureKind;
  causes?: ReportedError[];
  /** The program printed this error and may have carried on. */
  isLogged?: boolean;
  /** No reader knew the format, and this is only the line that looked most like an error. */
  isGuess?: boolean;
  /** The failing test that it belongs to. */
  test?: string;
}

/** Understands one format. It is tried only on output that holds one of its marks, which keeps a hook fast. */
export interface Reader<T> {
  marks: string[];
  read(lines: string[]): T | undefined;
}

export function readAll<T>(readers: Reader<T>[], lines: string[]): T[] {
  const text = lines.join('\n');
  return readers.flatMap(({ marks, read }) => (marks.some((mark) => text.includes(mark)) && read(lines)) || []);
}

/** The earliest error that ended a program, or else the earliest that one logged. */
export function firstError(errors: ParsedError[]): ParsedError | undefined {
  const inOrder = errors.toSorted((one, other) => one.at - other.at);
  return inOrder.find(({ isLogged }) => !isLogged) ?? inOrder[0];
}

/** The first error of a chain, with the others as its causes. */
export function chain(errors: ReportedError[], at: number): ParsedError | undefined {
  const [outermost, ...causes] = errors;
  return outermost && { ...outermost, causes, at };
}
