import fs from 'node:fs';
import path from 'node:path';
import type { Counts } from '../failure/test-results.js';
import type { Failure } from '../failure/types.js';
import { fromFileUrl, isInside } from '../system/paths.js';
import { findOnPath } from '../system/platform/programs.js';
import { IS_WINDOWS } from '../system/platform/system.js';
import type { ProcessResult } from '../system/process.js';
import { splitCommands } from '../system/shell.js';
import { findEnvironmentProblem, type Obstacle } from './environment.js';
import type { Invocation } from './invocation.js';
import { findMissedFile } from './missed-files.js';
import type { Worktree } from './worktree/run.js';

export type { Obstacle };

interface Run extends Pick<ProcessResult, 'ending' | 'exitCode'> {
  isPass: boolean;
  /** With the worktree's own paths. */
  printed: string;
  counts?: Counts;
  ranNoTests: boolean;
  /** Only if its format was recognised. */
  failure?: Failure;
}

const FRAME = /^\s*(?:at (?:.* \()?)?((?:file:\/\/|\w:)?[\\/].+?):\d+(?::\d+\)?$|: )|^\s*File "(.+)", line \d/;

/** Why a run says nothing about the code: the machine is at fault, or the worktree is not true to the checkout. */
export async function findObstacle(
  worktree: Worktree,
  run: Run,
  invocation: Invocation,
): Promise<Obstacle | undefined> {
  const { words } = invocation;
  const escaped = findLinkedProgram(worktree, words) ?? (run.isPass ? undefined : findEscapedFrame(worktree, run));
  if (escaped) {
    return {
      summary: `The command runs ${escaped} from your checkout instead of the worktree's copy, so no change there can decide its result. Something holds the checkout's absolute path, such as a linked install. Name the file by its path in the project, or install the project in the worktree with --setup.`,
    };
  }
  if (run.isPass) return undefined;
  if (run.ranNoTests && run.exitCode === 0)
    return { summary: 'The command ran no tests, or skipped them all. Check its paths and its filter of test names.' };
  if (run.ending === 'not_started') return { summary: 'The command could not be started.' };
  const lines = errorLinesOf(run);
  return (
    (await findMissedFile(worktree, lines, run.printed)) ??
    findEnvironmentProblem(run.printed, lines, words, findUnknownProgram(worktree, run, invocation))
  );
}

/** The lines that say why a run failed. Tests that pass print errors too, so a runner's own report comes first. */
function errorLinesOf({ printed, counts, failure }: Run): string[] {
  const errors = counts?.passed && failure ? [failure, ...failure.causes] : undefined;
  const text = errors?.map(({ error_type, message }) => `${error_type}: ${message}`).join('\n') ?? printed;
  return text.split('\n').filter((line) => line.length < 1000);
}

/** The shells of Windows say "not found" in the user's language, but always quote the name, and say nothing after it. */
function findUnknownProgram(
  { repository, env, cwd, root }: Worktree,
  run: Run,
  { text }: Invocation,
): string | undefined {
  if (!IS_WINDOWS || run.counts) return undefined;
  const folders = [cwd, ...[cwd, root].map((folder) => path.join(folder, 'node_modules', '.bin'))];
  const PATH = [...folders, env.PATH ?? repository.context.env.PATH].join(path.delimiter);
  const lastWords = run.printed.slice(-600);
  // With 9009, cmd.exe itself says that a program is unknown. Wine's then quotes the arguments too.
  const end = run.exitCode === 9009 ? `[ "']` : ` ?["'»“”]`;
  return splitCommands(text)
    .flatMap(({ words: [program = ''] }) => (/^[a-z][\w.-]*$/.test(program) ? program : []))
    .find((name) => new RegExp(`["'«„“] ?${name}${end}`).test(lastWords) && !findOnPath({ env: { PATH } }, name));
}

/** A program on PATH that is a link into the checkout, as `npm link` makes. */
function findLinkedProgram(worktree: Worktree, words: Set<string>): string | undefined {
  const folders = (worktree.env.PATH ?? worktree.repository.context.env.PATH ?? '').split(path.delimiter);
  const searched = [path.join(worktree.cwd, 'node_modules', '.bin'), ...folders.filter(path.isAbsolute)];
  return [...words]
    .filter((word) => /^[\w-]+$/.test(word))
    .flatMap((word) => searched.map((folder) => path.join(folder, word)).find((file) => fs.existsSync(file)) ?? [])
    .map((program) => fs.realpathSync(program))
    .find((file) => isUsersSource(worktree, file));
}

function findEscapedFrame(worktree: Worktree, { printed }: Run): string | undefined {
  return printed
    .split('\n')
    .flatMap((line) => (line.length < 1000 && FRAME.exec(line)?.slice(1).find(Boolean)) || [])
    .map(fromFileUrl)
    .find((file) => isUsersSource(worktree, file));
}

function isUsersSource({ repository, path: top }: Worktree, file: string): boolean {
  if (!isInside(repository.top, file) || isInside(top, file) || /node_modules|site-packages/.test(file)) return false;
  return fs.existsSync(path.join(top, path.relative(repository.top, file)));
}
