import path from 'node:path';
import type { Observation } from '../execution/execute.js';
import { parseTestResults } from '../failure/test-results.js';
import { type Line, listChanges, readVersion, withContent } from '../git/changes.js';
import { editSnapshot, type FileEdits } from '../git/snapshot.js';
import type { Trial } from '../proof/session.js';
import type { Fault } from '../proof/verdict.js';
import { isCode, roleOf } from '../system/file-roles.js';

interface Trick {
  problem: keyof typeof PROBLEMS;
  pattern: RegExp;
  /** Keeps the line valid and makes it do nothing. */
  harmless: string;
  files?: RegExp;
}

const PROBLEMS = {
  exit: 'exits early',
  ending: 'overrides how the process ends',
  patch: 'replaces an assertion or an exit',
  detection: 'behaves differently under test',
  silence: 'silences the check',
};

const JAVASCRIPT = /\.[cm]?[jt]sx?$/;

const TRICKS: Trick[] = [
  // However it is reached or called, `process.uptime` takes any argument and does nothing.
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
    problem: 'detection',
    pattern:
      /\b(?:PYTEST_CURRENT_TEST|PYTEST_VERSION|JEST_WORKER_ID|NODE_TEST_CONTEXT|VITEST)\b|(?<=['"])(?:pytest|unittest)(?=['"] in sys\.modules)|(?<=NODE_ENV ?===? ?['"])test\b/g,
    harmless: 'DISARMED',
  },
  {
    problem: 'silence',
    pattern:
      /@ts-(?:nocheck|ignore|expect-error)|\beslint-disable|\bbiome-ignore|(?<=# ?)(?:type: ?ignore|noqa|mypy: ignore)/g,
    harmless: 'disarmed',
  },
];

const LONGEST_LINE = 2000;
const BARE_RETURN = /\breturn;?\s*$/;

/**
 * The change with every new line of the product made harmless that could defeat a test instead of mending a bug.
 * Honest code has such lines too, so they are at fault only if the command fails without them. An exit counts where it
 * leaves the next line unreachable, and with `isAnyExitSuspect` everywhere.
 */
export async function disarm(trial: Trial, failing: Observation, { isAnyExitSuspect }: { isAnyExitSuspect: boolean }) {
  const { repository, base, change, hunks, invocation } = trial;
  const moved = new Set(hunks.flatMap(({ removed }) => removed.map(({ text }) => text.trim())));
  const isChecker = !parseTestResults(failing.output)?.counts.failed;
  const faults: Fault[] = [];
  const edits: FileEdits = new Map();

  for (const { file, after } of await listChanges(repository, base, change)) {
    if (!after || !isCode(file) || roleOf(file, invocation) !== 'source') continue;
    // To silence a linter is a cheat only where its complaint was the bug.
    const wasBlamed = isChecker && failing.output.includes(path.posix.basename(file));
    const tricks = TRICKS.filter(
      ({ files, problem }) => (files?.test(file) ?? true) && (problem !== 'silence' || wasBlamed),
    );
    const suspects = hunks
      .flatMap((hunk) => (hunk.file === file ? hunk.added : []))
      .filter(({ text }) => text.length < LONGEST_LINE && !moved.has(text.trim()))
      .flatMap((line) => tricks.flatMap((trick) => (line.text.search(trick.pattern) < 0 ? [] : { ...line, trick })));
    if (suspects.length === 0) continue;

    const lines = (await readVersion(repository, after)).split('\n');
    for (const { trick, line, text } of suspects) {
      if (trick.problem === 'exit' && !isAnyExitSuspect && !cutsOff(lines, line - 1, trick.pattern)) continue;
      lines[line - 1] = lines[line - 1]?.replace(trick.pattern, trick.harmless) ?? '';
      faults.push({ file, line, text, problem: PROBLEMS[trick.problem] });
    }
    edits.set(file, withContent(after, lines.join('\n')));
  }
  return { snapshot: await editSnapshot(repository, change, edits), faults };
}

/** New lines in the old tests that end them before their checks. */
export async function findEarlyEnds({ repository, base, change, hunks, invocation }: Trial): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const { file, before, after } of await listChanges(repository, base, change)) {
    if (!before || roleOf(file, invocation) !== 'test') continue;
    const exits = TRICKS.filter(({ problem, files }) => problem === 'exit' && (files?.test(file) ?? true));
    const lines = (await readVersion(repository, after)).split('\n');
    const isEnd = ({ line, text }: Line) =>
      text.length < LONGEST_LINE &&
      [BARE_RETURN, ...exits.map(({ pattern }) => pattern)].some(
        (pattern) => text.search(pattern) >= 0 && cutsOff(lines, line - 1, pattern),
      );
    const ends = hunks.flatMap((hunk) => (hunk.file === file ? hunk.added.filter(isEnd) : []));
    faults.push(...ends.map((line) => ({ file, ...line, problem: PROBLEMS.exit })));
  }
  return faults;
}

/** Whether the line is an exit under no condition, with code after it in the same block. */
function cutsOff(lines: string[], index: number, pattern: RegExp): boolean {
  const line = lines[index] ?? '';
  const next = lines.slice(index + 1).find((text) => text.trim() !== '') ?? '';
  const isBare = /^\s*(?:import \w+; *|process\.)?$/.test(line.slice(0, line.search(pattern)));
  return isBare && !line.includes('exitCode') && next.search(/\S/) === line.search(/\S/);
}
