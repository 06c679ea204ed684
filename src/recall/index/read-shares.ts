import { availableParallelism } from 'node:os';
import path from 'node:path';
import type { Memory } from '../../memory/location.js';
import { type ReadShare, readShare, type Share } from './read-share.js';

/** The fewest records worth a thread: starting one takes about as long as reading this many. */
const LEAST_SHARE = 1500;
const MOST_THREADS = 4;

/** Reads the records in order, many of them on several threads. */
export async function readShares(memory: Memory, wanted: Share['wanted'], folder?: string): Promise<ReadShare[]> {
  const { context, project } = memory;
  const threads = Math.max(1, Math.min(availableParallelism(), MOST_THREADS, Math.floor(wanted.length / LEAST_SHARE)));
  const size = Math.ceil(wanted.length / threads);
  const shareAt = (at: number): Share => ({
    root: project.root,
    folder,
    wanted: wanted.slice(at * size, (at + 1) * size),
  });
  const readHere = (share: Share) =>
    readShare(share, (count) => {
      if (count % 1000 === 0)
        context.progress(`Indexed ${Math.round((count / size) * 100)}% of ${wanted.length} records`);
    });
  if (threads === 1) return [await readHere(shareAt(0))];

  const { Worker } = await import('node:worker_threads');
  const others = Array.from({ length: threads - 1 }, (_, at) => shareAt(at + 1)).map((share) =>
    new Promise<ReadShare>((resolve, reject) => {
      const script = path.join(context.packageRoot, 'dist', 'worker.js');
      new Worker(script, { workerData: share, execArgv: [] }).once('message', resolve).once('error', reject);
      // A program that bundles the library may not ship the worker script.
    }).catch(() => readHere(share)),
  );
  return Promise.all([readHere(shareAt(0)), ...others]);
}
