import path from 'node:path';
import type { Environment } from '../context.js';
import { statIfPresent } from '../files.js';

/** The shells whose syntax differs enough to matter: only in zsh does `**` reach into every folder. */
export type ShellName = 'bash' | 'zsh';

/** The shell that the user or their agent writes commands for. Agents write for bash where the user's shell is fish. */
export function shellNameOf(env: Environment): ShellName {
  return path.basename(namedShell(env)) === 'zsh' ? 'zsh' : 'bash';
}

/** The variables under which a command runs in this shell, whatever the user's own is. */
export function inShell(name: ShellName): Environment {
  return { SHELL: `/bin/${name}`, CLAUDE_CODE_SHELL: undefined };
}

/**
 * How to start a shell line: in the shell that it was written for, without the user's start-up files, and with cmd.exe
 * on Windows. `joinsStreams` sends stderr to stdout, which keeps their exact order.
 */
export function chooseShell(line: string, env: Environment, { joinsStreams }: { joinsStreams: boolean }) {
  if (process.platform === 'win32') return { file: line, args: [], shell: true };
  const script = joinsStreams ? `exec 2>&1; ${line}` : line;
  const find = (name: ShellName) =>
    [namedShell(env), `/bin/${name}`, `/usr/bin/${name}`].find(
      (file) => path.isAbsolute(file) && path.basename(file) === name && statIfPresent(file),
    );
  const isZsh = shellNameOf(env) === 'zsh';
  const zsh = isZsh && find('zsh');
  // A project's settings hold commands for sh too, which passes on a pattern that matches no file.
  if (zsh) return { file: zsh, args: ['-f', '+o', 'nomatch', '-c', script], shell: false };
  const likeZsh = isZsh ? 'shopt -s globstar 2>/dev/null; ' : '';
  return { file: find('bash') ?? '/bin/sh', args: ['-c', likeZsh + script], shell: false };
}

function namedShell(env: Environment): string {
  return env.CLAUDE_CODE_SHELL || env.SHELL || '';
}
