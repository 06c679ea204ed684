import { fileAndLine, oneLine } from '../system/text.js';

/** Something that a reader of a verdict should know, though it did not decide the verdict. */
export type ProofWarning = {
  /** A stable name for programs, such as `no_suite`. */
  rule: string;
  message: string;
  /** Relative to the project's root, once the proof has ended. */
  file?: string;
  line?: number;
};

/** The rule of a proof whose change touches only tests. Such a proof is never stored. */
export const TESTS_ONLY = 'tests_only';

/** One line for each warning. A stored proof is untrusted text, so the lines are bounded. */
export function describeWarnings(warnings: ProofWarning[] = []): string[] {
  return warnings.map(({ file, line, message }) =>
    oneLine(`Warning: ${file ? `${fileAndLine(file, line ?? null)}: ` : ''}${message}`, 600),
  );
}
