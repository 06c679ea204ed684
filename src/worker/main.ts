// The entry for background work (dist/worker.js): a job that `startJob` detached, or a thread of a large index update.
import path from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { openMemory } from '../memory/location.js';
import { loadRenames } from '../recall/code/renames.js';
import { withIndex } from '../recall/index/open.js';
import { readShare } from '../recall/index/read-share.js';
import { makeContext } from '../system/context.js';
import type { Job } from '../system/detach.js';
import { removeTree } from '../system/platform/remove.js';

if (parentPort) {
  void readShare(workerData).then((share) => parentPort?.postMessage(share));
} else runJob(JSON.parse(process.argv[2] ?? ''));

function runJob(job: Job): Promise<unknown> {
  if (job.name === 'remove') return removeTree(job.folder);
  const context = makeContext({ cwd: process.cwd(), env: process.env, packageRoot: path.dirname(__dirname) });
  if (job.name === 'list-renames') return loadRenames(openMemory(context));
  return withIndex(openMemory(context, { shared: job.shared }), () => {});
}
