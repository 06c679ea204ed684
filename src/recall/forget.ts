import { deleteRecords } from '../memory/forget.js';
import { type Memory, withWarningsTo } from '../memory/location.js';
import { indexFolder } from '../memory/sources.js';
import { removeFolder } from '../system/platform/retry.js';
import { readManifest } from './index/manifest.js';
import { withIndex } from './index/open.js';
import { readStatus } from './views/status.js';

/** Deletes records, and takes their text out of the search index, since it may have been a secret. */
export async function forgetRecords(memory: Memory, ids: string[]): Promise<void> {
  await deleteRecords(memory, ids);
  const segmentsOnDisk = () => readManifest(indexFolder(memory))?.segments.map(({ name }) => name);
  let isClean = false;
  try {
    if (!segmentsOnDisk()) return;
    isClean = await withIndex(
      withWarningsTo(memory, () => {}),
      (index) => {
        readStatus(index, memory);
        const { holdsDeleted, segments } = index.manifest;
        return !holdsDeleted && segments.map(({ name }) => name).join() === segmentsOnDisk()?.join();
      },
    );
  } finally {
    // An index that cannot be updated, such as another release's or one on a full disk, can still be deleted.
    if (!isClean) removeFolder(indexFolder(memory));
  }
}
