import { openRepository } from '../git/repository.js';
import { takeSnapshot } from '../git/snapshot.js';
import { parseLogpoint } from '../why/logpoints.js';
import type { Logpoint, WhyResult } from '../why/types.js';
import * as investigation from '../why/why.js';
import { memoryOf } from './memory.js';
import type { ConfigOption } from './options.js';

export type * from '../why/types.js';

export interface WhyOptions {
  /** The command that fails. */
  cmd: string;
  /** A part of the name of the test to explain. The first that fails, by default. */
  test?: string;
  /** Logpoints, each as an object or as `FILE:LINE[=EXPRESSION]`. */
  at?: (Logpoint | string)[];
  /** How often to run it, for a failure that shows only sometimes. */
  runs?: number;
  /** Installs or builds in the worktree first. */
  setup?: string;
  /** For each run. */
  timeoutMs?: number;
  signal?: AbortSignal;
  config?: ConfigOption;
}

/** Shows where a failure comes from, and the values there, by running `cmd` in a throwaway worktree. */
export async function why({ cmd, at = [], config, ...rest }: WhyOptions): Promise<WhyResult> {
  const logpoints = at.map((logpoint) => (typeof logpoint === 'string' ? parseLogpoint(logpoint) : logpoint));
  const repository = await openRepository(memoryOf(config).context);
  return investigation.why(repository, await takeSnapshot(repository), { ...rest, command: cmd, at: logpoints });
}
