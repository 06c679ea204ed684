import type { Status } from '../runners/run.js';

/** A test as a runner's XML or JSON report lists it. */
export interface ReportedTest {
  file?: string | undefined;
  /** Spelled as in the runner's printed output, where the report holds enough for that. */
  name: string;
  status: Status;
  /** What the report says about a failed test. `details` usually holds the stack, and often the message again. */
  problem?: { type?: string | undefined; message?: string | undefined; details?: string | undefined } | undefined;
}
