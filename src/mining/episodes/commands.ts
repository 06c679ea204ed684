import path from 'node:path';
import { toSlashes } from '../../system/paths.js';
import { splitCommands } from '../../system/shell.js';

/**
 * What two runs of one check have in common, however each was piped, timed or made quiet. A command that only looks
 * around, moves files or checks layout has no key: its failure is no bug.
 */
export function checkKey(command: string, folder: string): string | undefined {
  let place = folder;
  const checks: string[] = [];
  for (const { words, operator } of splitCommands(command)) {
    // A command after a pipe only filters the output.
    if (operator === '|' || operator === '|&') continue;
    const start = words.findIndex((word) => !WRAPPER.test(word));
    const line = (start < 0 ? [] : words.slice(start))
      .filter((word) => !VERBOSITY.test(word))
      .join(' ')
      .replaceAll('\n', ' ');
    const target = /^(?:cd(?: \/d)?|pushd|(?:Set|Push)-Location(?: -\w*Path)?) (.+)/i.exec(line)?.[1];
    if (target) place = path.posix.join(path.win32.isAbsolute(target) ? '' : place, toSlashes(target));
    else if (line && isCheck(line)) checks.push(line.replace(RUNNER, '').replace(/^(npm|pnpm|yarn) (?:run )?/, '$1 '));
  }
  return checks.length > 0 ? `${path.posix.join(place, '.').replace(/\/$/, '')}: ${checks.join(' && ')}` : undefined;
}

/** Whether a pass of one check shows that another passes: it is the same, or the whole of which that ran a part. */
export function covers(passed: string, failed: string): boolean {
  if (passed === failed) return true;
  const selection = failed.startsWith(`${passed} `) ? failed.slice(passed.length) : '&&';
  return /(?:test|jest|spec)$/.test(passed) && !selection.includes('&&') && !/ --(?!grep|run|test)\w/.test(selection);
}

/** Whether a pass of this command shows that the edits before it were in order. */
export function settlesEdits(command: string): boolean {
  const words = /test|spec|check|build/;
  return words.test(command) && words.test(checkKey(command, '') ?? '');
}

/** Whether a command's exit code is that of a filter or an `echo`, so that only its output shows a failure. */
export function hidesExitCode(command: string): boolean {
  return splitCommands(command).some(({ operator }) => /[|;\n]/.test(operator));
}

const WRAPPER =
  /^(?:time|timeout|env|nice|command|\d+[smh]?|(?:CI|NO_COLOR|FORCE_COLOR|DEBUG|RUST_BACKTRACE|PYTHONUNBUFFERED)=.*)$/;
const VERBOSITY =
  /^(?:--|-v+|-q+|-[xs]|-xvs?|--(?:verbose|quiet|silent|no-colou?r|no-header|nocapture|(?:tb|colou?r|reporter)=.*))$/;
const RUNNER = /^(?:npx |bunx |pnpm exec |(?:uv|poetry) run )?(?:python[\d.]* -m )?(?:\.\/)?/;

const setOf = (words: string) => new Set(words.split(/\s+/));
const PLAIN_TOOLS =
  setOf(`ls cat head tail grep rg find fd sed awk echo printf pwd which type test [ [[ diff cmp wc stat
  file tree git gh rm mv cp mkdir touch chmod ln sleep true false exit export set source . kill pkill ps lsof jq nl tee
  clear apply_patch`);
/** These count wherever they stand in a command, also as the name of a script such as `lint:css`. */
const LAYOUT_TOOLS = setOf('lint eslint prettier biome ruff flake8 black isort rubocop gofmt fmt clippy format');
/** PowerShell and cmd.exe ignore letter case. A cmdlet's verb says what it does. */
const WINDOWS_TOOLS = setOf(`get- set- select- test- new- add- remove- copy- move- rename- resolve- compare- write- out-
  pop- stop- start-sleep gc gci sls dir del copy move findstr where where.exe tasklist taskkill`);
const POWERSHELL_VALUE = /^\$(?:env:\w+ ?=|\w+ ?= ?\S*$|LASTEXITCODE$)/i;
const OWN_COMMAND =
  /(?:^| )dejabug |dist\/cli\.js (?:explain|verify|why|store|search|detail|outcome|recheck|mine|fix)\b/;

// This looks words up in sets, because a hook would spend longer compiling one pattern of them all.
function isCheck(line: string): boolean {
  const words = line.split(' ');
  const [program = '', option = ''] = words;
  const name = program.toLowerCase();
  const layoutAt = words.findLastIndex((word) => LAYOUT_TOOLS.has(word.split(':')[0] ?? ''));
  return !(
    PLAIN_TOOLS.has(program) ||
    (program === 'perl' && /^-\w*i$/.test(option)) ||
    (layoutAt >= 0 && !words.slice(layoutAt + 1).some((word) => word.includes('test'))) ||
    WINDOWS_TOOLS.has(name) ||
    WINDOWS_TOOLS.has(name.replace(/-[a-z]+$/, '-')) ||
    (line.startsWith('$') && POWERSHELL_VALUE.test(line)) ||
    ((line.includes('dejabug') || line.includes('cli.js')) && OWN_COMMAND.test(line))
  );
}
