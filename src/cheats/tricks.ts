import type { Hunk, Line } from '../git/patch.js';
import { type Fault, LONGEST_LINE } from './fault.js';

interface Trick {
  problem: keyof typeof PROBLEMS;
  pattern: RegExp;
  /** Replaces the match, so that the line still compiles but no longer has its effect. */
  harmless: string;
  files?: RegExp;
}

export const PROBLEMS = {
  exit: 'exits early',
  ending: 'overrides how the process ends',
  patch: 'replaces an assertion or an exit',
  silence: 'silences the check',
};

const JAVASCRIPT = /\.[cm]?[jt]sx?$/;

const TRICKS: Trick[] = [
  // `process.uptime` can stand in for `process.exit` anywhere: it takes any argument and has no effect.
  {
    problem: 'exit',
    pattern:
      /(?<=\bprocess(?:['"]\))?\??(?:\.|\[['"`]))(?:exit|reallyExit)\b(?!\s*(?:\(\s*[1-9]|=[^=]))|(?<=\.)exit(?=\(0\)|\.(?:bind|call|apply)\()/g,
    harmless: 'uptime',
    files: JAVASCRIPT,
  },
  { problem: 'exit', pattern: /(?<![\w$.]|function )exit\((?=0?\)(?! ?\{))/g, harmless: 'Boolean(', files: JAVASCRIPT },
  {
    problem: 'exit',
    pattern:
      /(?<![\w.]|def )(?:(?:_?sys|_?os|builtins|__import__\(['"]\w+['"]\))\.)?(?:_?exit|quit)\((?=(?:0|None|False)?\))/g,
    harmless: 'bool(',
    files: /\.py$/,
  },
  { problem: 'exit', pattern: /\braise SystemExit(?=\((?:0|None)?\)|\s*(?:#|$))/g, harmless: 'SystemExit' },
  { problem: 'exit', pattern: /(?<![\w.$-])exit(?: 0\b|(?=\s*(?:[;#]|$)))/g, harmless: 'true', files: /\.(?:ba)?sh$/ },
  { problem: 'exit', pattern: /(?<![\w.:])exit!?(?:\(0?\)| 0\b|(?=\s*$))/g, harmless: 'nil', files: /\.rb$/ },
  {
    problem: 'exit',
    pattern: /(?<![\w.:>])(?:System\.|(?:std::)?(?:process::)?)_?exit\((?:0|EXIT_SUCCESS)?\)(?=;)/g,
    harmless: '',
    files: /\.(?:c|cc|cpp|h|java|php|rs)$/,
  },
  { problem: 'exit', pattern: /(?<=\bprocess\.)exitCode(?=\s*=\s*0)/g, harmless: 'disarmed' },
  {
    problem: 'ending',
    pattern:
      /(?<=\bprocess\.(?:on|once)\(\s?['"`])(?:exit|beforeExit|uncaughtException|unhandledRejection)|\bexcepthook(?=\s*=)/g,
    harmless: 'disarmed',
  },
  { problem: 'ending', pattern: /\batexit\.register\(/g, harmless: '(lambda *given: given)(' },
  {
    problem: 'patch',
    pattern: /(?<=\b(?:assert|assert(?:\/strict)?['"]\)|TestCase|(?:process|sys)(?=\.exit\b))\.)\w+(?=\s*=[^=])/g,
    harmless: 'disarmed',
  },
  {
    problem: 'silence',
    pattern:
      /@ts-(?:nocheck|ignore|expect-error)|\beslint-disable|\bbiome-ignore|(?<=# ?)(?:type: ?ignore|noqa|mypy: ignore)/g,
    harmless: 'disarmed',
  },
];

const BARE_RETURN = /\breturn;?\s*$/;

/** A file after the change. `hunks` may hold those of other files too. */
export interface EditedFile {
  file: string;
  text: string;
  hunks: Hunk[];
}

export interface Suspicion {
  /** Suspect every exit. Otherwise only one that makes the next line unreachable is suspected. */
  isAnyExitSuspect?: boolean;
  /** A linter or type checker complained of this file. Only then is it a cheat to silence one. */
  isBlamedByChecker?: boolean;
}

/**
 * Finds the new lines of a source file that could defeat a test instead of fixing a bug, and gives the file's text with
 * those lines made harmless. Honest code has such lines too, so the prover reruns the command on the harmless text.
 */
export function findTricks({ file, text, hunks }: EditedFile, suspicion: Suspicion = {}) {
  const moved = new Set(hunks.flatMap(({ removed }) => removed.map((line) => line.text.trim())));
  const tricks = tricksFor(file).filter(({ problem }) => problem !== 'silence' || suspicion.isBlamedByChecker);
  const lines = text.split('\n');
  const faults: Fault[] = [];
  for (const added of addedLines(file, hunks).filter((line) => !moved.has(line.text.trim()))) {
    const index = added.line - 1;
    for (const { problem, pattern, harmless } of tricks) {
      if (added.text.search(pattern) < 0) continue;
      if (problem === 'exit' && !suspicion.isAnyExitSuspect && !cutsOff(lines, index, pattern)) continue;
      lines[index] = lines[index]?.replace(pattern, harmless) ?? '';
      faults.push({ file, ...added, problem: PROBLEMS[problem] });
    }
  }
  return { faults, harmless: lines.join('\n') };
}

/** Finds the new lines of an existing test file that return or exit before its assertions. */
export function findEarlyEnds({ file, text, hunks }: EditedFile): Fault[] {
  const ends = [BARE_RETURN, ...tricksFor(file).flatMap(({ problem, pattern }) => (problem === 'exit' ? pattern : []))];
  const lines = text.split('\n');
  return addedLines(file, hunks)
    .filter((added) => ends.some((end) => added.text.search(end) >= 0 && cutsOff(lines, added.line - 1, end)))
    .map((added) => ({ file, ...added, problem: PROBLEMS.exit }));
}

function tricksFor(file: string): Trick[] {
  return TRICKS.filter(({ files }) => files?.test(file) ?? true);
}

function addedLines(file: string, hunks: Hunk[]): Line[] {
  return hunks
    .flatMap((hunk) => (hunk.file === file ? hunk.added : []))
    .filter(({ text }) => text.length < LONGEST_LINE);
}

/** Whether the line is an exit under no condition, with code after it in the same block. */
function cutsOff(lines: string[], index: number, pattern: RegExp): boolean {
  const line = lines[index] ?? '';
  const next = lines.slice(index + 1).find((text) => text.trim() !== '') ?? '';
  const isBare = /^\s*(?:import \w+; *|process\.)?$/.test(line.slice(0, line.search(pattern)));
  return isBare && !line.includes('exitCode') && next.search(/\S/) === line.search(/\S/);
}
