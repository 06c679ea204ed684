export declare const FAILURE_KINDS: readonly ["compile_error", "assertion_failure", "runtime_exception", "timeout"];
export type FailureKind = (typeof FAILURE_KINDS)[number];
export interface Frame {
    /** With `/`, and relative to the project root where it lies inside it. */
    file: string;
    line: number | null;
    function: string | null;
    in_project: boolean;
}
/** One error as a tool reported it. Frames come innermost first. */
export interface ReportedError {
    error_type: string | null;
    message: string;
    frames: Frame[];
}
/** The first failure in a tool's output. Its own fields describe the outermost error of a chain. */
export interface Failure extends ReportedError {
    kind: FailureKind;
    /** What led to this error, nearest cause first, or the members of a group of errors. */
    causes: ReportedError[];
    /** Every failing test in the output, starting with the one that this error belongs to. */
    failing_tests: string[];
    /** Equal for a recurrence of one bug, different for a look-alike. */
    fingerprint: string;
    /** Present when the error alone could be any bug: in an unknown format, or behind a line such as "Command failed". */
    context?: OutputContext;
    /** Absent from what 0.9.0 stored, and from a failure that was not read from text. */
    parser_version?: number;
}
/** The other lines of an output, each as a short hash of its stable words. Hashes are separated by spaces. */
export interface OutputContext {
    /** Lines that report a problem or name a place. */
    key: string;
    /** Lines close to those, or to the error. */
    near: string;
    /** Lines a little further away, which show that a `near` line of another output has only moved. */
    far: string;
}
