import type { Memory } from '../memory/location.js';
import { DejabugError } from '../system/errors.js';

import { git, isPartialClone, tryGit } from './command.js';
import { type FilePatch, parsePatch } from './patch.js';

export interface Commit {
  sha: string;
  time: number;
  subject: string;
  body: string;
}

/** Dates in a history are only roughly in order, so the walk ends after this many old commits in a row. */
const OLD_STREAK = 1000;
const LINES_PER_FILE = 600;

/** The commits made since a time, newest first, without merges and without a first commit, which mends nothing. */
export async function readCommits({ context, project }: Memory, since: number): Promise<Commit[]> {
  const commits: Commit[] = [];
  const enough = new AbortController();
  let current: Commit | undefined;
  let streak = 0;
  const onLine = (line: string) => {
    if (line[0] !== '\0') {
      if (current && current.body.length < 8000) current.body += `${line}\n`;
      return;
    }
    const [, sha = '', committed, authored, subject = ''] = line.split('\0');
    streak = Number(committed) * 1000 < since ? streak + 1 : 0;
    current = streak === 0 ? { sha, time: Number(authored) * 1000, subject, body: '' } : undefined;
    if (current) commits.push(current);
    else if (streak >= OLD_STREAK) enough.abort();
  };
  const format = '--format=%x00%H%x00%ct%x00%at%x00%s%n%b';
  const scope = project.root === project.git?.top ? [] : ['.'];
  const args = ['log', format, '--no-merges', '--min-parents=1', '--ignore-missing', 'HEAD', '--', ...scope];
  const result = await tryGit(context, args, { cwd: project.root, onLine, signal: enough.signal });
  if (result.exitCode === 0 || result.ending === 'aborted') return commits;
  throw new DejabugError(`git log failed: ${result.stderr.trim()}`, 'Mend what git reports and try again.');
}

/** What each commit changed, relative to the project. A file with a very long diff comes without its hunks. */
export async function readChanges({ context, project }: Memory, shas: string[]): Promise<Map<string, FilePatch[]>> {
  const changes = new Map<string, FilePatch[]>();
  if (shas.length === 0) return changes;
  let patches: FilePatch[] = [];
  let lines: string[] = [];
  const endFile = () => {
    const isLong = lines.length > LINES_PER_FILE;
    patches.push(...parsePatch(lines.join('\n')).map((patch) => (isLong ? { ...patch, hunks: [] } : patch)));
    lines = [];
  };
  const onLine = (line: string) => {
    if (line[0] === '\0' || line.startsWith('diff --git ')) endFile();
    const [, status, file] = /^([AMDT])\t(.+)/.exec(line) ?? [];
    if (file) patches.push({ file, change: status === 'A' ? 'add' : status === 'D' ? 'delete' : 'modify', hunks: [] });
    else if (line[0] === '\0') {
      patches = [];
      changes.set(line.slice(1), patches);
      if (changes.size % 2000 === 0) context.progress(`Read the changes of ${changes.size} of ${shas.length} commits`);
    } else if (line.length > 5000 && lines.length > 0) lines.length = LINES_PER_FILE + 1;
    else if (lines.length <= LINES_PER_FILE) lines.push(line);
  };
  const detail = isPartialClone(project) ? ['--name-status', '--no-renames'] : ['--patch', '--find-renames'];
  await git(context, ['log', '--format=%x00%H', '--no-walk=unsorted', '--stdin', '--relative', ...detail], {
    cwd: project.root,
    input: `${shas.join('\n')}\n`,
    env: { GIT_NO_LAZY_FETCH: '1' },
    onLine,
  });
  endFile();
  return changes;
}
