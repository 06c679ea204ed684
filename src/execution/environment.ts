import { oneLine } from '../system/text.js';

/** Why the result of a run says nothing about the code. */
export interface Obstacle {
  /** What was seen, and what to do about it. */
  summary: string;
  /** The word of the command that names a program which could not be started. */
  missing?: string;
}

const NOT_FOUND = [
  /^\S*sh(?:\.exe)?: (?:(?:line )?\d+: )?(.+?): (?:command not found|not found|No such file or directory|Permission denied)$/,
  /^\S+: (?:line )?\d+: (\S+): (?:command )?not found$/,
  /^zsh:(?:\w+:)?\d+: (?:command not found|no such file or directory|permission denied): (.+)$/,
  /^(?:\S*env|make\S*): ['‘]?(\S+?)['’]?: (?:No such file or directory|Command not found)$/,
  /^'(\S+)' is not recognized as an internal or external command/,
  /\bThe term '(\S+)' is not recognized as/,
  /^\S*[pP]ython[\d.]*(?:\.exe)?: No module named '?([\w.]+)/,
  /^\S*[pP]ython[\d.]*(?:\.exe)?: can't open file '(.+)': /,
  /^pyenv: (\S+): command not found/,
  /^error:? (?:no such command: [`']|Failed to spawn: `|Command ")([\w-]+)/,
];
const NO_MAIN_MODULE = /^Error: Cannot find module '(.+)'$/;
const NOT_INSTALLED =
  /^npm (?:error|ERR!) (?:could not determine executable|npx canceled due to missing|network|request to|code E(?:NOTCACHED|NOTFOUND|AI_AGAIN|CONN|40\d))|^npm (?:error|ERR!) enoent Could not read package\.json|^\S*sh: -c: line \d+: (?:syntax error|unexpected EOF)|^zsh:\d+: (?:parse error|unmatched)|^ParserError:|FullyQualifiedErrorId : (?:InvalidEndOfLine|UnexpectedToken)/;
const DENIED =
  /\b(?:listen|connect|bind|spawn\w*|getaddrinfo) EPERM\b|\bEPERM: operation not permitted|\[Errno (?:1|30)\]|: [Oo]peration not permitted$|\bEROFS\b|: Read-only file system|^(?:sandbox-exec|bwrap): |\bSandbox: \S+ deny/;

/**
 * A failure that says nothing about the code: the runner is missing, or a sandbox forbade something. `unknown` is a
 * program that the caller found to be missing.
 */
export function findEnvironmentProblem(
  output: string,
  lines: string[],
  words: Set<string>,
  unknown?: string,
): Obstacle | undefined {
  // Only a program that the command itself names counts. A file that the project's code cannot find may be the bug.
  const patterns = output.includes('requireStack: []') ? [...NOT_FOUND, NO_MAIN_MODULE] : NOT_FOUND;
  const names = lines.flatMap((line) => patterns.flatMap((pattern) => pattern.exec(line)?.[1] ?? []));
  const slashed = (name: string) => name.replace(/\\+/g, '/').replace(/^\.\//, '');
  const isNamed = (word: string) =>
    names.some((name) => `/${slashed(name)}`.endsWith(`/${slashed(word)}`) || slashed(name) === slashed(word));
  const missing = [...words].find(isNamed) ?? unknown;
  const complaint = lines.find((line) => NOT_INSTALLED.test(line));
  const cause = missing ? `: "${missing}" is missing or not executable` : complaint && ` (${oneLine(complaint, 160)})`;
  if (cause) {
    return {
      missing,
      summary: `The command cannot run${cause}. That is no reproduction. Install what it needs, mend the command, or give a setup command with --setup.`,
    };
  }
  const denial = lines.find((line) => DENIED.test(line) && !/^\s*(?:>|\d+ \||[-+] )|expected|assert/i.test(line));
  if (!denial) return undefined;
  return {
    summary: `The system or a sandbox forbade something (${oneLine(denial, 160)}). That is no reproduction. Run this again outside the sandbox, or with approval.`,
  };
}
