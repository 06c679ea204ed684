import { makeFrame } from '../frames.js';
import { firstMatch, seek, toMessage, until } from '../lines.js';
import { firstError, type ParsedError, type Reader } from '../reader.js';

const FILE = String.raw`(?<file>(?:[A-Za-z]:)?[^\s:(][^:\t]{0,300}?\.[\w+]{1,8})`;

/** Formats that put the place and the message on one line, each with a mark that the line must hold. */
const FORMATS: [mark: string, pattern: string][] = [
  // tsc, plain and pretty; MSVC and C#
  ['): ', String.raw`^\s*${FILE}\((?<line>\d+)(?:,\d+)?\): (?:fatal )?error (?<code>[A-Z]+\d+): (?<message>.*)`],
  [' - error', String.raw`^\s*${FILE}:(?<line>\d+):\d+ - error:? (?:(?<code>TS\d+): )?(?<message>.*)`],
  ['error TS', String.raw`^error (?<code>TS\d+): (?<message>.*)`],
  // gcc, clang, javac, mypy, swiftc, and rustc in short form
  [
    ': ',
    String.raw`^${FILE}:(?<line>\d+)(?<column>:\d+)?: (?:fatal )?(?:[Ee]rror|ERROR)(?:\[(?<code>\w+)\])?: (?<message>.*)`,
  ],
  ['.go:', String.raw`^(?:vet: )?(?<file>(?:[A-Za-z]:)?[^\s:]+\.go):(?<line>\d+):\d+: (?<message>\S.*)`],
  // Maven, Kotlin
  ['[ERROR] ', String.raw`^\[ERROR\] ${FILE}:\[(?<line>\d+),\d+\] (?:error: )?(?<message>.*)`],
  ['e: ', String.raw`^e: (?:file://(?:/(?=[A-Za-z]:))?)?${FILE}(?::|: \()(?<line>\d+)(?::\d+|, \d+\):) (?<message>.*)`],
  // flake8, ruff and pylint in short form
  ['.py:', String.raw`^${FILE}:(?<line>\d+):\d+: (?<code>[A-Z]{1,4}\d{3,4}):? (?:\[\*\] )?(?<message>.*)`],
  // Linkers
  [
    'undefined ',
    String.raw`^(?:\S+ld: )?(?:${FILE}:(?<line>\d+)|[^\s:]+:\(\S+\)): (?<message>undefined reference to .*)`,
  ],
  [
    'multiple def',
    String.raw`^(?:\S+ld: )?(?:${FILE}:(?<line>\d+)|[^\s:]+:\(\S+\)): (?<message>multiple definition of [^;]*)`,
  ],
];

const TEST_TALLY =
  /\b\d+ (?:tests?|test cases?|assertions?|checks?|failures?)\b|\b(?:tests|test cases|assertions): +\d/i;
const TRAILING_CODE = / \[(?:-Werror[=,])?(-W[\w+=-]+|[a-z][\w-]+)\]$/;

export const compilers: Reader<ParsedError> = {
  marks: ['rror', 'ERROR', '.go:', '.py:', '.kt:', 'undefined reference'],
  read(lines) {
    const candidates = lines.map((line) => (/\d[,:)\]]|: undefined|: multiple/.test(line) ? line : ''));
    return firstError(
      FORMATS.flatMap(([mark, source]) => {
        if (!candidates.some((line) => line.includes(mark))) return [];
        const pattern = new RegExp(source);
        const at = seek(candidates, pattern);
        const groups = pattern.exec(candidates[at] ?? '')?.groups;
        return groups ? toFinding(lines, at, groups) : [];
      }),
    );
  },
};

function toFinding(
  lines: string[],
  at: number,
  { file, line, column, code, message = '' }: Record<string, string>,
): ParsedError {
  const after = lines.slice(at + 1, at + 12);
  // tsc and Go explain on indented lines. javac names the missing symbol below the source.
  const explanation = code?.startsWith('TS') || file?.endsWith('.go') ? until(after, /^(?!\s+\S)/) : [];
  const symbol = firstMatch(after.slice(0, 3), /^(?:\[ERROR\])?\s+(symbol: .*)/)?.groups[0];
  // Test runners imitate this format so that editors can jump to the line, and then count their tests.
  const isCheck = /: error: /i.test(lines[at] ?? '') && !column && !code && firstMatch(lines, TEST_TALLY, at);
  return {
    at,
    kind: isCheck ? 'assertion_failure' : 'compile_error',
    error_type: code ?? TRAILING_CODE.exec(message)?.[1] ?? null,
    message: toMessage(message, symbol ? [symbol] : explanation),
    frames: file
      ? [makeFrame(file, line, enclosingFunction(lines.slice(0, at), file)), ...requiredFrom(lines, at)]
      : [],
  };
}

/** gcc announces each function once, before its diagnostics. */
function enclosingFunction(above: string[], file: string): string | undefined {
  const notice = above.findLast((line) => line.startsWith(`${file}: `));
  return /: In (?:member )?function [‘'`](.+)[’']:$/.exec(notice ?? '')?.[1];
}

/** An error in a library's template is caused by the line that instantiated it. */
function requiredFrom(lines: string[], at: number) {
  const nearby = lines.slice(Math.max(0, at - 20), at + 60);
  const use = nearby
    .map((line) => /^([^\s:]+):(\d+):\d+: +(?:required from here|note: in instantiation of)/.exec(line))
    .flatMap((match) => (match ? makeFrame(match[1] ?? '', match[2]) : []));
  return use.filter((frame) => frame.in_project).slice(0, 1);
}
