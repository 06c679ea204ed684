import path from 'node:path';
import type { Context, Environment } from '../system/context.js';
import { DejabugError, NO_ACCESS } from '../system/errors.js';
import { readText } from '../system/files.js';
import { toSlashes } from '../system/paths.js';
import { IS_WINDOWS } from '../system/platform/system.js';
import { type ProcessOptions, type ProcessResult, runProcess } from '../system/process.js';
import type { Project } from '../system/project.js';

export type GitOptions = Partial<Pick<ProcessOptions, 'cwd' | 'env' | 'input' | 'signal' | 'timeoutMs'>> & {
  /** Streams stdout by line instead of collecting it. */
  onLine?(line: string): void;
};

export interface GitResult extends Pick<ProcessResult, 'ending' | 'exitCode' | 'stderr'> {
  /** Complete and exact. */
  stdout: Buffer;
}

/** Git's output without its last newline. Any failure is thrown. */
export async function git(context: Context, args: string[], options: GitOptions = {}): Promise<string> {
  const result = await tryGit(context, args, options);
  if (result.exitCode !== 0) throw gitFailure(args, options.cwd ?? context.cwd, result);
  return result.stdout.toString().replace(/\n$/, '');
}

export function missingGit(reason: string): DejabugError {
  return new DejabugError(`git could not be started: ${reason}`, 'Install git and put it on PATH.');
}

export function gitFailure(args: string[], folder: string, { stderr, ending }: Pick<GitResult, 'stderr' | 'ending'>) {
  const isDenied = /permission denied|read-only file system|not permitted/i.test(stderr);
  return new DejabugError(
    `git ${args[0]} failed in ${folder}: ${stderr.trim() || ending.replace('_', ' ')}`,
    isDenied ? NO_ACCESS : 'Mend what git reports and try again.',
  );
}

/** Runs git, whose subcommand comes first in `args`, and returns a failure as data. */
export async function tryGit(context: Context, args: string[], options: GitOptions = {}): Promise<GitResult> {
  const hardened = harden(args, options.env);
  const chunks: Buffer[] = [];
  const { onLine } = options;
  const result = await runProcess(context, ['git', ...hardened.args], {
    ...options,
    timeoutMs: options.timeoutMs ?? GIT_TIMEOUT_MS,
    env: hardened.env,
    outputLimit: 8192,
    isBrief: true,
    onLine: onLine && ((line, stream) => stream === 'stdout' && onLine(line)),
    onStdout: onLine ? undefined : (chunk) => chunks.push(chunk),
  });
  if (result.ending === 'not_started') {
    throw missingGit(result.output);
  }
  return { ending: result.ending, exitCode: result.exitCode, stderr: result.stderr, stdout: Buffer.concat(chunks) };
}

/**
 * The arguments and variables with which git never prompts, signs or fires a hook, and prints the same whatever the
 * user's settings are. Line-ending and LFS filters still apply, because they say what the user's files mean.
 * Paths are literal unless `env` has `MAGIC_PATHS`.
 */
export function harden([subcommand = '', ...rest]: string[], env: Environment = {}) {
  return {
    args: [...SETTINGS.flatMap((setting) => ['-c', setting]), subcommand, ...(FLAGS[subcommand] ?? []), ...rest],
    env: { ...WITHOUT_REPOSITORY, ...VARIABLES, ...env },
  };
}

/** Long enough to check out a very large repository. It only ends a git that hangs. */
export const GIT_TIMEOUT_MS = 10 * 60_000;

/** Removes the variables by which a calling git, or a git hook, points every child at its own repository. */
export const WITHOUT_REPOSITORY: Environment = Object.fromEntries(
  [
    'DIR',
    'WORK_TREE',
    'INDEX_FILE',
    'COMMON_DIR',
    'OBJECT_DIRECTORY',
    'ALTERNATE_OBJECT_DIRECTORIES',
    'PREFIX',
    'NAMESPACE',
  ].map((name) => [`GIT_${name}`, undefined]),
);

const VARIABLES: Environment = {
  LC_ALL: 'C',
  LANGUAGE: undefined,
  GIT_TERMINAL_PROMPT: '0',
  // Even `git status` rewrites the index unless it is told not to.
  GIT_OPTIONAL_LOCKS: '0',
  GIT_EDITOR: 'true',
  GIT_LITERAL_PATHSPECS: '1',
  GIT_GLOB_PATHSPECS: undefined,
  GIT_NOGLOB_PATHSPECS: undefined,
  GIT_ICASE_PATHSPECS: undefined,
  GIT_DIFF_OPTS: undefined,
  GIT_AUTHOR_NAME: 'dejabug',
  GIT_AUTHOR_EMAIL: 'dejabug@localhost',
  GIT_COMMITTER_NAME: 'dejabug',
  GIT_COMMITTER_EMAIL: 'dejabug@localhost',
};

/** No hook can lie under a file. On Windows, Git LFS would take /dev/null for a folder, and make it in the checkout. */
export const NO_HOOKS = IS_WINDOWS ? toSlashes(process.execPath) : '/dev/null';

const SETTINGS = [
  `core.hooksPath=${NO_HOOKS}`,
  'core.fsmonitor=false',
  'core.quotePath=false',
  'core.safecrlf=false',
  'core.splitIndex=false',
  'core.ignoreStat=false',
  'core.longpaths=true',
  'color.ui=false',
  'commit.gpgSign=false',
  'tag.gpgSign=false',
  'gc.auto=0',
  'maintenance.auto=false',
  'submodule.recurse=false',
  'diff.noprefix=false',
  'diff.mnemonicPrefix=false',
  'diff.srcPrefix=a/',
  'diff.dstPrefix=b/',
  'diff.relative=false',
  'diff.context=3',
  'diff.interHunkContext=0',
  'diff.suppressBlankEmpty=false',
  'diff.autoRefreshIndex=false',
  'diff.submodule=short',
  'log.showSignature=false',
  'log.follow=false',
  'log.showRoot=true',
  'i18n.logOutputEncoding=UTF-8',
  'apply.whitespace=nowarn',
  'apply.ignoreWhitespace=no',
];

const PLAIN_DIFF = ['--no-ext-diff', '--no-textconv', '--no-color'];
const FLAGS: Record<string, string[]> = {
  diff: PLAIN_DIFF,
  log: PLAIN_DIFF,
  show: PLAIN_DIFF,
  grep: ['--no-color', '--no-column'],
  blame: ['--no-textconv'],
};

/** In a partial clone, git downloads every old version of a file that a command reads. */
export function isPartialClone({ git: layout }: Project): boolean {
  const config = layout && readText(path.join(layout.commonDir, 'config'));
  return /^[ \t]*(?:promisor *= *true|partialclone)/im.test(config ?? '');
}

/** Lets pathspecs such as `:(glob)…` mean what they say. */
export const MAGIC_PATHS: Environment = { GIT_LITERAL_PATHSPECS: undefined };
