/** What `why` asks of the observer, and the records that the observer writes back. The Python part follows the same shapes. */

/** `file` is absolute. */
export interface TestName {
  file?: string | undefined;
  name: string;
}

/** Makes a runner leave tests out, whatever its command line says. */
export interface Selection {
  /** Without it, every test of the remaining files runs. */
  tests?: TestName[] | undefined;
  /** Test files that are not to be loaded. Absolute. */
  skippedFiles: string[];
}

export interface Inspection {
  /** Where each process writes one file of records, as JSON Lines. */
  folder: string;
  /** Where the text of each script is saved, once for all runs. */
  scriptFolder: string;
  /** Scripts in this folder are the project's, apart from its dependencies. */
  top: string;
  /** `budgeted` may join the coverage of quick tests, so that measuring it costs no more than running them. */
  coverage?: 'budgeted' | 'exact' | undefined;
  /** The tests to which `watch` and `stallMs` apply. Without any, they apply to each process from `startedAt`. */
  focus?: TestName[] | undefined;
  startedAt: number;
  watch?: Watch | undefined;
  /** After this long, the observer records where the program is and ends its process. */
  stallMs?: number | undefined;
}

export interface Watch {
  functions: WatchedFunction[];
  logpoints: WatchedLine[];
  /** Records exceptions. The one whose message starts like this is recorded even after many others. */
  message?: string | undefined;
}

/** A place in the code as it ran. In Node, `script` is a key of `SavedScript`, and the numbers are V8's. In Python, it is a file. */
export interface Position {
  script: string;
  line: number;
  column: number;
}

export interface WatchedFunction {
  /** Its first statement. In Python, the line that its code object starts on. */
  entry: Position;
  name: string;
  /** Its most suspicious place. Calls that get there are marked. */
  mark: Position;
  /** The words of its parameter list. */
  parameters: string[];
  /** It assigns to none of them, so that its arguments can still be read at the mark. */
  keepsParameters: boolean;
  /** The members of `this` that it names. Missing if it does not use `this`. */
  members?: string[];
  usesArguments: boolean;
  /** It is async or a generator, so it may return at another depth of the stack. */
  isResumable: boolean;
  /** Its first statement is a loop, which gets there many times in one call. */
  startsWithLoop: boolean;
  /** How many calls to expect, so that the last ones can be recorded. */
  count: number;
}

/** The members of `this` that some JavaScript names. Inside a callback, Babel and TypeScript write `_this`. */
export function membersIn(code: string): string[] {
  return [...new Set(code.match(/(?<=\b_?this\d*\??\.)#?[\w$]+/g))];
}

export interface WatchedLine {
  position: Position;
  /** Spellings of one expression. The next is tried when a name is not defined. Without any, the locals are recorded. */
  expressions: string[];
}

/** A script as V8 compiled it, which is after any transform. */
export interface SavedScript {
  file: string;
  source: string;
  sourceMapUrl: string;
  /** What V8 adds to the positions in it. */
  startLine: number;
  startColumn: number;
}

export type RanFunction = [name: string, start: number, end: number, calls: number];

/**
 * What ran in one script. `ranges` holds triples of start, end and count, of which a later one overrides an earlier.
 * They count characters in Node, and lines in Python. Only a failure's coverage lists `functions`.
 */
export interface ScriptCoverage {
  script: string;
  ranges: number[];
  functions?: RanFunction[];
}

export interface RecordedFrame {
  position: Position;
  function: string;
  locals?: Record<string, string> | undefined;
}

export interface CoverageRecord {
  record: 'coverage';
  /** Missing for a process that ran no test. */
  test?: TestName | undefined;
  hasFailed: boolean;
  /** False for a failure outside any test, as in a file that did not load. */
  hasStarted: boolean;
  /** It was joined with the coverage of earlier tests, or cut short. */
  isRough: boolean;
  /** One script may be listed several times. */
  scripts: ScriptCoverage[];
}

/** `watched` is an index into `Watch.functions` or `Watch.logpoints`, and `call` is unique within a process. */
export type ValueRecord =
  | { record: 'call'; watched: number; call: number; test?: string | undefined; arguments: Record<string, string> }
  | { record: 'mark'; call: number }
  | {
      record: 'outcome';
      call: number;
      returned?: string;
      threw?: string;
      changed?: Record<string, string>;
      position?: Position | undefined;
    }
  | { record: 'bound'; watched: number; position: Position }
  | { record: 'hit'; watched: number; value?: string; error?: string; locals?: Record<string, string> }
  | { record: 'more'; watched: number }
  | { record: 'throw'; error: string; actual?: string; expected?: string; frames: RecordedFrame[] }
  | { record: 'stall'; state: 'running' | 'waiting'; frames: RecordedFrame[] };
