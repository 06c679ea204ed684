import type { Logpoint, WhyResult } from '../why/types.js';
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
export declare function why({ cmd, at, config, ...rest }: WhyOptions): Promise<WhyResult>;
