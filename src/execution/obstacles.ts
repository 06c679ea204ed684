import fs from 'node:fs';
import path from 'node:path';
import { MAGIC_PATHS } from '../git/command.js';
import { fromRoot } from '../git/repository.js';
import type { Rejection } from '../proof/verdict.js';
import { fromFileUrl, isInside, relativePath } from '../system/paths.js';
import { findEnvironmentProblem, tellingLines } from './environment.js';
import type { Observation } from './execute.js';
import type { Invocation } from './invocation.js';
import type { Worktree } from './worktree/run.js';

const FRAME = /^\s*(?:at (?:.* \()?)?((?:file:\/\/|\w:)?[\\/].+?):\d+(?::\d+\)?$|: )|^\s*File "(.+)", line \d/;
const COMPLAINT = /ENOENT|No such file|Cannot find|not found|Failed to (?:load|resolve)/i;

/** Why a run says nothing about the code: the machine is at fault, or the worktree is not true to the checkout. */
export async function findObstacle(
  worktree: Worktree,
  run: Observation,
  invocation: Pick<Invocation, 'words'>,
): Promise<Rejection | undefined> {
  const error = (summary: string): Rejection => ({ status: 'error', summary, output: run.output });
  const escaped = findLinkedProgram(worktree, invocation) ?? (run.isPass ? undefined : findEscapedFrame(worktree, run));
  if (escaped) {
    return error(
      `The command runs ${escaped} from your checkout instead of the worktree's copy, so no change there can decide its result. Something holds the checkout's absolute path, such as a linked install. Name the file by its path in the project, or install the project in the worktree with --setup.`,
    );
  }
  const ignored = run.isPass ? undefined : await findMissedFile(worktree, run);
  if (!ignored) return findEnvironmentProblem(run, invocation);
  return error(
    `The command needs ${ignored}, which git ignores, so the worktree lacks it. If it is built, give the build command with --setup. Otherwise list it under "worktree.copy" in .claude/dejabug.json.`,
  );
}

/** A program on PATH that is a link into the checkout, as `npm link` makes. */
function findLinkedProgram(worktree: Worktree, { words }: Pick<Invocation, 'words'>): string | undefined {
  const folders = (worktree.env.PATH ?? worktree.repository.context.env.PATH ?? '').split(path.delimiter);
  const searched = [path.join(worktree.cwd, 'node_modules', '.bin'), ...folders.filter(path.isAbsolute)];
  return [...words]
    .filter((word) => /^[\w-]+$/.test(word))
    .flatMap((word) => searched.map((folder) => path.join(folder, word)).find((file) => fs.existsSync(file)) ?? [])
    .map((program) => fs.realpathSync(program))
    .find((file) => isUsersSource(worktree, file));
}

function findEscapedFrame(worktree: Worktree, { rawOutput }: Observation): string | undefined {
  return rawOutput
    .split('\n')
    .flatMap((line) => (line.length < 1000 && FRAME.exec(line)?.slice(1).find(Boolean)) || [])
    .map(fromFileUrl)
    .find((file) => isUsersSource(worktree, file));
}

function isUsersSource({ repository, path: top }: Worktree, file: string): boolean {
  if (!isInside(repository.top, file) || isInside(top, file) || /node_modules|site-packages/.test(file)) return false;
  return fs.existsSync(path.join(top, path.relative(repository.top, file)));
}

/** An ignored file that the run missed and the checkout has. */
async function findMissedFile(worktree: Worktree, { rawOutput }: Observation): Promise<string | undefined> {
  const { repository } = worktree;
  const complaints = tellingLines(rawOutput).filter((line) => COMPLAINT.test(line));
  const names = complaints.slice(0, 20).flatMap((line) => [...line.matchAll(/['"`]([^'"`]+)['"`]|(\S+): No such/g)]);
  for (const [, quoted, bare] of names) {
    const wanted = path.resolve(worktree.cwd, fromFileUrl(quoted ?? bare ?? ''));
    const original = path.join(repository.top, path.relative(worktree.path, wanted));
    if (!isInside(worktree.path, wanted) || fs.existsSync(wanted)) continue;
    const found = ['', '.js', '.json'].map((ending) => original + ending).find((file) => fs.existsSync(file));
    const file = found && relativePath(repository.top, fs.realpathSync(found));
    const answer = file && (await repository.attempt(['check-ignore', '--quiet', '--', file], { env: MAGIC_PATHS }));
    if (answer && answer.exitCode === 0) return fromRoot(repository, file);
  }
  return undefined;
}
