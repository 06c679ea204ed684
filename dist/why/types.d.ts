/** The answer of `why`, as `--json` prints it. Paths are from the project's root. Every value is bounded and redacted. */
export interface WhyResult {
    /**
     * - `explained`: the command fails, and the other fields say what was seen.
     * - `order_dependent`: the test passes alone, and fails after the `polluters`.
     * - `flaky`: it fails only sometimes, as `rate` says.
     * - `passes`: nothing failed.
     * - `error`: the run says nothing about the code, as when the test runner is missing.
     */
    status: 'explained' | 'order_dependent' | 'flaky' | 'passes' | 'error';
    /** One or two sentences. For an `error`, it is followed by the output. */
    summary: string;
    failing_tests: string[];
    /** The test that the values come from. Missing for a plain script. */
    test?: {
        file?: string;
        name: string;
    };
    /** That test's error, with the frames that lie in the project, innermost first. */
    error?: {
        type: string | null;
        message: string;
        frames: SeenFrame[];
    };
    /** Likeliest first. */
    suspects: SuspectFunction[];
    /** The exception that failed the test, and then the last one that the project's code threw before it. */
    thrown: Thrown[];
    /** One entry for each logpoint, in the order in which they were given. */
    values: LogpointValues[];
    /** The tests that make this one fail. A file's path stands for the code that runs when that file is loaded. */
    polluters: string[];
    /** A short command that runs the polluters and the test. It was tried, and failed in that test. */
    reproduce?: string;
    /** How often the test, or else the command, failed when it was run again. */
    rate?: {
        runs: number;
        failures: number;
    };
    hang?: Hang;
    /** Tests that fail in other code than `test` does. Only a flow asks for them. */
    other_failures?: Pick<WhyResult, 'summary' | 'test' | 'error' | 'suspects' | 'thrown' | 'hang' | 'leads'>[];
    /** Where to look when there are no suspects: the line that words the error, and the file named like the test. */
    leads?: {
        file: string;
        line: number | null;
        why: string;
    }[];
    /** Commits and uncommitted changes that may have caused the failure. Only where the program could not be observed. */
    changes: SuspectChange[];
    /** What the first of those changed. */
    diffs?: string;
    /** What could not be observed, and why. */
    notes: string[];
}
/** A logpoint. Without an expression it shows the local variables. */
export interface Logpoint {
    /** Absolute, or relative to the working folder or the project's root. */
    file: string;
    line: number;
    expression?: string;
}
export interface SourceLine {
    file: string;
    line: number;
    /** The text of that line. */
    source: string;
}
/** Each name with its value, written as its language prints it. */
export type Variables = Record<string, string>;
export interface SeenFrame extends SourceLine {
    function: string | null;
    locals?: Variables;
}
/** `line` is the function's most suspicious line. */
export interface SuspectFunction extends SourceLine {
    function: string;
    start_line: number;
    end_line: number;
    /** Its share of the suspicion, from 0 to 1. */
    score: number;
    /** The evidence behind the score, in words. */
    reasons: string[];
    /** What leads up to `line`: the head of its block, and the lines that the test ran just before it. */
    context?: SourceLine[];
    /** How often the failing test called it. Missing where that was not observed. */
    call_count?: number;
    /** Calls in the failing test, the most telling first, and then one in a passing test. Only the first suspects have any. */
    calls: Call[];
}
/** A call with neither `returned` nor `threw` had not ended when its test did. */
export interface Call {
    test: 'failing' | 'passing';
    /** The passing test's name. */
    test_name?: string;
    arguments: Variables;
    returned?: string;
    threw?: string;
    /** The arguments, and the members of `this` or `self`, that were different when it returned. */
    changed?: Variables;
    /** Where it returned. */
    line?: number;
}
export interface Thrown {
    error: string;
    /** Whether something caught it, so that it is not the error which failed the test. */
    was_caught: boolean;
    /** For an assertion: the value under test, which the message may have shortened. */
    actual?: string;
    expected?: string;
    /** The project's frames at the moment of the throw, innermost first. */
    frames: SeenFrame[];
}
export interface LogpointValues extends SourceLine {
    expression: string | null;
    /** `not_bound`: no code was loaded for this line. `not_reached`: there was, and no failing test got there. */
    status: 'reached' | 'not_reached' | 'not_bound';
    /** Why there are no hits, that they come from other failing tests, or which later line was used instead. */
    note?: string;
    /** The values before the line ran. `error` is what evaluating the expression threw. */
    hits: {
        value?: string;
        error?: string;
        locals?: Variables;
    }[];
    /** Whether the line was reached more often than `hits` shows. */
    has_more: boolean;
}
export interface Hang {
    after_seconds: number;
    /** `running`: the frames are its stack. `waiting`: they are where it began the last thing that it still waits for. */
    state: 'running' | 'waiting';
    frames: SeenFrame[];
}
export interface SuspectChange {
    file: string;
    line: number | null;
    why: string;
    /** Missing for an uncommitted change. */
    commit?: string;
    subject?: string;
}
