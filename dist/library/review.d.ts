import type { VerifyResult } from './evidence.js';
import type { ConfigOption } from './options.js';
export interface ReviewOptions {
    /** What the branch goes into. By default the pull request's target, or the default branch. */
    base?: string;
    /** The commit to review. By default the working tree. */
    head?: string;
    /** A test command to prove the branch with. Without one, no code of the project runs. */
    cmd?: string;
    setup?: string;
    runs?: number;
    /** For each command. */
    timeoutMs?: number;
    signal?: AbortSignal;
    config?: ConfigOption;
}
export interface ReviewFinding {
    rule: string;
    level: 'error' | 'warning' | 'note';
    message: string;
    /** From the top of the repository. */
    file: string | null;
    line: number | null;
    text?: string;
    incident?: {
        id: string;
        cause: string;
        fix: string;
    };
    waived?: {
        reason: string;
        commit: string;
        author: string;
    };
}
export interface ReviewResult {
    status: 'clean' | 'warned' | 'failed';
    findings: ReviewFinding[];
    base: string;
    base_commit: string;
    files: string[];
    proof?: VerifyResult;
}
/** Checks a branch for weakened tests, overfitting and undone proven fixes. */
export declare function review({ cmd, config, ...rest }?: ReviewOptions): Promise<ReviewResult>;
