import path from 'node:path';
import type { Environment } from '../context.js';
import { IS_WINDOWS } from './system.js';

/** The shells whose syntax differs enough to matter: only in zsh, for one, does `**` reach into every folder. */
export const SHELL_NAMES = ['bash', 'zsh', 'powershell', 'cmd'] as const;
export type ShellName = (typeof SHELL_NAMES)[number];

// Syntax that only one kind of shell reads. It is looked for outside quotes.
const POWERSHELL_SYNTAX =
  /\$env:\w|\$LASTEXITCODE\b|>\s?\$null\b|(?:^|[|;&])\s*(?:Get|Set|Select|Where|ForEach|Out|Write|Invoke|Remove|New|Test|Push|Tee)-[A-Z]\w+/;
const CMD_SYNTAX = /%[A-Za-z_]\w+%|(?:^|&)\s*(?:set (?:\w+=|"")|cd \/d )|>\s?nul\b/i;
const POSIX_SYNTAX = /(?:^|[|;&(])\s*(?:\w+=\S* +\S|(?:export|source|\[\[) )|\/dev\/null|<</;
/**
 * cmd.exe would pass single quotes and `$` on as they are, and a quoted test pattern then matches nothing. In a
 * program's path, as in `./gradlew`, it takes the slash for the start of an option.
 */
const NOT_FOR_CMD = /(?:^|[\s=])''|\$[({A-Z]|(?:^|[|;&(])\s*(?:\.[\w.]*|\w+\/\w{2,})\/[\w.]/;

/** The shell that a line was written for: the one whose syntax it has, or else the one that dejabug was started from. */
export function shellOf(line: string, env: Environment): { name: ShellName; isCertain: boolean } {
  const own = startingShell(env);
  const bare = line.replace(/"(?:\\.|[^"\\])*"|'[^']*'/g, (quoted) => (quoted[0] ?? '').repeat(2));
  const certain = (name: ShellName) => ({ name, isCertain: true });
  if (POWERSHELL_SYNTAX.test(bare)) return certain('powershell');
  if (POSIX_SYNTAX.test(bare)) return certain(own === 'zsh' ? own : 'bash');
  if (IS_WINDOWS && CMD_SYNTAX.test(bare)) return certain('cmd');
  if (IS_WINDOWS && own !== 'powershell' && env.DEJABUG_SHELL !== 'cmd' && NOT_FOR_CMD.test(bare))
    return certain('bash');
  return { name: own === 'cmd' && !IS_WINDOWS ? 'bash' : own, isCertain: false };
}

export function isPosixLine(line: string, env: Environment): boolean {
  return ['bash', 'zsh'].includes(shellOf(line, env).name);
}

export function toShellName(name: string | undefined): ShellName | undefined {
  return SHELL_NAMES.find((known) => known === name);
}

/** The variables under which a command runs in this shell, whatever the user's own is. */
export function inShell(name: ShellName): Environment {
  return { DEJABUG_SHELL: name };
}

/** The user's POSIX shell, as a path. Agents write for bash where that is fish. */
export function namedShell(env: Environment): string {
  return env.CLAUDE_CODE_SHELL || env.SHELL || '';
}

function startingShell(env: Environment): ShellName {
  const chosen = toShellName(env.DEJABUG_SHELL);
  if (chosen) return chosen;
  // One shell inherits another's variables. But bash and zsh set `_` to the program that they start, and if that was
  // PowerShell or a host, there is a later shell between them and us.
  const isLastPosix = Boolean(env._) && !/(?:^|[\\/])(?:pwsh|powershell|claude|codex|code)[^\\/]*$/i.test(env._ ?? '');
  if (!isLastPosix && hasPowerShellVariables(env)) return 'powershell';
  if (IS_WINDOWS && !env.MSYSTEM && !isLastPosix) return 'cmd';
  return path.basename(namedShell(env)) === 'zsh' ? 'zsh' : 'bash';
}

/** Windows sets PSModulePath everywhere, but only a running PowerShell adds the user's folder (about_PSModulePath). */
function hasPowerShellVariables(env: Environment): boolean {
  const folders = (env.PSModulePath ?? env.PSMODULEPATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.some((folder) => !IS_WINDOWS || !/^\w:\\(?:Windows|Program Files[^\\]*)\\/i.test(folder));
}

/** A word in the quotes within which this shell changes nothing, or in cmd.exe as little as it can. */
export function quoteIn(shell: ShellName, word: string): string {
  if (shell === 'cmd') return `"${word.replaceAll('"', '""')}"`;
  return `'${word.replaceAll("'", shell === 'powershell' ? "''" : "'\\''")}'`;
}

/** The line with a folder put first in each value that it gives to a list of folders, such as PYTHONPATH. */
export function prependInAssignments(line: string, variable: string, folder: string): string {
  const entry = folder + path.delimiter;
  const assignment = new RegExp(
    String.raw`(?<=^|[\s;&(])(?:(\$env:${variable} *= *)(?=["'$])|(set "?${variable}=)|${variable}=(?=["']?[\w./$]))`,
    'g',
  );
  return line.replace(assignment, (found, inPowerShell, inCmd) => {
    if (inPowerShell) return `${found}${quoteIn('powershell', entry)} + `;
    return found + (inCmd ? entry : quoteIn('bash', entry));
  });
}
