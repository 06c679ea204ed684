/** A line of a change that a rule objects to. */
export interface Fault {
  file: string;
  /** Null when the whole file is meant. */
  line: number | null;
  /** What the line does, such as "skips a test". */
  problem: string;
  /** The line itself. */
  text: string;
}

/** The rules skip longer lines, which are minified or generated, and slow to match. */
export const LONGEST_LINE = 2000;
