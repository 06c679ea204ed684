import type { ConfigOption } from './options.js';
import type { Failure, Proof, ProofWarning } from './records.js';
import type { ProgressiveResult } from './results.js';
/** A failed command's output as its error, frames and fingerprint. `root` is where the command ran, on any machine. */
export declare function parse(output: string, options?: {
    root?: string;
}): Failure;
export interface VerifyOptions {
    /** The command that shows the bug. */
    cmd: string;
    /** A wider command, which must have no new failure. */
    suite?: string;
    /** The revision without the fix. By default the last `verify --start`, or HEAD. */
    base?: string;
    runs?: number;
    /** Installs or builds in the worktree first. */
    setup?: string;
    /** For each command. */
    timeoutMs?: number;
    /** Only when a person has said that the tests were wrong. */
    acceptTestChanges?: boolean;
    /** With a cause, a proven fix is stored. */
    cause?: string;
    fix?: string;
    signal?: AbortSignal;
    config?: ConfigOption;
}
export interface VerifyResult {
    status: 'proven' | 'not_reproduced' | 'still_failing' | 'tests_changed' | 'overfitted' | 'regressed' | 'flaky' | 'error';
    reason: string;
    failure?: Failure;
    /** The lines of the change that a rejection rests on. */
    faults: {
        file: string;
        line: number | null;
        problem: string;
        text: string;
    }[];
    warnings: ProofWarning[];
    files: string[];
    proof?: Proof;
    incident?: {
        id: string;
        is_recurrence: boolean;
    };
}
/** Proves the change in the working tree, by running `cmd` without and with it in a throwaway worktree. */
export declare function verify(options: VerifyOptions): Promise<VerifyResult>;
export interface TraceResult {
    formats: string[];
    errors: (Failure & {
        operation: string | null;
        occurrences: number;
        recall: Pick<ProgressiveResult, 'verdict' | 'matches'>;
    })[];
    slow: {
        operation: string;
        duration_ms: number;
    }[];
    repeated: {
        operation: string;
        count: number;
    }[];
    warnings: string[];
}
/** A file, a folder of files, or bytes with a name. */
export type TraceInput = string | {
    name: string;
    bytes: Uint8Array;
};
/** The errors and the slow and repeated operations in OpenTelemetry, Sentry, LangSmith or browser traces. */
export declare function trace(input: TraceInput | TraceInput[], config?: ConfigOption): Promise<TraceResult>;
