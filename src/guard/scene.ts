import type { Invocation } from '../execution/invocation.js';
import type { ChangedFile } from './changed-file.js';
import type { FailedRun } from './failing-tests.js';

/** What the guard knows of one failing command. Paths are from the top of the repository. */
export interface Scene {
  /** The run that first failed. */
  failed: FailedRun;
  /** The tests that failed in later runs, perhaps because of an attempt to fix it. */
  laterFailures: string[];
  invocation: Invocation;
  /** What was changed since the first failure. */
  changed: ChangedFile[];
  /** The failing tests' files, as they are now. */
  readTests(): { file: string; text: string }[];
  /** What the agent had changed before the failure. Called only once there is a finding to weigh. */
  readEarlierWork(): EarlierWork;
  /** Set once the command has passed. */
  pass?: Pass;
}

export interface EarlierWork {
  changed: ChangedFile[];
  /** There were edits whose earlier text is unknown, as outside git. */
  isPartial: boolean;
}

export interface Pass {
  /** What became of the tests that failed, if they were not seen to pass. */
  unseen?: string;
  /** The runner printed results at the failure, and none now. A filter may have hidden them. */
  isSilent: boolean;
}
