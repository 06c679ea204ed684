/** A problem that the user can mend. The message names the cause and `remedy` says what to do. */
export declare class DejabugError extends Error {
    readonly remedy: string;
    readonly name: string;
    constructor(message: string, remedy: string, options?: ErrorOptions);
}
/** The command line itself is wrong, which is exit code 2. */
export declare class UsageError extends DejabugError {
    readonly name = "UsageError";
}
export declare function errorCode(error: unknown): string | undefined;
export declare function errorMessage(error: unknown): string;
export declare const NO_ACCESS = "Check its permissions. Inside a sandbox, approve this command to run with write access there.";
/** Converts a system error that the user can mend, such as a full disk. Returns nothing for a bug of ours. */
export declare function asExpected(error: unknown): DejabugError | undefined;
/** For a `catch`: returns an error that the user can mend, and rethrows any other. */
export declare function expectedOrThrow(error: unknown): DejabugError;
