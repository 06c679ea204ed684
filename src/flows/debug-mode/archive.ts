import * as z from 'zod/mini';
import { openRepository, type Repository } from '../../git/repository.js';
import { findCommit, type Snapshot } from '../../git/snapshot.js';
import type { CodeStep, Tools } from '../../runs/flow.js';
import { STEPS, TRACKS, type TrackName } from './ids.js';

type Trees = Record<TrackName, Snapshot>;

export function archiveStep(base: Snapshot, trees: Trees): CodeStep<string[]> {
  const perform = (tools: Tools) => archiveTracks(tools, base, trees);
  return { ...STEPS.archive, kind: 'code', result: z.array(z.string()), perform };
}

/** Keeps each tree as one commit on a branch of its own. Repeating it adds a commit only where a tree has changed. */
export async function archiveTracks({ context, id, memory }: Tools, base: Snapshot, trees: Trees): Promise<string[]> {
  const repository = await openRepository(context);
  if (!memory.project.git)
    context.warn(`This is no git repository, so the archive is in a temporary one: ${repository.gitDir}`);
  const branches: string[] = [];
  for (const track of TRACKS) {
    const { branch, tip } = await findArchive(repository, id, track);
    const treeOf = (commit: string) => repository.git(['rev-parse', `${commit}^{tree}`]);
    const tree = await treeOf(trees[track]);
    if (!tip || tree !== (await treeOf(tip))) {
      const commit = await repository.git(['commit-tree', tree, '-p', tip ?? base, '-m', `Keep ${track} of ${id}`]);
      await repository.git(['update-ref', `refs/heads/${branch}`, commit]);
    }
    branches.push(branch);
  }
  return branches;
}

/** Holds the tracks' snapshots with refs, since git may prune them while a run by hand is open. `undefined` unpins. */
export async function pinTracks({ context, id }: Tools, trees: Trees | undefined): Promise<void> {
  const refOf = (track: TrackName) => `refs/dejabug/${id}-${track}`;
  const lines = TRACKS.map((track) =>
    trees ? `update ${refOf(track)} ${trees[track]}\n` : `delete ${refOf(track)}\n`,
  );
  await (await openRepository(context)).git(['update-ref', '--stdin'], { input: lines.join('') });
}

/** The run's own suffix follows the timestamp, so two runs of one second get different branches. */
export async function findArchive(repository: Repository, runId: string, track: TrackName) {
  const name = `debug-${track}-${runId.replace(/^\D+/, '')}`;
  // Git cannot have a branch "archive" beside a folder of branches with that name.
  const branch = (await findCommit(repository, 'refs/heads/archive')) ? `archive-${name}` : `archive/${name}`;
  return { branch, tip: await findCommit(repository, `refs/heads/${branch}`) };
}
