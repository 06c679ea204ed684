import { digest } from '../system/hash.js';
import { plainText } from '../system/text.js';
import { isAbsolutePath, isLibraryPath } from './frames.js';
import { kindOf } from './kind.js';
import { maskMessage, withoutBundleHash } from './mask.js';
import { asStored, countTellingWords, NO_MESSAGE } from './stock.js';
import type { Failure, Frame, ReportedError } from './types.js';

/** The parts that make two failures the same. A part that the output does not show is empty. */
interface Identity {
  fingerprint: string;
  /** The fingerprint without the rest of the output: the same for one error that is raised in one place. */
  site: string;
  /** The bare class name. Plain `Error` is empty, since some runners leave it out. */
  type: string;
  /** What the message says, with `#` for each id, address, time and number. */
  message: string;
  /** The innermost project frame: its file without folder or extension, and its bare function name. */
  place: { file: string; function: string };
  /** The failing test, where the test is the place: an assertion, a timeout, an error in its body. */
  test: string;
  /** The type and message of the deepest cause. */
  cause: string;
  /** The lines of the message after the first, masked like it, and the port of a refused connection. */
  details: string[];
  /** How the program came to the place. Two bugs that end in one helper differ here. */
  route: { callers: string[]; test: string; testFile: string; script: string };
  /** Whether the type and message tell something even without a place. */
  isTelling: boolean;
  /** Whether this can stand for one bug. "exit code 1", or an `AssertionError` from nowhere, cannot. */
  isSpecific: boolean;
}

type Identifiable = ReportedError & Partial<Pick<Failure, 'kind' | 'causes' | 'failing_tests' | 'context'>>;

const LABELLED = /^(?:expected|received|actual|got|left|right|symbol|locator)\b[\w ]{0,30}:|^Argument of type /i;
const DIFFERENCE = /^[+-] (?!Expected|Received)/;
export const TEST_FILE =
  /(?:^|\/)(?:tests?|spec|__tests__)\/[^/]+$|(?:^|[/._-])(?:test|spec|cy)s?[._-][^/]*$|Tests?\.\w+$/;
// Frameworks give many files these names, so the folder is what tells them apart.
const NAMED_BY_FOLDER = /^(?:route|page|layout|\+page|\+server|__init__|mod|views)$/;
/** Callers further out are mostly the entry point, which differs between a test, a script and a server. */
const CALLERS = 2;
const DETAIL_LINES = 8;
const FIRST_RANDOM_PORT = 32_768;

/** Equal for a recurrence of one bug, and different for a look-alike. */
export const fingerprintOf = (error: Identifiable): string => identify(error).fingerprint;

export function identify(error: Identifiable): Identity {
  const kind = error.kind ?? kindOf(error);
  const type = bareType(error);
  const frame = ownFrame(error);
  const file = frame ? fileName(frame) : '';
  const name = frame ? enclosingName(error, frame) : '';
  // Rust keeps its tests beside the code, and a runner may give a test's body no name.
  const mayBeTest = kind !== 'runtime_exception' && (!name || frame?.file.endsWith('.rs'));
  const isInTest = kind !== 'compile_error' && Boolean(!frame || TEST_FILE.test(frame.file) || mayBeTest);
  const test = isInTest ? testName(error.failing_tests?.[0] ?? '') : '';
  const [first = '', ...rest] = messageLines(error.message);
  const message = essence([first, ...rest], isInTest && kind === 'assertion_failure');
  const deepest = error.causes?.at(-1);
  const isTelling = countTellingWords(message) >= (type && kind !== 'assertion_failure' ? 1 : 2);
  const cause = deepest ? `${bareType(deepest)} ${essence(messageLines(deepest.message), false)}`.trim() : '';
  // Runners name a test's body as they please: jest, for one, after the matcher that failed.
  const place = { file, function: test ? '' : name };
  // Rust names the function only under RUST_BACKTRACE, which must not make it another bug.
  const steadyName = frame?.file.endsWith('.rs') ? '' : place.function;
  const site = digest([type, message, file, steadyName, test, cause].join('\n'));
  const keyLines = error.context?.key;
  return {
    fingerprint: keyLines ? digest(`${site}\n${keyLines}`) : site,
    site,
    type,
    message,
    place,
    test,
    cause,
    details: [
      ...rest.slice(0, DETAIL_LINES).map((line) => maskMessage(line.slice(0, 300), false)),
      ...refusedService((deepest ?? error).message.slice(0, 600)),
    ],
    route: routeOf(error, frame),
    isTelling,
    isSpecific: first !== NO_MESSAGE && (Boolean(file || test || keyLines) || isTelling),
  };
}

/** The innermost frame that is not a library's. Files outside the root count, so the fingerprint does not depend on the root. */
function ownFrame({ frames }: Pick<ReportedError, 'frames'>): Frame | undefined {
  return frames.find(isOwn);
}

const isOwn = ({ file, in_project }: Frame) => in_project || (isAbsolutePath(file) && !isLibraryPath(file));

function bareType({ error_type }: ReportedError): string {
  const type = error_type?.split(/\.|::|\\/).at(-1) ?? '';
  return type === 'Error' ? '' : type;
}

function messageLines(message: string): string[] {
  return asStored(plainText(message.slice(0, 4000)))
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** The first line, with the lines that it introduces or that give the values compared. Runners differ in the rest. */
function essence([first = '', ...rest]: string[], keepsValues: boolean): string {
  // jest's first line names the matcher and no values.
  const isDetail = (line: string) => LABELLED.test(line) || (first.startsWith('expect(') && DIFFERENCE.test(line));
  const details = /[:[{]$|^assert\./.test(first) ? rest : rest.filter(isDetail);
  const headline = first.replace(/(?:\. )?Did you mean\b.*| \/\/ [\w. ]+$/i, '');
  return maskMessage([headline, ...details.slice(0, 6)].join(' ').slice(0, 600), keepsValues);
}

function routeOf({ frames, failing_tests }: Identifiable, place: Frame | undefined): Identity['route'] {
  const own = frames.filter(isOwn);
  const inTests = own.filter(({ file }) => TEST_FILE.test(file));
  const script = own.findLast((frame) => isTopLevel(frame, frames) && !inTests.includes(frame));
  const label = (frame: Frame) => `${fileName(frame)} ${steadyFunction(frame)}`;
  // With no frame of the project, the library's functions are all that shows where the error arose.
  const labels = place
    ? own
        .filter((frame) => !inTests.includes(frame) && frame !== script)
        .map(label)
        .filter((name) => name !== label(place))
    : frames.map(steadyFunction).filter(Boolean);
  const outermostTest = inTests.at(-1);
  return {
    callers: [...new Set(labels)].slice(0, CALLERS),
    test: testName(failing_tests?.[0] ?? ''),
    testFile: outermostTest ? fileName(outermostTest) : '',
    script: script && script !== place ? fileName(script) : '',
  };
}

/** Whether a frame is the body of a script, which only starts the program. */
function isTopLevel(frame: Frame, frames: Frame[]): boolean {
  const caller = frames[frames.indexOf(frame) + 1];
  return /^<(?:module|main)>$/.test(frame.function ?? '') || /^Module(?:Job)?\./.test(caller?.function ?? '');
}

/** A refusal's port names the service that is down, unless the system chose the port at random. */
function refusedService(message: string): string[] {
  const port = /refused/i.test(message) && /(?:[\w\]]:|\bport[ =])(\d{2,5})\b(?![:.]\d)/.exec(message)?.[1];
  return port ? [Number(port) < FIRST_RANDOM_PORT ? `port ${port}` : 'any port'] : [];
}

/** A minifier gives a function another short name in each build. */
function steadyFunction({ file, function: printed }: Frame): string {
  const name = functionName(printed ?? '');
  return name.length <= 2 && withoutBundleHash(file) !== file ? '' : name;
}

function fileName({ file }: Frame): string {
  const parts = file.split(/[/\\]/);
  const name = withoutBundleHash(parts.at(-1) ?? '').replace(/\.\w+$/, '');
  return NAMED_BY_FOLDER.test(name) && parts.length > 1 ? `${parts.at(-2)}/${name}` : name;
}

/** A callback or comprehension has no name of its own, so it goes by the function in its file that ran it. */
function enclosingName({ frames }: ReportedError, frame: Frame): string {
  const caller = ownFrame({ frames: frames.slice(frames.indexOf(frame) + 1) });
  return steadyFunction(frame) || (caller?.file === frame.file ? steadyFunction(caller) : '');
}

/** Without the receiver, module and closure marks, which depend on the runtime's version and on how it was called. */
function functionName(printed: string): string {
  const name = printed
    .slice(0, 300)
    .replace(/^(resource|module|data|variable|output|provider) ".*/, (block) => block.replace(/\W+/g, '_'))
    .replace(
      / \[as .*|\/\d+$|(?:\.<(?:fn|anonymous closure)>|\/<)+$|\[\.\.\.\]|(?:\.func\d+|\.\d+|::\{\{closure\}\}|::h[\da-f]{16})+$/g,
      '',
    )
    .replace(/\(\*?\w+\)\./, '')
    .replace(/\(.*/, '')
    .replace(/lambda\$(\w+)\$\d+$/, '$1')
    .split(/[\s.#\\/]|::|->/)
    .at(-1);
  return !name || /^[<{?]/.test(name) ? '' : name;
}

/** A test's name without its file, package, parameters and the signs between suites, which depend on the reporter. */
function testName(id: string): string {
  // node:test reports a file that crashed as a test.
  if (/^\S+\.[cm]?[jt]sx?$/.test(id)) return '';
  const parts = /^[\w./:\\#-]+(?=$|[[(]| with data set)/.exec(id)?.[0].split(/::|[.#\\]/);
  if (!parts) return asStored(id.replace(/ \(line \d+\)$/, '').replaceAll(' > ', ' '));
  const isInClass = /^[A-Z]/.test(parts.at(-2) ?? '');
  return asStored(parts.slice(isInClass ? -2 : -1).join('.'));
}
