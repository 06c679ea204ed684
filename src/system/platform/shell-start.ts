import path from 'node:path';
import type { Environment } from '../context.js';
import { DejabugError } from '../errors.js';
import { statIfPresent } from '../files.js';
import { findOnPath } from './programs.js';
import { namedShell, type ShellName, shellOf } from './shell-choice.js';
import { IS_WINDOWS } from './system.js';

export interface ShellStart {
  file: string;
  args: string[];
  env?: Environment;
  /** The arguments are quoted already, as cmd.exe needs them. */
  isVerbatim?: boolean;
}

interface Line {
  text: string;
  env: Environment;
  /** Sends stderr to stdout where the shell can, which keeps their exact order. */
  joinsStreams: boolean;
}

/** How to start a line in the shell that it was written for, without the user's start-up files. */
export function startOfShell(line: Line): ShellStart {
  const { name, isCertain } = shellOf(line.text, line.env);
  const start = STARTS[name](line) ?? (isCertain ? undefined : STARTS[IS_WINDOWS ? 'cmd' : 'bash'](line));
  if (start) return start;
  const shell = name === 'powershell' ? 'PowerShell' : 'Git Bash';
  throw new DejabugError(
    `This command is written for ${shell}, which was not found, and another shell would misread it: ${line.text}`,
    name === 'powershell'
      ? 'Put pwsh on PATH, or write the command for your shell.'
      : 'Install Git for Windows, or write it for cmd.exe, with double quotes. If it is meant for another shell, set DEJABUG_SHELL to cmd or powershell.',
  );
}

const STARTS: Record<ShellName, (line: Line) => ShellStart | undefined> = {
  bash: (line) => (IS_WINDOWS ? startGitBash(line) : startBash(line)),
  zsh(line) {
    const file = findPosixShell(line.env, 'zsh');
    // A project's settings hold commands for sh too, which passes on a pattern that matches no file.
    if (file) return { file, args: ['-f', '+o', 'nomatch', '-c', scriptOf(line)] };
    return STARTS.bash({ ...line, text: `shopt -s globstar 2>/dev/null; ${line.text}` });
  },
  powershell(line) {
    // Windows PowerShell 5.1 has no && and ||.
    const legacy = IS_WINDOWS && !/&&|\|\|/.test(line.text) ? findOnPath(line, 'powershell') : undefined;
    const file = findOnPath(line, 'pwsh') ?? legacy;
    const args = ['-NoLogo', '-NoProfile', '-NonInteractive', '-Command', `${line.text}\n${POWERSHELL_EXIT}`];
    return file ? { file, args } : undefined;
  },
  cmd: ({ text, env }) => ({
    file: env.COMSPEC ?? path.join(env.SYSTEMROOT ?? 'C:\\Windows', 'System32', 'cmd.exe'),
    args: ['/d', '/s', '/c', `"${text}"`],
    isVerbatim: true,
  }),
};

/**
 * PowerShell would exit with 1 for any failure, in place of the program's code. And 5.1 takes a program's first line on
 * a redirected stderr for a failure.
 */
const POWERSHELL_EXIT =
  "if ($?) { exit 0 }; if ($LASTEXITCODE) { exit $LASTEXITCODE }; exit [int]($Error[0].FullyQualifiedErrorId -notlike 'NativeCommandError*')";

function startBash(line: Line): ShellStart {
  return { file: findPosixShell(line.env, 'bash') ?? '/bin/sh', args: ['-c', scriptOf(line)] };
}

/** The bash.exe on PATH may be WSL's, which sees other files, so this looks beside git. */
function startGitBash(line: Line): ShellStart | undefined {
  const { env } = line;
  const git = findOnPath(line, 'git');
  // git.exe lies in cmd, bin or mingw64\bin of its installation.
  const homes = [...(git ? [`${git}/../..`, `${git}/../../..`] : []), `${env.PROGRAMFILES}/Git`];
  const file = [env.CLAUDE_CODE_GIT_BASH_PATH, ...homes.map((home) => path.join(home, 'bin', 'bash.exe'))].find(
    (found) => found && path.isAbsolute(found) && statIfPresent(found),
  );
  // Git Bash splits its arguments by rules of its own, which halve backslashes. A variable arrives as it is.
  // Windows has no process groups, so the shell itself ends its background jobs.
  const script = `trap 'kill $(jobs -p) 2>/dev/null' EXIT; ${scriptOf(line)}`;
  return file ? { file, args: ['-c', 'eval "$DEJABUG_LINE"'], env: { DEJABUG_LINE: script } } : undefined;
}

function findPosixShell(env: Environment, name: 'bash' | 'zsh'): string | undefined {
  return [namedShell(env), `/bin/${name}`, `/usr/bin/${name}`].find(
    (file) => path.isAbsolute(file) && path.basename(file) === name && statIfPresent(file),
  );
}

function scriptOf({ text, joinsStreams }: Line): string {
  return joinsStreams ? `exec 2>&1; ${text}` : text;
}
