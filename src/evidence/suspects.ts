import path from 'node:path';
import type { Failure, Frame } from '../failure/types.js';
import { listChanges, listHunks } from '../git/changes.js';
import { listFiles } from '../git/files.js';
import { blameLine, type Commit, listCommits } from '../git/log.js';
import { fromRoot, type Repository } from '../git/repository.js';
import { commitUnder, type Snapshot, takeSnapshot } from '../git/snapshot.js';
import { relativePath } from '../system/paths.js';
import { quote } from '../system/quote.js';
import { fileAndLine, oneLine } from '../system/text.js';

/** `file` is relative to the project's root. */
export type Suspect = { file: string; line: number | null; why: string } & (
  | { kind: 'uncommitted' }
  | ({ kind: 'blame' | 'recent' } & Commit)
);

const MOST_FRAMES = 6;
const MOST_OF_A_KIND = 8;
const RECENT_COMMITS = 5;

/** What may have brought a failure about, likeliest first: uncommitted changes, blame for its frames, recent commits. */
export async function findSuspects(
  repository: Repository,
  failure: Failure | undefined,
  options: { snapshot?: Snapshot } = {},
): Promise<Suspect[]> {
  const snapshot = options.snapshot ?? (await takeSnapshot(repository));
  const head = await commitUnder(repository, snapshot);
  if (!head) return [];
  const frames = await locateFrames(repository, snapshot, failure);
  const suspects = [
    ...(await findUncommitted(repository, head, snapshot, frames)),
    ...(await findBlamed(repository, snapshot, frames)),
    ...(await findRecent(repository, head, frames)),
  ];
  const keys = suspects.map((suspect) => ('commit' in suspect ? suspect.commit : suspect.file));
  return suspects
    .filter((_, position) => keys.indexOf(keys[position] ?? '') === position)
    .map((suspect) => ({ ...suspect, file: fromRoot(repository, suspect.file) }));
}

/** One line for each, bounded and plain. */
export function renderSuspects(suspects: Suspect[]): string {
  const render = (suspect: Suspect) => {
    const place = fileAndLine(oneLine(suspect.file, 200), suspect.line);
    return `${place}  ${suspect.why}${suspect.kind === 'uncommitted' ? '' : `: ${renderCommit(suspect)}`}`;
  };
  return suspects.map(render).join('\n');
}

export function renderCommit({ commit, subject, author, date }: Commit): string {
  return `${commit.slice(0, 10)} ${quote(subject, 120)} (${author}, ${date})`;
}

/** The project's frames by their path from the top. A tool may print a path from its own folder, or only a file's name. */
async function locateFrames(repository: Repository, snapshot: Snapshot, failure: Failure | undefined) {
  const { top, root, context } = repository;
  const files = [...(await listFiles(repository, snapshot)).keys()];
  const known = new Set(files);
  const locate = (file: string) => {
    const exact = [root, context.cwd].map((from) => relativePath(top, path.resolve(from, file)));
    const alike = files.filter((name) => name.endsWith(`/${file}`));
    return exact.find((name) => known.has(name)) ?? (alike.length === 1 ? alike[0] : undefined);
  };
  const errors = failure ? [...failure.causes.toReversed(), failure] : [];
  const frames = errors.flatMap((error) => error.frames.filter((frame) => frame.in_project)).slice(0, 50);
  return frames
    .flatMap((frame) => {
      const file = locate(frame.file);
      return file ? { ...frame, file } : [];
    })
    .slice(0, MOST_FRAMES);
}

async function findUncommitted(repository: Repository, head: string, snapshot: Snapshot, frames: Frame[]) {
  const hunks = await listHunks(repository, head, snapshot);
  const ranked = (await listChanges(repository, head, snapshot)).map(({ file, before, after }) => {
    const lines = hunks
      .filter((hunk) => hunk.file === file)
      .flatMap(({ added, removed }) => (added.length > 0 ? added : removed).map(({ line }) => line));
    const depth = frames.findIndex((frame) => frame.file === file);
    const distance = (line: number) => Math.abs(line - (frames[depth]?.line ?? 0));
    const line = (after && lines.toSorted((a, b) => distance(a) - distance(b))[0]) || null;
    const what = before ? (after ? 'change' : 'deletion') : 'new file';
    const where = depth < 0 ? '' : line && distance(line) === 0 ? ' on a failing line' : ' in a file of the failure';
    const suspect: Suspect = { kind: 'uncommitted', file, line, why: `uncommitted ${what}${where}` };
    return { suspect, rank: depth >= 0 ? depth : MOST_FRAMES + (before ? 0 : 1) };
  });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_OF_A_KIND)
    .map(({ suspect }) => suspect);
}

/** Blames the snapshot, whose line numbers are the failure's. */
async function findBlamed(repository: Repository, snapshot: Snapshot, frames: Frame[]): Promise<Suspect[]> {
  const suspects: Suspect[] = [];
  for (const { file, line } of frames) {
    if (!line) continue;
    const id = await blameLine(repository, snapshot, file, line);
    if (!id || (await commitUnder(repository, id)) !== id) continue;
    for (const commit of await listCommits(repository, ['-1', id, '--']))
      suspects.push({ kind: 'blame', file, line, why: 'last changed this line', ...commit });
  }
  return suspects;
}

/** A failed assertion has frames only in its test, so the project's last commits count too. */
async function findRecent(repository: Repository, head: string, frames: Frame[]): Promise<Suspect[]> {
  const project = [relativePath(repository.top, repository.root) || '.'];
  const suspects: Suspect[] = [];
  for (const paths of frames.length > 0 ? [frames.map(({ file }) => file), project] : [project]) {
    for (const commit of await listCommits(repository, [`-${RECENT_COMMITS}`, '--no-merges', head, '--', ...paths])) {
      const args = ['diff-tree', '-r', '-z', '--root', '--name-only', '--no-commit-id', commit.commit, '--', ...paths];
      const files = (await repository.fields(args)).filter((file) => !/\.claude\/memory\/|\.md$/.test(file));
      if (!files[0]) continue;
      const why = paths === project ? 'recent commit' : 'recent commit to a file of the failure';
      suspects.push({ kind: 'recent', file: files[0], line: null, why, ...commit });
    }
  }
  return suspects;
}
