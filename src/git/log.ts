import type { Context, Environment } from '../system/context.js';
import { errorMessage } from '../system/errors.js';
import { isCode, isTestFile } from '../system/file-roles.js';
import { makeLineSplitter } from '../system/output.js';
import { findOnPath } from '../system/platform/programs.js';
import type { Project } from '../system/project.js';
import { redact } from '../system/redact.js';
import { oneLine } from '../system/text.js';
import { GIT_TIMEOUT_MS, git, gitFailure, harden, isPartialClone, missingGit } from './command.js';
import { type FilePatch, parsePatch } from './patch.js';
import type { Repository } from './repository.js';
import type { Snapshot } from './snapshot.js';

export interface Commit {
  /** The full id. */
  commit: string;
  author: string;
  /** As YYYY-MM-DD. */
  date: string;
  subject: string;
}

export type CommitInFull = Commit & { time: number; body: string };

/** Where git runs. A `Repository` is one. */
type Place = { context: Context; top: string; env?: Environment };

/** Dates in a history are only roughly in order, so the walk ends after this many old commits in a row. */
const OLD_STREAK = 1000;
/** A longer message is a pasted log or changelog, and a longer diff or line is generated code. */
const MOST = { bodyLength: 8000, linesPerFile: 600, linesPerTestFile: 6000, lineLength: 5000 };

/** The commits that `git log` selects with these arguments, newest first, redacted and cut for display. */
export async function listCommits(repository: Repository, selection: string[]): Promise<Commit[]> {
  return (await readLog(repository, selection)).map(({ commit, author, date, subject }) => ({
    commit,
    author: oneLine(author, 60),
    date,
    subject: oneLine(redact(subject), 120),
  }));
}

/** The project's commits since a time, newest first. Merges and the first commit are left out: they fix nothing. */
export function readCommitsSince(context: Context, project: Project, since: number): Promise<CommitInFull[]> {
  const scope = project.root === project.git?.top ? [] : ['.'];
  const selection = ['--no-merges', '--min-parents=1', '--ignore-missing', 'HEAD', '--', ...scope];
  return readLog({ context, top: project.root }, selection, since);
}

/** The commit that last changed a line, apart from its spacing. Nothing when the snapshot has no such line. */
export async function blameLine(repository: Repository, snapshot: Snapshot, file: string, line: number) {
  const blame = (...flags: string[]) =>
    readHistory(repository, ['blame', '--porcelain', '-w', ...flags, `-L${line},${line}`, snapshot, '--', file]);
  // A global blame.ignoreRevsFile makes git fail in every repository that lacks the file.
  const output = await blame().catch(() => blame('--no-ignore-revs-file').catch(() => ''));
  return /^[\da-f]{40,}/.exec(output)?.[0];
}

/** What each commit changed, relative to the project. A file with a very long diff comes without its hunks. */
export async function readChanges(
  context: Context,
  project: Project,
  shas: string[],
  { namesOnly = isPartialClone(project) } = {},
): Promise<Map<string, FilePatch[]>> {
  const changes = new Map<string, FilePatch[]>();
  if (shas.length === 0) return changes;
  let patches: FilePatch[] = [];
  let lines: string[] = [];
  let [isTest, isLong] = [false, false];
  const endFile = () => {
    patches.push(...parsePatch(lines.join('\n')).map((patch) => (isLong ? { ...patch, hunks: [] } : patch)));
    [lines, isLong] = [[], false];
  };
  const onLine = (line: string) => {
    if (line[0] === '\0' || line.startsWith('diff --git ')) endFile();
    const [, status, file] = /^([AMDT])\t(.+)/.exec(line) ?? [];
    if (file) patches.push({ file, change: status === 'A' ? 'add' : status === 'D' ? 'delete' : 'modify', hunks: [] });
    else if (line[0] === '\0') {
      patches = [];
      changes.set(line.slice(1), patches);
      if (changes.size % 2000 === 0) context.progress(`Read the changes of ${changes.size} of ${shas.length} commits`);
    } else {
      // Tests have long tables and long strings without being generated.
      if (lines.length === 0) isTest = parsePatch(line).some(({ file }) => isTestFile(file) && isCode(file));
      else if (isTest) isLong = lines.length >= MOST.linesPerTestFile;
      else isLong ||= lines.length >= MOST.linesPerFile || line.length > MOST.lineLength;
      if (!isLong) lines.push(line.slice(0, MOST.lineLength));
    }
  };
  const detail = namesOnly ? ['--name-status', '--no-renames'] : ['--patch', '--find-renames'];
  // Not through simple-git, which would keep all of these patches in memory.
  await git(context, ['log', '--format=%x00%H', '--no-walk=unsorted', '--stdin', '--relative', ...detail], {
    cwd: project.root,
    input: `${shas.join('\n')}\n`,
    env: { GIT_NO_LAZY_FETCH: '1' },
    onLine,
  });
  endFile();
  return changes;
}

/** Passes each file, as its commit has it, line by line to its reader. One process reads them all. */
export async function readLinesAt(
  context: Context,
  project: Project,
  files: { commit: string; file: string; onLine(line: string): void }[],
): Promise<void> {
  if (files.length === 0 || isPartialClone(project)) return;
  const names = files.map(({ commit, file }) => `${commit}:./${file.replaceAll('\n', ' ')}`);
  let at = -1;
  await git(context, ['cat-file', `--batch=${FILE_MARK}`], {
    cwd: project.root,
    input: `${names.join('\n')}\n`,
    onLine(line) {
      if (line === FILE_MARK || line === `${names[at + 1]} missing`) at++;
      else files[at]?.onLine(line);
    },
  });
}

/** Git prints this line before each file. No source file has the control character in it. */
const FILE_MARK = '\x01next file';

async function readLog(place: Place, selection: string[], since = Number.NEGATIVE_INFINITY): Promise<CommitInFull[]> {
  const commits: CommitInFull[] = [];
  const enough = new AbortController();
  let current: CommitInFull | undefined;
  let streak = 0;
  const lines = makeLineSplitter((line) => {
    if (line[0] !== '\0') {
      if (current && current.body.length < MOST.bodyLength) current.body += `${line}\n`;
      return;
    }
    const [, commit = '', committed, authored, date = '', author = '', subject = ''] = line.split('\0');
    streak = Number(committed) * 1000 < since ? streak + 1 : 0;
    current = streak === 0 ? { commit, author, date, subject, time: Number(authored) * 1000, body: '' } : undefined;
    if (current) commits.push(current);
    else if (streak >= OLD_STREAK) enough.abort();
  });
  const args = ['log', '--format=%x00%H%x00%ct%x00%at%x00%as%x00%an%x00%s%n%b', ...selection];
  await readHistory(place, args, { onData: lines.add, signal: enough.signal });
  return commits;
}

/** Runs git through simple-git, with the same settings and variables as every other call. */
async function readHistory(
  { context, top, env: given }: Place,
  args: string[],
  stream?: { onData(chunk: Buffer): void; signal: AbortSignal },
): Promise<string> {
  const { simpleGit } = await import('simple-git');
  const hardened = harden(args, given);
  const env = { ...context.env, ...hardened.env };
  const binary = findOnPath(context, 'git');
  if (!binary) throw missingGit('it is not on PATH');
  const client = simpleGit({
    binary,
    baseDir: top,
    abort: stream?.signal,
    timeout: { block: GIT_TIMEOUT_MS },
    completion: { onClose: true, onExit: false },
    // simple-git refuses settings and variables that it was not told about. These are ours and the user's own.
    allowConfig: ['*'],
    allowEnvironment: Object.keys(env),
    unsafe: { allowUnsafeConfigEnvCount: true, allowUnsafeCustomBinary: true },
  });
  try {
    client.env(env).outputHandler((_, stdout) => stream && stdout.on('data', stream.onData));
    return await client.raw(hardened.args);
  } catch (error) {
    if (stream?.signal.aborted) return '';
    throw gitFailure(args, top, { stderr: errorMessage(error), ending: 'exited' });
  }
}
