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
    else if (line && !NO_CHECK.test(line) && !NO_CHECK_ON_WINDOWS.test(line))
      checks.push(line.replace(RUNNER, '').replace(/^(npm|pnpm|yarn) (?:run )?/, '$1 '));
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
const NO_CHECK =
  /^(?:ls|cat|head|tail|grep|rg|find|fd|sed|awk|perl -\w*i|echo|printf|pwd|which|type|test|\[\[?|diff|cmp|wc|stat|file|tree|git|gh|rm|mv|cp|mkdir|touch|chmod|ln|sleep|true|false|exit|export|set|source|\.|kill|pkill|ps|lsof|jq|nl|tee|clear|apply_patch)(?: |$)|(?:^| )(?:lint|eslint|prettier|biome|ruff|flake8|black|isort|rubocop|gofmt|fmt|clippy|format)(?::\S+)?(?: |$)(?!.*test)|(?:^| )dejabug |dist\/cli\.js (?:explain|verify|why|store|search|detail|outcome|recheck|mine|fix)\b/;
/** The same in PowerShell, where a cmdlet's verb says what it does, and in cmd.exe. Both ignore letter case. */
const NO_CHECK_ON_WINDOWS =
  /^(?:\$env:\w+ ?=|\$\w+ ?= ?\S*$|\$LASTEXITCODE$|(?:(?:Get|Set|Select|Test|New|Add|Remove|Copy|Move|Rename|Resolve|Compare|Write|Out|Pop|Stop)-[a-z]+|Start-Sleep|gc|gci|sls|dir|del|copy|move|findstr|where(?:\.exe)?|tasklist|taskkill)(?: |$))/i;
